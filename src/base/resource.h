/* The files of data/ and schema/, compiled into the program. */
#pragma once

/* The text of a file, by its path in the repository ("data/game.yaml"), or NULL.
 * It lives as long as the process. */
const char *resource_text(const char *path);
