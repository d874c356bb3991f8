/* Titles that a small galaxy can give. */
#pragma once

#include "empire/model/rules.h"

/* Rewrites the title table as a strictly rising, roughly geometric one, and says so. */
void titles_scale(Rules *rules, int32_t constellations, GString *remarks);
