/* Step 11: battles in space, and the retreats from them (§6.6.1, §7.1, §7.5). */
#include "empire/turn/camps.h"
#include "empire/turn/memory.h"
#include "empire/turn/steps.h"

/* The nearest other star in range that the party's domain owns, or NONE (ruling 37). */
static StarId refuge_of(Turn *turn, const Party *party)
{
    const World *world = turn->world;
    StarId here = group_star(party->group);
    int32_t range = range_of(turn->rules, world->domains[party->owner].treasury.research);
    const GArray *reachable = turn_stars_within(turn, here, range);
    int64_t place = place_pair(turn_star_place(turn, here), turn_domain_place(turn, party->owner));
    Contest nearest = contest_at(turn, place);
    EACH (const StarId, star, reachable)
        if (*star != here && world->stars[*star].owner == party->owner)
            contest_enter_star(&nearest, *star,
                               -distance_squared(world->stars[here].at, world->stars[*star].at));
    return nearest.winner;
}

static void retreat(Turn *turn, Force *force, StarId refuge)
{
    /* This turn's arrivals are past, so the trip starts with the next. */
    int32_t turns = force_trip(turn, force, refuge, MISSION_REDEPLOY).turns;
    TELL(turn, force->unit.owner, EVENT_RETREATED, refuge, NONE,
         .amount = turn->world->turn + turns, .ships = force->unit.ships);
    force_send(turn, force, force->unit.ships,
               &(Course){.target = refuge, .mission = MISSION_REDEPLOY, .turns = turns + 1});
}

typedef struct {
    const Party *party;
    DomainId to;
} Yielding;

/* Of each suzerain and vassal in hostile camps, the one that must leave (§7.5). */
static GArray *find_yieldings(const Turn *turn, const Camps *camps)
{
    GArray *yieldings = ARRAY_OF(Yielding);
    EACH (const Party, vassal, camps->parties) {
        DomainId lord = turn->world->domains[vassal->owner].suzerain;
        EACH (const Party, suzerain, camps->parties) {
            if (suzerain->owner != lord || !camps_are_hostile(camps, vassal->camp, suzerain->camp))
                continue;
            bool overawes = party_attack(turn, vassal) >=
                            party_attack(turn, suzerain) * turn->rules->combat.vassal_ratio;
            Yielding yielding =
                overawes ? (Yielding){suzerain, vassal->owner} : (Yielding){vassal, lord};
            g_array_append_val(yieldings, yielding);
        }
    }
    return yieldings;
}

static void give_way(Turn *turn, const Yielding *yielding)
{
    const Party *party = yielding->party;
    StarId here = group_star(party->group);
    turn_notify(turn, party->owner, EVENT_GAVE_WAY, here, yielding->to);
    StarId refuge = refuge_of(turn, party);
    EACH_IN (Force, force, party->group.forces, party->group.count) {
        force->aside = true;
        if (refuge != NONE && !force_is_empty(force))
            retreat(turn, force, refuge);
    }
}

/* The camps, once suzerains and vassals are parted. */
static Camps *line_up(Turn *turn, Group orbit)
{
    g_autoptr(Camps) camps = camps_new(turn, orbit);
    g_autoptr(GArray) yieldings = find_yieldings(turn, camps);
    if (yieldings->len == 0)
        return g_steal_pointer(&camps);
    EACH (const Yielding, yielding, yieldings)
        give_way(turn, yielding);
    EACH (const Yielding, yielding, yieldings)
        memory_survey(turn, yielding->party->owner, group_star(orbit), SEEN_BY_PRESENCE);
    return camps_new(turn, orbit);
}

/* Whether it has only just arrived, and has never met any of those who are fighting. */
static bool is_stranger(const Turn *turn, const Camps *camps, const bool *fighting,
                        const Party *party)
{
    EACH_IN (const Force, force, party->group.forces, party->group.count)
        if (!force->arrived)
            return false;
    EACH (const Party, other, camps->parties)
        if (fighting[other->camp] &&
            domain_relation(&turn->world->domains[party->owner], other->owner))
            return false;
    return true;
}

/* Each camp of strangers may be drawn in against all sides, and is then `fighting` too (§7.1).
 * Strangers are no side to each other: they might be suzerain and vassal. */
static void draw_in_strangers(Turn *turn, Camps *camps, bool *fighting, Dice *dice)
{
    g_autofree bool *spared = g_memdup2(fighting, (gsize)camps->count * sizeof *fighting);
    EACH (const Party, party, camps->parties)
        spared[party->camp] = spared[party->camp] || !is_stranger(turn, camps, fighting, party);
    for (int32_t camp = 0; camp < camps->count; camp++) {
        if (spared[camp] || !dice_chance(dice, turn->rules->combat.stranger_drawn_in))
            continue;
        for (int32_t other = 0; other < camps->count; other++)
            if (fighting[other] && spared[other])
                camps_set_hostile(camps, camp, other);
        fighting[camp] = true;
    }
    EACH (const Party, party, camps->parties)
        if (fighting[party->camp] && !spared[party->camp])
            turn_notify(turn, party->owner, EVENT_DRAWN_IN, group_star(party->group), NONE);
}

/* Drops the bystanders, and numbers the other camps from 0. */
static void keep_fighting_camps(Camps *camps, const bool *fighting)
{
    g_autofree int32_t *numbers = g_new(int32_t, (gsize)camps->count);
    int32_t kept = 0;
    bool *cell = camps->hostile;
    for (int32_t camp = 0; camp < camps->count; camp++) {
        numbers[camp] = fighting[camp] ? kept++ : NONE;
        for (int32_t other = 0; fighting[camp] && other < camps->count; other++)
            if (fighting[other])
                *cell++ = camps_are_hostile(camps, camp, other);
    }
    camps->count = kept;
    for (guint i = camps->parties->len; i-- > 0;) {
        Party *party = &ITEMS(Party, camps->parties)[i];
        party->camp = numbers[party->camp];
        if (party->camp == NONE)
            g_array_remove_index(camps->parties, i);
    }
}

static GArray *fighters_of(Turn *turn, const Camps *camps)
{
    GArray *fighters = ARRAY_OF(Fighter);
    EACH (Party, party, camps->parties) {
        party->refuge = refuge_of(turn, party);
        EACH_IN (const Force, force, party->group.forces, party->group.count) {
            Fighter fighter = fighter_of(turn, force, party->camp);
            fighter.can_retreat = party->refuge != NONE;
            g_array_append_val(fighters, fighter);
        }
    }
    return fighters;
}

static void leave_battle(Turn *turn, const Fight *fight, const Party *party,
                         const Fighter *fighters)
{
    if (party_debrief(turn, party, fighters, BATTLE_SPACE) != FATE_HELD)
        turn->domain_turns[party->owner].defeats++;
    else if (fight_is_won_by(fight, party->camp))
        turn->domain_turns[party->owner].victories++;
    for (int32_t i = 0; i < party->group.count; i++)
        if (fighters[i].fate == FATE_RETREATED)
            retreat(turn, &party->group.forces[i], party->refuge);
}

static void fight_out(Turn *turn, StarId star, const Camps *camps, Dice *dice)
{
    g_autoptr(GArray) fighters = fighters_of(turn, camps);
    Fight fight = {
        .rules = turn->rules,
        .kind = BATTLE_SPACE,
        .fighters = ITEMS(Fighter, fighters),
        .fighter_count = (int32_t)fighters->len,
        .camp_count = camps->count,
        .hostile = camps->hostile,
        .star = star,
        .volleys = turn->world->volleys,
    };
    fight_run(&fight, dice);
    const Fighter *own = fight.fighters;
    EACH (const Party, party, camps->parties) {
        leave_battle(turn, &fight, party, own);
        own += party->group.count;
    }
    memory_of_fight(turn, camps->parties, camps);
    EACH (const Party, party, camps->parties)
        memory_survey(turn, party->owner, star, SEEN_BY_BATTLE);
}

static void fight_in(Turn *turn, Group orbit)
{
    g_autoptr(Camps) camps = line_up(turn, orbit);
    g_autofree bool *fighting = g_new0(bool, (gsize)camps->count);
    bool any = false;
    for (int32_t camp = 0; camp < camps->count; camp++) {
        fighting[camp] = camp_has_enemy(camps, camp);
        any |= fighting[camp];
    }
    if (!any)
        return;
    Dice dice = turn_dice(turn, turn_star_place(turn, group_star(orbit)));
    draw_in_strangers(turn, camps, fighting, &dice);
    keep_fighting_camps(camps, fighting);
    fight_out(turn, group_star(orbit), camps, &dice);
}

static bool harbours_a_war(const Turn *turn, Group orbit)
{
    for (Group party = {0}; party_next(orbit, &party);)
        for (Group later = party; party_next(orbit, &later);)
            if (domains_are_hostile(turn->world, group_owner(party), group_owner(later)))
                return true;
    return false;
}

void step_fight_battles(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        if (harbours_a_war(turn, orbit))
            fight_in(turn, orbit);
    /* Only now, so that a stranger is one at every star. The dead and the fled were seen too. */
    contacts_make(turn);
}
