/* Makes a new game's galaxy from its seed and the `galaxy` constants of its rules. */
#pragma once

#include "empire/model/world.h"

enum { GALAXY_MIN_STARS = 60, GALAXY_MIN_STARS_PER_SEAT = 30 };

/* A settled world; or NULL, with an error or a complaint about the rules. `remarks` gets lines for
 * the game master. */
World *galaxy_generate(const Setup *setup, const Wishes *wishes, GString *remarks, GError **error);
