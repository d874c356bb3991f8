/* One detachment a domain and star (§6.5.2 to §6.5.4). */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

static int32_t merged_fatigue(const Rules *rules, Group party)
{
    Wide cost = 0;
    Wide weighted = 0;
    EACH_IN (const Force, force, party.forces, party.count) {
        Wide own = ships_cost(rules, &force->unit.ships);
        cost += own;
        weighted += own * force->unit.fatigue;
    }
    return mean_fatigue(weighted, cost);
}

static void absorb(Turn *turn, Force *into, Force *from)
{
    if (from->unit.mission > into->unit.mission)
        into->line = from->line;
    else if (from->unit.mission == into->unit.mission)
        into->line = MAX(into->line, from->line);
    into->unit.mission = MAX(into->unit.mission, from->unit.mission);
    into->unit.operation = MAX(into->unit.operation, from->unit.operation);

    Ships surplus = {0};
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++) {
        int64_t room = MAX_SHIPS - into->unit.ships.count[class];
        surplus.count[class] = MAX(from->unit.ships.count[class] - room, 0);
    }
    account_lose_ships(turn->world, &surplus);
    ships_add(&into->unit.ships, &from->unit.ships);
    from->unit.ships = (Ships){0};
}

static void merge_party(Turn *turn, Group party)
{
    party.forces->aside = false;
    if (party.count == 1)
        return;
    int32_t fatigue = merged_fatigue(turn->rules, party);
    EACH_IN (Force, force, party.forces + 1, party.count - 1)
        absorb(turn, party.forces, force);
    party.forces->unit.fatigue = fatigue;
}

void step_merge_detachments(Turn *turn)
{
    /* Forces that left or died must not lend their orders to the others. */
    forces_drop_empty(turn->stationed);
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        for (Group party = {0}; party_next(orbit, &party);)
            merge_party(turn, party);
    forces_drop_empty(turn->stationed);
}

/* New ships are rested and under STANDARD, so merging them leaves a detachment's order as it is. */
void step_reinforce(Turn *turn)
{
    g_array_append_vals(turn->stationed, turn->launched->data, turn->launched->len);
    forces_sort(turn->stationed);
    step_merge_detachments(turn);
}
