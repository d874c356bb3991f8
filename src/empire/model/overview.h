/* The world as the host shows it: its standings. */
#pragma once

#include "empire/model/world.h"

typedef enum { MEASURE_CONSTELLATIONS, MEASURE_STARS, MEASURE_PRODUCTION, MEASURE_NAVY } Measure;

/* It needs a settled world. */
Standing world_standing(const World *world, DomainId domain);
