/* Running the last turn again, with orders that came too late for it. The folder must be locked,
 * and in no transaction. */
#pragma once

#include "host/orders/identify.h"
#include "host/turn/summary.h"

typedef struct Rerun Rerun;

/* If an earlier rerun was interrupted after its rollback, this one finishes it. */
Rerun *rerun_open(Folder *folder, GError **error);
void rerun_free(Rerun *rerun);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rerun, rerun_free)

/* These only check and note the late orders. The one that is added last for a seat wins. */
bool rerun_add_file(Rerun *rerun, const char *path, GError **error);
/* For a block whose password was right. `name` stands for it in errors, and names its file. */
bool rerun_add_block(Rerun *rerun, const FoundBlock *found, const char *name, GError **error);

/* `remarks` are lines for the game master. */
Summary *rerun_run(Rerun *rerun, GString *remarks, GError **error);
