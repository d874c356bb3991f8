/* For libraries that are slow to load, and that most commands never use. */
#pragma once

#include <stdbool.h>

/* `function` points to a pointer to a function. On failure, dlerror says why. */
bool library_bind(void *library, const char *name, void *function);
