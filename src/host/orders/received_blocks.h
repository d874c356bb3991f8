/* The fingerprint of every block that came with a right password, by which it is known if it comes
 * back. Failures are kept by the Db. */
#pragma once

#include "host/folder/turn_log.h"

typedef struct {
    Source source; /* SOURCE_NONE if it never came */
    int32_t turn;  /* that it was for */
} ReceivedBlock;

ReceivedBlock received_blocks_find(const Folder *folder, int32_t seat, const Block *block);
/* These work in the caller's transaction. A bare block is not noted. */
void received_blocks_add(const Folder *folder, int32_t seat, const Block *block,
                         ReceivedBlock received);
void received_blocks_forget(const Folder *folder, int32_t seat);
