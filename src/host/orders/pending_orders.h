/* The orders that wait for the next turn, from orders/ and from mail. Looking changes nothing. */
#pragma once

#include <sys/stat.h>

#include "host/folder/turn_log.h"
#include "host/orders/order_owner.h"

typedef struct {
    Source source; /* SOURCE_NONE, SOURCE_FILE or SOURCE_MAIL */
    Block *block;
    const char *file; /* its name in orders/, or NULL */
    int64_t sent_at;  /* in microseconds */
} Entry;

/* A file that the turn will take, as it was when read. */
typedef struct {
    const char *name;
    struct stat status;
} TakenFile;

/* The best block for a later turn that some file names. Unless it is that file's, it is kept
 * already. */
typedef struct {
    OrderOwner owner;
    Entry entry;
} EarlyBlock;

typedef struct {
    const Folder *folder;
    Entry *entries; /* by seat */
    GArray *taken;  /* TakenFile */
    GArray *early;  /* EarlyBlock */
    Notices *notices;
    GPtrArray *blocks; /* arrays, which own every block above; the first has the sendings */
    GStringChunk *texts;
} PendingOrders;

char *pending_orders_path(const Folder *folder);
PendingOrders *pending_orders_survey(const Folder *folder, GError **error);
void pending_orders_free(PendingOrders *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PendingOrders, pending_orders_free)

bool order_file_has_its_suffix(const char *name);
/* A file that is not Unicode is in the charset of the game's own language. */
char *order_file_text(const Folder *folder, const char *path, GError **error);
/* A file's blocks, or else its whole text as one bare block. */
GPtrArray *order_file_read(const Folder *folder, const char *path, GError **error);
/* The seat that a file is named after ("vega.txt", "Vega.2.txt"), or NO_SEAT. */
int32_t order_file_seat(const Folder *folder, const char *path);
