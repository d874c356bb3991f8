/* The world as the host shows it: standings, and the archive's map. */
#pragma once

#include "empire/model/world.h"

typedef enum { MEASURE_CONSTELLATIONS, MEASURE_STARS, MEASURE_PRODUCTION, MEASURE_NAVY } Measure;

/* Both need a settled world. The atlas is a new reference, as the Game table describes it. */
Standing world_standing(const World *world, DomainId domain);
json_t *world_atlas(const World *world);
