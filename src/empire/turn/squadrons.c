/* Step 9: squadrons redeploy, in two stages (§6.3.1, §6.3.2, ruling 30); then the idle rest. */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

typedef struct {
    StarId stars[MAX_CONSTELLATION_STARS]; /* by letter: the first is the primary star (§2.1) */
    int32_t count;
} Bases;

static Bases bases_in(const World *world, DomainId domain, ConstellationId constellation)
{
    Bases bases = {0};
    const Constellation *group = &world->constellations[constellation];
    for (StarId star = group->first; star < group->first + group->count; star++)
        if (world->stars[star].owner == domain)
            bases.stars[bases.count++] = star;
    return bases;
}

static Ships share_of(const Force *force, int32_t percent)
{
    return ships_share(&force->unit.ships, percent, &force->unit.ships);
}

/* Sends a share of each force to the primary star, all to arrive with the slowest. */
static void gather(Turn *turn, const SquadronForces *muster, int32_t percent, Course course)
{
    course.mission = MISSION_REDEPLOY;
    course.operation = OPERATION_SPREAD;
    SquadronForces leaving = {0};
    for (int32_t i = 0; i < muster->count; i++) {
        Force *force = muster->forces[i];
        Ships share = share_of(force, percent);
        if (!force_cleared(turn, force, &share, &course))
            continue;
        leaving.forces[leaving.count++] = force;
        int32_t turns = force_trip(turn, force, course.target, course.mission).turns;
        course.turns = MAX(course.turns, turns);
    }
    for (int32_t i = 0; i < leaving.count; i++)
        force_send(turn, leaving.forces[i], share_of(leaving.forces[i], percent), &course);
}

static void redeploy(Turn *turn, DomainId domain, const Order *order)
{
    SquadronForces muster = muster_in(turn, domain, order->constellation);
    Bases bases = bases_in(turn->world, domain, order->destination);
    gather(turn, &muster, order->percent, (Course){.target = bases.stars[0], .line = order->line});
}

/* A standing order runs every turn, so having nothing to send is not worth a word. */
static SquadronForces reserves_of(const Turn *turn, DomainId domain, const Squadron *squadron)
{
    SquadronForces all = muster_in(turn, domain, squadron->constellation);
    SquadronForces reserves = {0};
    for (int32_t i = 0; i < all.count; i++) {
        Ships share = share_of(all.forces[i], squadron->standing_percent);
        if (!detachment_is_attacking(&all.forces[i]->unit) && ships_total(&share) > 0)
            reserves.forces[reserves.count++] = all.forces[i];
    }
    return reserves;
}

static void run_standing_order(Turn *turn, DomainId domain, const Squadron *squadron)
{
    Bases bases = bases_in(turn->world, domain, squadron->standing_target);
    if (bases.count == 0 || squadron->mode == POSTURE_DEFEND) {
        turn_fail(turn, domain, 0, bases.count ? SETBACK_DEFENDING : SETBACK_NO_OWNED_TARGET,
                  first_charted_star(turn->world, domain, squadron->constellation), NONE);
        return;
    }
    SquadronForces reserves = reserves_of(turn, domain, squadron);
    gather(turn, &reserves, squadron->standing_percent, (Course){.target = bases.stars[0]});
}

static void divide(Turn *turn, Force *force)
{
    const Detachment *unit = &force->unit;
    Bases bases = bases_in(turn->world, unit->owner, turn->world->stars[unit->star].constellation);
    if (bases.count == 0)
        return;
    Ships share;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        share.count[class] = unit->ships.count[class] / bases.count;
    if (ships_total(&share) == 0)
        return;
    EACH_IN (const StarId, base, bases.stars, bases.count)
        if (*base != unit->star)
            force_try_send(turn, force, share,
                           &(Course){.target = *base, .mission = MISSION_REDEPLOY});
}

static void finish_redeployments(Turn *turn)
{
    EACH (Force, force, turn->stationed) {
        if (force->unit.operation != OPERATION_SPREAD)
            continue;
        force->unit.operation = OPERATION_NONE;
        if (!detachment_is_attacking(&force->unit))
            divide(turn, force);
    }
}

static void rest(Turn *turn)
{
    EACH (Force, force, turn->stationed)
        if (force->unit.mission == MISSION_STANDARD)
            force->unit.fatigue = MAX(force->unit.fatigue - turn->rules->fatigue.recovery, 0);
}

void step_move_squadrons(Turn *turn)
{
    turn_obey(turn, ORDER_SQUADRON_REDEPLOY, redeploy);
    turn_obey(turn, ORDER_SQUADRON_ATTACK, campaign_open);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        EACH (const Squadron, squadron, turn->world->domains[domain].squadrons)
            if (squadron->standing_target != NONE)
                run_standing_order(turn, domain, squadron);
    finish_redeployments(turn);
    campaigns_advance(turn);
    rest(turn);
}
