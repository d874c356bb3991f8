/* Step 13: taking stars (§6.6.2, rulings 38 and 39). By now, each party is one detachment. */
#include "empire/turn/camps.h"
#include "empire/turn/memory.h"
#include "empire/turn/steps.h"

typedef struct {
    Turn *turn;
    StarId id;
    Star *star;
    const Camps *camps;
} Siege;

static Force *force_of(const Party *party)
{
    return party->group.forces;
}

static bool wants_star(const Turn *turn, const Force *force)
{
    return force->unit.mission == MISSION_CONQUER &&
           turn->world->stars[force->unit.star].owner != force->unit.owner;
}

static bool has_claim(const Siege *siege, DomainId domain)
{
    return siege->star->owner == NONE ||
           domain_wages_war(siege->turn->world, domain, siege->star->owner);
}

/* An undefended star falls without a shot, so even the exhausted take it. */
static bool is_exhausted(const Siege *siege, const Force *force)
{
    return force->unit.fatigue >= MAX_FATIGUE && siege->star->works.defense > 0;
}

/* Whether it will join its camp's assault, if there is one. No ally attacks its own liege. */
static bool is_willing(const Siege *siege, const Party *party)
{
    DomainId owner = siege->star->owner;
    return wants_star(siege->turn, force_of(party)) && !is_exhausted(siege, force_of(party)) &&
           (owner == NONE || !domains_are_lieges(siege->turn->world, party->owner, owner));
}

typedef struct {
    bool has_claim, has_means;
} Resolve;

static Resolve resolve_of(const Siege *siege, int32_t camp)
{
    Resolve resolve = {0};
    EACH (const Party, party, siege->camps->parties) {
        if (party->camp != camp || !is_willing(siege, party))
            continue;
        resolve.has_claim |= has_claim(siege, party->owner);
        resolve.has_means |= ships_can_assault(siege->turn->rules, &force_of(party)->unit.ships,
                                               siege->star->works.defense);
    }
    return resolve;
}

/* Why a party that wants the star does not assault it, or SETBACK_KINDS if it does. */
static Setback hindrance(const Siege *siege, const Party *party)
{
    Resolve resolve = resolve_of(siege, party->camp);
    bool helps = resolve.has_claim && is_willing(siege, party);
    if (!has_claim(siege, party->owner) && !helps)
        return SETBACK_NOT_AT_WAR;
    if (is_exhausted(siege, force_of(party)))
        return SETBACK_TOO_TIRED;
    if (!resolve.has_means)
        return SETBACK_NO_SIEGE_SHIPS;
    return camp_has_enemy(siege->camps, party->camp) ? SETBACK_ORBIT_CONTESTED : SETBACK_KINDS;
}

/* Parties. Those who are hindered are told why. */
static GArray *find_assailants(const Siege *siege)
{
    GArray *assailants = ARRAY_OF(Party);
    EACH (const Party, party, siege->camps->parties) {
        if (!wants_star(siege->turn, force_of(party)))
            continue;
        Setback why = hindrance(siege, party);
        if (why == SETBACK_KINDS)
            g_array_append_vals(assailants, party, 1);
        else
            turn_fail(siege->turn, party->owner, force_of(party)->line, why, siege->id,
                      why == SETBACK_NOT_AT_WAR ? siege->star->owner : NONE);
    }
    return assailants;
}

static Fighter ground_of(const Siege *siege)
{
    const Star *star = siege->star;
    bool on_guard = star->owner != NONE &&
                    directive_at(siege->turn->world, star->owner, siege->id) == POSTURE_DEFEND;
    int32_t bonus = on_guard ? siege->turn->rules->combat.defend_directive_bonus : 0;
    return (Fighter){
        .camp = CAMP_GROUND,
        .efficiency = star->works.efficiency.defense,
        .attack_bonus = bonus,
        .defense_bonus = bonus,
        .troops.points = star->works.defense,
    };
}

static void debrief_ground(const Siege *siege, const Fighter *ground)
{
    Combatant record = {
        .star = siege->id,
        .kind = BATTLE_ASSAULT,
        .camp = CAMP_GROUND,
        .domain = siege->star->owner,
        .is_ground = true,
        .points = siege->star->works.defense,
        .points_lost = (int32_t)ground->lost.points,
        .fate = ground->fate,
    };
    g_array_append_val(siege->turn->world->combatants, record);
}

static void storm(const Siege *siege, const GArray *assailants)
{
    Turn *turn = siege->turn;
    g_autofree Fighter *fighters = g_new(Fighter, assailants->len + 1);
    Fighter *ground = &fighters[assailants->len];
    const Party *parties = ITEMS(Party, assailants);
    for (guint i = 0; i < assailants->len; i++)
        fighters[i] = fighter_of(turn, force_of(&parties[i]), CAMP_ASSAILANTS);
    *ground = ground_of(siege);

    Fight fight = {
        .rules = turn->rules,
        .kind = BATTLE_ASSAULT,
        .fighters = fighters,
        .fighter_count = (int32_t)assailants->len + 1,
        .camp_count = ASSAULT_CAMPS,
        .hostile = fight_duel,
        .star = siege->id,
        .volleys = turn->world->volleys,
    };
    Dice dice = turn_dice(turn, turn_star_place(turn, siege->id));
    guint volleys = fight.volleys->len;
    fight_run(&fight, &dice);
    if (fight.volleys->len > volleys)
        memory_of_fight(turn, assailants, NULL);

    debrief_ground(siege, ground);
    siege->star->works.defense = (int32_t)ground->troops.points;
    for (guint i = 0; i < assailants->len; i++)
        party_debrief(turn, &parties[i], &fighters[i], BATTLE_ASSAULT);
    EACH (const Party, party, assailants)
        memory_survey(turn, party->owner, siege->id, SEEN_BY_BATTLE);
}

/* The greatest surviving space attack, among those with a right to the star; or NONE. */
static DomainId conqueror_of(const Siege *siege, const GArray *assailants)
{
    Contest strongest = contest_at(siege->turn, turn_star_place(siege->turn, siege->id));
    EACH (const Party, party, assailants)
        if (!force_is_empty(force_of(party)) && has_claim(siege, party->owner))
            contest_enter_domain(&strongest, party->owner, party_attack(siege->turn, party));
    return strongest.winner;
}

static void hand_over(const Siege *siege, DomainId conqueror, const GArray *assailants)
{
    Turn *turn = siege->turn;
    DomainId loser = siege->star->owner;
    siege->star->owner = conqueror;
    siege->star->works.stability = turn->rules->stability.after_conquest;
    turn->conquered[siege->id] = true;
    turn->domain_turns[conqueror].victories++;
    turn_notify(turn, conqueror, EVENT_STAR_TAKEN, siege->id, loser);
    if (loser != NONE) {
        turn->domain_turns[loser].defeats++;
        turn_notify(turn, loser, EVENT_STAR_LOST, siege->id, conqueror);
        memory_survey(turn, loser, siege->id, SEEN_BY_BATTLE);
    }
    EACH (const Party, party, assailants)
        if (party->owner != conqueror)
            turn_fail(turn, party->owner, force_of(party)->line, SETBACK_TAKEN_BY_ANOTHER,
                      siege->id, conqueror);
}

static void besiege(Turn *turn, Group orbit)
{
    g_autoptr(Camps) camps = camps_new(turn, orbit);
    Siege siege = {turn, group_star(orbit), &turn->world->stars[group_star(orbit)], camps};
    g_autoptr(GArray) assailants = find_assailants(&siege);
    if (assailants->len > 0 && siege.star->works.defense > 0)
        storm(&siege, assailants);
    DomainId conqueror = siege.star->works.defense == 0 ? conqueror_of(&siege, assailants) : NONE;
    if (conqueror != NONE)
        hand_over(&siege, conqueror, assailants);

    /* "L'attaque cesse": under a conquest order, they would never rest. */
    EACH_IN (Force, force, orbit.forces, orbit.count)
        if (wants_star(turn, force) && is_exhausted(&siege, force))
            force->unit.mission = MISSION_STANDARD;
}

static bool is_coveted(const Turn *turn, Group orbit)
{
    EACH_IN (const Force, force, orbit.forces, orbit.count)
        if (wants_star(turn, force))
            return true;
    return false;
}

void step_assault_stars(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        if (is_coveted(turn, orbit))
            besiege(turn, orbit);
    forces_drop_empty(turn->stationed);
}
