/* A squadron's attack on a constellation, star by star (§6.3.3, ruling 31). From the arrival of its
 * first ships to its end, the squadron there is in attack mode, unless it defends. */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

static ConstellationId constellation_of(const Turn *turn, StarId star)
{
    return turn->world->stars[star].constellation;
}

static int32_t letter_bit(const Turn *turn, StarId star)
{
    return 1 << turn->world->stars[star].letter;
}

/* Of the constellation's stars that the domain has charted, does not own and has not passed over,
 * the nearest to any of the forces; or NONE. */
static StarId nearest_target(const Turn *turn, DomainId domain, const SquadronForces *muster,
                             ConstellationId constellation)
{
    const World *world = turn->world;
    const Constellation *group = &world->constellations[constellation];
    const Squadron *squadron = domain_squadron(&world->domains[domain], constellation);
    StarSet origins = {0}, targets = {0};
    EACH_IN (Force *const, force, muster->forces, muster->count)
        star_set_add(&origins, (*force)->unit.star, world->stars[(*force)->unit.star].at);
    for (StarId star = group->first; star < group->first + group->count; star++)
        if (world->stars[star].owner != domain && domain_sighting(&world->domains[domain], star) &&
            !(squadron && squadron->passed_over & letter_bit(turn, star)))
            star_set_add(&targets, star, world->stars[star].at);

    StarSet nearest = nearest_targets(&origins, &targets);
    Contest lottery = contest_at(turn, turn_domain_place(turn, domain));
    EACH_IN (const StarId, star, nearest.ids, nearest.count)
        contest_enter_star(&lottery, *star, 0);
    return origins.count > 0 ? lottery.winner : NONE;
}

static Course conquest_of(StarId target, int32_t line)
{
    return (Course){target, MISSION_CONQUER, OPERATION_CAMPAIGN, line, 0};
}

void campaign_open(Turn *turn, DomainId domain, const Order *order)
{
    Squadron *there = domain_squadron(&turn->world->domains[domain], order->destination);
    if (there)
        there->passed_over = 0;
    SquadronForces muster = muster_in(turn, domain, order->constellation);
    StarId entry = nearest_target(turn, domain, &muster, order->destination);
    if (entry == NONE) {
        turn_fail(turn, domain, order->line,
                  muster.count ? SETBACK_NO_TARGET_LEFT : SETBACK_NO_SHIPS,
                  first_charted_star(turn->world, domain, order->constellation), NONE);
        return;
    }
    Course course = conquest_of(entry, order->line);
    for (int32_t i = 0; i < muster.count; i++) {
        const Ships *ships = &muster.forces[i]->unit.ships;
        force_try_send(turn, muster.forces[i], ships_share(ships, order->percent, ships), &course);
    }
}

static bool is_campaigning(const Turn *turn, const Force *force, DomainId domain,
                           ConstellationId constellation)
{
    return force->unit.operation == OPERATION_CAMPAIGN && force->unit.owner == domain &&
           constellation_of(turn, force->unit.star) == constellation;
}

/* A squadron that defends keeps its mode under a campaign, but cannot have opened one: ships that
 * fly between its stars are past their entry. */
static bool hops_in_defense(const Turn *turn, DomainId domain, const Squadron *squadron)
{
    if (squadron->mode != POSTURE_DEFEND)
        return false;
    EACH (const Force, flight, turn->flying)
        if (is_campaigning(turn, flight, domain, squadron->constellation) &&
            flight->unit.origin != NONE &&
            constellation_of(turn, flight->unit.origin) == squadron->constellation)
            return true;
    return false;
}

bool campaign_call_off(Turn *turn, DomainId domain, const Squadron *squadron)
{
    ConstellationId constellation = squadron->constellation;
    bool begun = squadron->mode == POSTURE_ATTACK || hops_in_defense(turn, domain, squadron);
    SquadronForces muster = muster_in(turn, domain, constellation);
    for (int32_t i = 0; i < muster.count; i++) {
        if (!is_campaigning(turn, muster.forces[i], domain, constellation))
            continue;
        begun = true;
        muster.forces[i]->unit.operation = OPERATION_NONE;
        muster.forces[i]->unit.mission = MISSION_STANDARD;
    }
    if (!begun)
        return false;
    /* A flight cannot be recalled (§6.5.1): it will attack its star, and go no further. */
    EACH (Force, flight, turn->flying)
        if (is_campaigning(turn, flight, domain, constellation))
            flight->unit.operation = OPERATION_NONE;
    return true;
}

static bool awaits_next_star(const Force *force)
{
    return force->unit.operation == OPERATION_CAMPAIGN && force->unit.mission < MISSION_MOVE &&
           !force_is_empty(force);
}

static void pass_over_if_unassailable(Turn *turn, const Force *force)
{
    const Detachment *unit = &force->unit;
    if (turn->world->stars[unit->star].owner != unit->owner && !force_can_attack(turn, force))
        world_muster(turn->world, unit->owner, constellation_of(turn, unit->star))->passed_over |=
            letter_bit(turn, unit->star);
}

static void advance(Turn *turn, Force *force)
{
    Detachment *unit = &force->unit;
    StarId target = nearest_target(turn, unit->owner, &(SquadronForces){{force}, 1},
                                   constellation_of(turn, unit->star));
    if (target == NONE || !force_trip(turn, force, target, MISSION_CONQUER).in_range) {
        unit->operation = OPERATION_NONE;
        turn_fail(turn, unit->owner, 0, SETBACK_NO_TARGET_LEFT, unit->star, NONE);
        return;
    }
    Course course = conquest_of(target, 0);
    force_try_send(turn, force, unit->ships, &course);
}

void campaigns_advance(Turn *turn)
{
    EACH (const Force, force, turn->stationed)
        if (awaits_next_star(force))
            pass_over_if_unassailable(turn, force);
    EACH (Force, force, turn->stationed)
        if (awaits_next_star(force))
            advance(turn, force);
}

static void end_won_campaigns(Turn *turn)
{
    EACH (Force, force, turn->stationed) {
        Detachment *unit = &force->unit;
        if (unit->operation != OPERATION_CAMPAIGN ||
            constellation_controller(turn->world, constellation_of(turn, unit->star)) !=
                unit->owner)
            continue;
        unit->operation = OPERATION_NONE;
        if (unit->mission == MISSION_CONQUER)
            unit->mission = MISSION_STANDARD;
        turn_notify(turn, unit->owner, EVENT_CAMPAIGN_WON, unit->star, NONE);
    }
}

/* Those of the forces' squadrons that are in attack mode, and that a campaign keeps in it. */
static void list_attackers(const Turn *turn, const GArray *forces, GPtrArray *attackers)
{
    EACH (const Force, force, forces) {
        const Detachment *unit = &force->unit;
        if (unit->operation == OPERATION_CAMPAIGN &&
            mode_at(turn->world, unit->owner, unit->star) == POSTURE_ATTACK)
            g_ptr_array_add(attackers, domain_squadron(&turn->world->domains[unit->owner],
                                                       constellation_of(turn, unit->star)));
    }
}

void campaigns_conclude(Turn *turn)
{
    end_won_campaigns(turn);
    g_autoptr(GPtrArray) attackers = g_ptr_array_new();
    list_attackers(turn, turn->stationed, attackers);
    list_attackers(turn, turn->flying, attackers);
    EACH_IN (Domain, domain, turn->world->domains, turn->world->domain_count)
        EACH (Squadron, squadron, domain->squadrons)
            if (squadron->mode == POSTURE_ATTACK)
                squadron->mode = POSTURE_STANDARD;
    for (guint i = 0; i < attackers->len; i++)
        ((Squadron *)attackers->pdata[i])->mode = POSTURE_ATTACK;
}
