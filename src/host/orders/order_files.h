/* Order files, whether they wait in orders/ or are given to a command. */
#pragma once

#include <sys/stat.h>

#include "host/orders/identify.h"

/* A new path: orders/. */
char *order_files_path(const Folder *folder);
bool order_file_has_its_suffix(const char *name);
/* The seat that a file is named after ("vega.txt", "Vega.2.txt"), or NO_SEAT. */
int32_t order_file_seat(const Folder *folder, const char *path);
/* When its orders were sent: its date or, if that was set in the future, its last change. */
struct timespec order_file_time(const struct stat *status);

char *order_file_text(const Folder *folder, const char *path, GError **error);
/* Its FoundBlocks, identified. There is at least one. */
GArray *order_file_read(const Folder *folder, const char *path, GError **error);
/* Whether one of them is left unread, because another is for the same seat and turn. */
bool order_file_block_is_second(const GArray *found, const FoundBlock *block);
