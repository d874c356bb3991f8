/* Detachments leave, arrive and stand down (§6.4, §6.5.1, rulings 25 to 29). */
#include "empire/turn/forces.h"
#include "empire/turn/memory.h"
#include "empire/turn/steps.h"

static void move_detachment(Turn *turn, DomainId domain, const Order *order)
{
    if (order->mission == MISSION_STANDARD)
        return;
    Force *force = force_at(turn, domain, order->star);
    Course course = {.target = order->target, .mission = order->mission, .line = order->line};
    force_try_send(turn, force, ships_share(&force->opening, order->percent, &force->unit.ships),
                   &course);
}

void step_move_detachments(Turn *turn)
{
    turn_obey(turn, ORDER_DETACHMENT, move_detachment);
}

static void explore(Turn *turn, const Detachment *unit)
{
    const GArray *chart = turn->world->domains[unit->owner].chart;
    guint known = chart->len;
    world_scan(turn->world, unit->owner, unit->star);
    if (chart->len > known)
        TELL(turn, unit->owner, EVENT_STARS_CHARTED, unit->star, NONE,
             .amount = chart->len - known);
}

/* Ships that flee or die on arrival were present too, and their squadron keeps its number. */
static void join_squadron(World *world, const Detachment *unit)
{
    Squadron *squadron = world_muster(world, unit->owner, world->stars[unit->star].constellation);
    if (unit->operation == OPERATION_CAMPAIGN && squadron->mode == POSTURE_STANDARD)
        squadron->mode = POSTURE_ATTACK;
}

/* Leaves the flight with no ships. */
static void land(Turn *turn, Force *flight)
{
    Detachment *unit = &flight->unit;
    if (unit->mission == MISSION_EXPLORE)
        explore(turn, unit);
    join_squadron(turn->world, unit);
    flight->arrived = true;
    unit->arrives = 0;
    g_array_append_vals(turn->stationed, flight, 1);
    unit->ships = (Ships){0};
}

/* One event for each order that the party's newcomers came with. */
static void announce(Turn *turn, Group party)
{
    Ships come[MISSION_COUNT] = {0};
    EACH_IN (Force, force, party.forces, party.count) {
        if (!force->arrived)
            continue;
        if (force->unit.origin != force->unit.star)
            ships_add(&come[force->unit.mission], &force->unit.ships);
        force->unit.origin = NONE;
    }
    for (Mission mission = 0; mission < MISSION_COUNT; mission++)
        if (ships_total(&come[mission]) > 0)
            TELL(turn, group_owner(party), EVENT_ARRIVED, group_star(party), NONE,
                 .amount = mission, .ships = come[mission]);
}

void step_arrive(Turn *turn)
{
    memory_of_departures(turn);
    forces_drop_empty(turn->stationed);
    EACH (Force, flight, turn->flying)
        if (flight->unit.arrives <= turn->world->turn)
            land(turn, flight);
    forces_drop_empty(turn->flying);
    forces_sort(turn->stationed);
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        for (Group party = {0}; party_next(orbit, &party);)
            announce(turn, party);
}

static bool has_enemy_in(const Turn *turn, Group orbit, DomainId domain)
{
    EACH_IN (const Force, force, orbit.forces, orbit.count)
        if (domain_wages_war(turn->world, domain, force->unit.owner))
            return true;
    return false;
}

static Mission next_mission(const Turn *turn, Group orbit, const Force *force)
{
    const Detachment *unit = &force->unit;
    if (unit->mission < MISSION_MOVE)
        return MISSION_STANDARD;
    if (unit->mission == MISSION_MOVE || turn->world->stars[unit->star].owner == unit->owner)
        return has_enemy_in(turn, orbit, unit->owner) ? MISSION_MOVE : MISSION_STANDARD;
    return force_can_attack(turn, force) ? MISSION_CONQUER : MISSION_STANDARD;
}

void missions_conclude(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        EACH_IN (Force, force, orbit.forces, orbit.count)
            force->unit.mission = next_mission(turn, orbit, force);
}
