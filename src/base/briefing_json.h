/* The host's part of a JSON report, the same in every game. */
#pragma once

#include <jansson.h>

#include "stellaire/briefing.h"

/* Sets the keys "game", "notices" and "orders". Returns the first, borrowed, to add to. */
json_t *briefing_put_json(json_t *report, const Briefing *briefing);
