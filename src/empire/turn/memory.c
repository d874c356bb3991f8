#include "empire/turn/memory.h"

#include "empire/model/ship_sightings.h"

static bool has_ships_in(Group orbit, DomainId domain)
{
    EACH_IN (const Force, force, orbit.forces, orbit.count)
        if (force->unit.owner == domain && !force_is_empty(force))
            return true;
    return false;
}

void memory_survey(Turn *turn, DomainId domain, StarId star, SightingSource source)
{
    World *world = turn->world;
    world_survey(world, domain, star);
    Group orbit = orbit_at(turn, star);
    if (has_ships_in(orbit, domain))
        return;
    ship_sightings_forget(&world->domains[domain], star);
    for (Group party = {0}; party_next(orbit, &party);) {
        ShipSighting sighting = {star, group_owner(party), world->turn, source, {{0}}};
        EACH_IN (const Force, force, party.forces, party.count)
            ships_add(&sighting.ships, &force->unit.ships);
        if (ships_total(&sighting.ships) > 0)
            ship_sightings_add(&world->domains[domain], &sighting);
    }
}

static void remember_orbit(World *world, Group orbit, const Force *leaver)
{
    EACH_IN (const Force, other, orbit.forces, orbit.count)
        if (other != leaver)
            ship_sightings_add(&world->domains[leaver->unit.owner],
                               &(ShipSighting){other->unit.star, other->unit.owner, world->turn - 1,
                                               SEEN_BY_PRESENCE, other->opening});
}

void memory_of_departures(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        EACH_IN (const Force, force, orbit.forces, orbit.count)
            if (force_is_empty(force))
                remember_orbit(turn->world, orbit, force);
}

/* `side` is the witness's own party, or NULL for an owner who has no ship in the fight. */
static void witness(World *world, DomainId domain, const Party *side, const GArray *parties,
                    const Camps *camps)
{
    EACH (const Party, party, parties) {
        if (party->owner == domain)
            continue;
        Dealings *past = domain_add_dealings(&world->domains[domain], party->owner);
        past->ship_efficiency = world->domains[party->owner].treasury.research[FIELD_SHIPS];
        past->efficiency_seen = world->turn;
        bool hostile = camps ? side && camps_are_hostile(camps, side->camp, party->camp) : !side;
        if (hostile && world->stars[group_star(party->group)].owner != party->owner)
            past->attacked = world->turn;
    }
}

static int by_owner(const void *one, const void *other)
{
    return COMPARE(((const Party *)one)->owner, ((const Party *)other)->owner);
}

void memory_of_fight(Turn *turn, const GArray *parties, const Camps *camps)
{
    /* By owner, so that each witness's list grows at its end. */
    g_autoptr(GArray) sorted = g_array_copy((GArray *)parties);
    g_array_sort(sorted, by_owner);
    DomainId host = turn->world->stars[group_star(ITEMS(Party, sorted)->group)].owner;
    for (guint i = 0; camps && i < sorted->len; i++) {
        const Party *party = &ITEMS(Party, sorted)[i];
        witness(turn->world, party->owner, party, sorted, camps);
        if (party->owner == host)
            host = NONE;
    }
    if (host != NONE)
        witness(turn->world, host, NULL, sorted, camps);
}

static void remember_declaration(Dealings *past, int32_t now)
{
    past->since = past->declared_war = now;
    if (past->peace_signed != NEVER)
        past->broke_peace = now;
}

static void remember_conquest(Dealings *past, int32_t now)
{
    past->attacked = past->took_star = now;
    past->stars_taken = MIN(past->stars_taken + 1, MAX_STARS_TAKEN);
}

static void remember_event(Domain *domain, const Event *event, int32_t now)
{
    switch (event->kind) {
    case EVENT_WAR_DECLARED:
    case EVENT_PEACE_MADE:
        domain_add_dealings(domain, event->other)->since = now;
        break;
    case EVENT_WAR_SUFFERED:
        remember_declaration(domain_add_dealings(domain, event->other), now);
        break;
    case EVENT_STAR_TAKEN:
    case EVENT_STAR_RALLIED:
        domain_add_tenure(domain, event->star)->won = now;
        break;
    case EVENT_STAR_LOST:
        remember_conquest(domain_add_dealings(domain, event->other), now);
        domain_add_tenure(domain, event->star)->lost = now;
        break;
    case EVENT_STAR_REBELLED:
        domain_add_tenure(domain, event->star)->lost = now;
        break;
    default:
        break;
    }
}

void memory_of_events(Turn *turn)
{
    World *world = turn->world;
    EACH (const Event, event, world->events)
        if (event->domain != NONE)
            remember_event(&world->domains[event->domain], event, world->turn);
}
