/* The mail that a game has read and that is still in its folder of the mailbox, by its key.
 * Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

/* For mail that is never to be put away. */
#define LEAVES_NEVER INT64_MAX

/* If so, gives the time at which it is to be put away. */
bool seen_mail_find(Db *db, const char *key, int64_t *leaves_at);
void seen_mail_add(Db *db, const char *key, int64_t leaves_at);
/* Forgets all but the keys of this set. */
void seen_mail_keep_only(Db *db, GHashTable *keys);
