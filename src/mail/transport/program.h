/* Running the commands that the game master has set. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether the command's program is found only through folders of this PATH that cron's lacks. */
bool program_is_hidden_from_cron(const char *command);

/* Runs a shell command in `folder`, for a limited time. `arguments` (NULL-ended) follow it as
 * plain words, and `input` may be NULL. Returns its output; or NULL, with its exit code in
 * `*exit_code` and an error that quotes its complaint but not the command. */
char *program_run(const char *folder, const char *command, const char *const *arguments,
                  GBytes *input, int *exit_code, GError **error);
