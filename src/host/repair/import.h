/* Applying an edited export. Only what was edited is applied: what has changed in the game since
 * the export, such as a seat's holder, stays as it now is. The folder must be locked, and in no
 * transaction. */
#pragma once

#include "base/progress.h"
#include "host/folder/folder.h"

/* The steps that `progress` is told of. The caller shows the first and the last. */
enum { IMPORT_STARTED, IMPORT_PARSED, IMPORT_READ, IMPORT_DONE };

/* With no `reason`, it changes nothing, and `remarks` list all that would change. Otherwise they
 * list the changes to players. If nothing was edited, no revision is added. */
bool import_edit(Folder *folder, const char *path, const char *reason, GString *remarks,
                 ProgressFunction progress, GError **error);
