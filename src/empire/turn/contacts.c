/* Domains meet where ships share a star, or stand at another's (§7.1, ruling 40). */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

static void meet_in(Turn *turn, Group orbit)
{
    StarId star = group_star(orbit);
    DomainId host = turn->world->stars[star].owner;
    for (Group party = {0}; party_next(orbit, &party);) {
        DomainId visitor = group_owner(party);
        if (host != NONE && host != visitor)
            world_introduce_at(turn->world, visitor, host, star);
        for (Group later = party; party_next(orbit, &later);)
            world_introduce_at(turn->world, visitor, group_owner(later), star);
    }
}

void contacts_make(Turn *turn)
{
    for (Group orbit = {0}; orbit_next(turn, &orbit);)
        meet_in(turn, orbit);
}
