/* The stable addresses of fleets and squadrons (§5.2). */
#pragma once

#include "empire/model/world.h"

/* Gives each domain a numbered fleet and squadron wherever it is present. Needs the index. */
void units_number(World *world);
