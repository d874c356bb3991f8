/* For libraries that most commands never use, and whose loading would cost as much as their work.
 */
#pragma once

#include <stdbool.h>

/* `function` points to a pointer to a function. On failure, dlerror says why. */
bool library_bind(void *library, const char *name, void *function);
