/* Each domain's memory of the stars. */
#pragma once

#include "empire/model/world.h"

/* Dates and copies what every domain sees now, and sets each Sighting's sight. Needs the index. */
void charts_update(World *world);

/* Charts a star, if it is not yet, as detectors would show it now. */
void chart_mention(World *world, DomainId domain, StarId star);

/* Whether world_settle would make this sighting again from the world alone. */
bool sighting_is_derived(const Sighting *sighting);
