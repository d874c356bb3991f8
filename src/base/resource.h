/* The files of data/ and schema/, compiled into the program. */
#pragma once

typedef struct {
    const char *path, *text;
} Resource;

/* Written by cmake/Bundle.cmake. The last has no path. */
extern const Resource resources[];

/* The text of a file, by its path in the repository ("data/game.yaml"), or NULL.
 * It lives as long as the process. */
const char *resource_text(const char *path);
