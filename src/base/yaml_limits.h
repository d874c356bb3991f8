/* Refuses a large YAML file that is past the limits, before any memory is spent on it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define YAML_TOO_DEEP "lists and maps are nested too deeply"

/* Any other fault, and a file that cannot be read, are left for the reader to explain. */
bool yaml_limits_check(const char *path, GError **error);
