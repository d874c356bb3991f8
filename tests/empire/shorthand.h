/* The fixture's short scenarios. */
#pragma once

#include <jansson.h>

/* The whole scenario that a short one stands for: see fixture.h for the defaults. */
json_t *shorthand_expand(const char *yaml);
