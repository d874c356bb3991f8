/* A revision's reports and order blocks, written where nobody looks until they are whole. */
#pragma once

#include "host/folder/loaded_state.h"

/* New paths. A draft is named after its run, so that one left by a crash tells whether that run
 * was committed. */
char *report_files_draft_path(const Folder *folder, int32_t run);
char *reports_path(const Folder *folder, int32_t turn);

bool report_files_write(const LoadedState *loaded, GError **error);
/* Makes the latest revision's draft its reports/NNNN. */
bool report_files_publish(const Folder *folder, GError **error);

/* Whether every seat has the latest turn's files. They are not synced, since they can be made
 * again: a power cut may leave them empty. */
bool reports_are_whole(const Folder *folder);
