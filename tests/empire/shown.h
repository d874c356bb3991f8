/* All that the host ever shows one player. */
#pragma once

#include "empire/model/world.h"

/* A new text: his reports in every format, his example orders, what each computer character would
 * order, and the verdicts and the forecast on `lines`. */
char *everything_shown(const World *world, DomainId domain, const char *lines);
