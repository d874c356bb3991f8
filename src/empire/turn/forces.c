#include "empire/turn/forces.h"

StarId group_star(Group group)
{
    return group.forces->unit.star;
}

DomainId group_owner(Group party)
{
    return party.forces->unit.owner;
}

/* Moves to the next run of forces at one star and, if asked, of one owner. */
static bool run_next(Group whole, Group *run, bool by_owner)
{
    int32_t first = run->forces ? (int32_t)(run->forces - whole.forces) + run->count : 0;
    if (first == whole.count)
        return false;
    *run = (Group){&whole.forces[first], 1};
    while (first + run->count < whole.count) {
        const Detachment *next = &run->forces[run->count].unit;
        if (next->star != group_star(*run) || (by_owner && next->owner != group_owner(*run)))
            break;
        run->count++;
    }
    return true;
}

bool orbit_next(const Turn *turn, Group *orbit)
{
    Group all = {ITEMS(Force, turn->stationed), (int32_t)turn->stationed->len};
    return run_next(all, orbit, false);
}

bool party_next(Group orbit, Group *party)
{
    return run_next(orbit, party, true);
}

static int by_star_and_owner(const void *left, const void *right)
{
    const Detachment *one = &((const Force *)left)->unit;
    const Detachment *other = &((const Force *)right)->unit;
    return one->star != other->star ? COMPARE(one->star, other->star)
                                    : COMPARE(one->owner, other->owner);
}

/* A battle draws its losses along this order, so it owes nothing to that of the departures. */
static int by_place_and_makeup(const void *left, const void *right)
{
    int by_place = by_star_and_owner(left, right);
    if (by_place != 0)
        return by_place;
    const Detachment *one = &((const Force *)left)->unit;
    const Detachment *other = &((const Force *)right)->unit;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        if (one->ships.count[class] != other->ships.count[class])
            return COMPARE(one->ships.count[class], other->ships.count[class]);
    if (one->fatigue != other->fatigue)
        return COMPARE(one->fatigue, other->fatigue);
    return one->mission != other->mission ? COMPARE(one->mission, other->mission)
                                          : COMPARE(one->operation, other->operation);
}

void forces_sort(GArray *forces)
{
    array_put_in_order(forces, by_place_and_makeup);
}

Group orbit_at(const Turn *turn, StarId star)
{
    guint count = turn->stationed->len;
    if (count == 0)
        return (Group){0};
    Force *all = ITEMS(Force, turn->stationed);
    size_t first = array_rank(&all->unit.star, count, sizeof(Force), star);
    size_t end = first;
    while (end < count && all[end].unit.star == star)
        end++;
    return (Group){all + first, (int32_t)(end - first)};
}

Force *force_at(const Turn *turn, DomainId owner, StarId star)
{
    Group orbit = orbit_at(turn, star);
    EACH_IN (Force, force, orbit.forces, orbit.count)
        if (force->unit.owner == owner)
            return force;
    return NULL;
}

bool force_is_empty(const Force *force)
{
    return ships_total(&force->unit.ships) == 0;
}

bool force_can_attack(const Turn *turn, const Force *force)
{
    const Star *star = &turn->world->stars[force->unit.star];
    return (star->owner == NONE || domain_wages_war(turn->world, force->unit.owner, star->owner)) &&
           ships_can_assault(turn->rules, &force->unit.ships, star->works.defense);
}

void forces_drop_empty(GArray *forces)
{
    guint kept = 0;
    EACH (const Force, force, forces)
        if (!force_is_empty(force))
            ITEMS(Force, forces)[kept++] = *force;
    g_array_set_size(forces, kept);
}

SquadronForces muster_in(const Turn *turn, DomainId owner, ConstellationId constellation)
{
    SquadronForces muster = {0};
    const Constellation *group = &turn->world->constellations[constellation];
    for (StarId star = group->first; star < group->first + group->count; star++) {
        Force *force = force_at(turn, owner, star);
        if (force && !force_is_empty(force))
            muster.forces[muster.count++] = force;
    }
    return muster;
}

Trip force_trip(const Turn *turn, const Force *force, StarId target, Mission ordered)
{
    const Detachment *unit = &force->unit;
    const Star *stars = turn->world->stars;
    return trip_plan(turn->rules, turn->world->domains[unit->owner].treasury.research,
                     unit->fatigue, stars[unit->star].at, stars[target].at,
                     mission_flown(ordered, stars[target].owner == unit->owner));
}

bool force_cleared(Turn *turn, const Force *force, const Ships *ships, const Course *course)
{
    Trip trip = force_trip(turn, force, course->target, course->mission);
    Setback why = trip_setback(&trip, ships);
    if (why != SETBACK_KINDS)
        turn_fail(turn, force->unit.owner, course->line, why, force->unit.star, NONE);
    return why == SETBACK_KINDS;
}

void force_send(Turn *turn, Force *force, Ships ships, const Course *course)
{
    Trip trip = force_trip(turn, force, course->target, course->mission);
    Detachment flight = {
        .owner = force->unit.owner,
        .star = course->target,
        .origin = force->unit.star,
        .arrives = turn->world->turn + MAX(trip.turns, course->turns) - 1,
        .mission = trip.mission,
        .operation = course->operation,
        .fatigue = trip.fatigue,
        .ships = ships,
    };
    ships_remove(&force->unit.ships, &ships);
    g_array_append_vals(turn->flying, &(Force){.unit = flight, .line = course->line}, 1);
}

void force_try_send(Turn *turn, Force *force, Ships ships, const Course *course)
{
    if (force_cleared(turn, force, &ships, course))
        force_send(turn, force, ships, course);
}
