/* How far mail has followed the game. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

typedef struct {
    int32_t reported_run;    /* the last run whose reports were queued */
    int64_t digested;        /* the last mail that a digest covered */
    bool stale_files;        /* a player has changed since reports/ was written */
    int64_t mailbox_read_at; /* when it was last read to its end, or 0 */
} MailProgress;

MailProgress mail_progress_load(Db *db);
void mail_progress_set_reported_run(Db *db, int32_t run);
void mail_progress_set_digested(Db *db, int64_t number);
void mail_progress_set_mailbox_read_at(Db *db, int64_t time);
void mail_progress_set_stale_files(Db *db, bool stale);
