/* Where mail takes part in the host's commands. */
#pragma once

#include "host/folder/folder.h"

/* Asks for every key of game.yaml that is mail's, so that the others are errors. */
void hook_read_settings(Folder *folder);
/* Adds to `status`: lines such as the deadline, or the same as keys of its JSON. */
void hook_status_text(Folder *folder, GString *out);
void hook_status_json(Folder *folder, json_t *status);
/* A new text; NULL with no schedule, or when paused. */
char *hook_deadline(Folder *folder, Language language);
bool hook_is_paused(Folder *folder);
/* For a game that has an earlier one's game.yaml: gives it the files that this names in the earlier
 * one's folder, and says what is left to do. */
bool hook_take_over_mail(const Folder *earlier, const Folder *folder, GString *out, GError **error);
