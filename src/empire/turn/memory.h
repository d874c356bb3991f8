/* What each domain keeps of a turn: foreign ships, and what the others did to it (ruling 6). */
#pragma once

#include "empire/turn/camps.h"

/* Charts a star as it is now. A domain with no ship left there may lose sight of it before the
 * turn ends, so it also remembers the foreign ships in orbit. */
void memory_survey(Turn *turn, DomainId domain, StarId star, SightingSource source);

/* Before the arrivals: a domain that has left a star remembers what its last report showed there.
 */
void memory_of_departures(Turn *turn);

/* Once a fight has had a phase: the star's owner and the parties learn the parties' efficiency,
 * and who attacked them. `camps` is NULL for an assault, which shows that to the owner alone. */
void memory_of_fight(Turn *turn, const GArray *parties, const Camps *camps);

/* Ends the turn: dates the wars, the peaces and the stars that its events tell of. */
void memory_of_events(Turn *turn);
