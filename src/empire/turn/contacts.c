/* Domains meet where ships share a star, or stand at another's (§7.1, ruling 40). */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

static void meet(Turn *turn, DomainId one, DomainId other, StarId star)
{
    if (one == other || !world_introduce(turn->world, one, other))
        return;
    turn_notify(turn, one, EVENT_CONTACT, star, other);
    turn_notify(turn, other, EVENT_CONTACT, star, one);
}

static void meet_in(Turn *turn, Group orbit)
{
    StarId star = group_star(orbit);
    DomainId host = turn->world->stars[star].owner;
    for (Group party = {0}; party_next(orbit, &party);) {
        if (host != NONE)
            meet(turn, group_owner(party), host, star);
        for (Group later = party; party_next(orbit, &later);)
            meet(turn, group_owner(party), group_owner(later), star);
    }
}

void contacts_make(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        meet_in(turn, orbit);
}
