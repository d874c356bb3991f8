#include "mail/context/mail_progress.h"

MailProgress mail_progress_load(Db *db)
{
    g_autoptr(Query) row = db_query(
        db, "SELECT reported_run, digested, stale_files, mailbox_read_at FROM mail_progress");
    if (!query_next(row))
        return (MailProgress){0};
    return (MailProgress){query_int(row, 0), query_int64(row, 1), query_int(row, 2) != 0,
                          query_int64(row, 3)};
}

void mail_progress_set_reported_run(Db *db, int32_t run)
{
    db_run(db, "UPDATE mail_progress SET reported_run = ?", DB_INT(run));
}

void mail_progress_set_digested(Db *db, int64_t number)
{
    db_run(db, "UPDATE mail_progress SET digested = ?", DB_INT(number));
}

void mail_progress_set_mailbox_read_at(Db *db, int64_t time)
{
    db_run(db, "UPDATE mail_progress SET mailbox_read_at = ?", DB_INT(time));
}

void mail_progress_set_stale_files(Db *db, bool stale)
{
    db_run(db, "UPDATE mail_progress SET stale_files = ?", DB_INT(stale));
}
