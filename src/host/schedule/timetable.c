#include "host/schedule/timetable.h"

Timetable timetable_load(Db *db, const Schedule *schedule, int64_t now)
{
    g_autoptr(Query) row = db_query(db, "SELECT run, deadline, reminded, held, paused_at, seen_at, "
                                        "calendar, restored, in_grace FROM timetable");
    if (!query_next(row))
        return (Timetable){0};
    Timetable timetable = {.run = query_int(row, 0),
                           .deadline = query_int64(row, 1),
                           .reminded = query_int(row, 2),
                           .held = query_int(row, 3),
                           .paused_at = query_int64(row, 4),
                           .seen_at = query_int64(row, 5),
                           .restored = query_int(row, 7),
                           .in_grace = query_int(row, 8)};
    g_autofree char *signature = schedule_signature(schedule);
    if (timetable.run > 0 && g_strcmp0(signature, query_text(row, 6)) != 0) {
        timetable.seen_at = timetable.deadline ? timetable.seen_at : now;
        timetable.deadline = timetable.deadline ? schedule_slot_from(schedule, timetable.deadline)
                                                : schedule_next_deadline(schedule, now);
        timetable.reminded = false;
    }
    return timetable;
}

void timetable_store(const Timetable *timetable, Db *db, const Schedule *schedule)
{
    g_autofree char *signature = schedule_signature(schedule);
    db_run(
        db,
        "UPDATE timetable SET (run, deadline, reminded, held, paused_at, seen_at, calendar, "
        "restored, in_grace)"
        " = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
        " WHERE (run, deadline, reminded, held, paused_at, seen_at, calendar, restored, in_grace)"
        " != (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
        DB_INT(timetable->run), DB_INT(timetable->deadline), DB_INT(timetable->reminded),
        DB_INT(timetable->held), DB_INT(timetable->paused_at), DB_INT(timetable->seen_at),
        DB_TEXT(signature), DB_INT(timetable->restored), DB_INT(timetable->in_grace));
}

void timetable_note_restore(Db *db)
{
    db_run(db, "UPDATE timetable SET restored = 1, backup_deadline = coalesce(backup_deadline, "
               "deadline), deadline = 0 WHERE run > 0");
}

bool timetable_awaits_rereading(Db *db, int64_t *old_deadline)
{
    *old_deadline = db_integer(db, "SELECT backup_deadline FROM timetable");
    return db_integer(db, "SELECT backup_deadline IS NOT NULL FROM timetable");
}

void timetable_note_reread(Db *db)
{
    db_run(db, "UPDATE timetable SET backup_deadline = NULL WHERE backup_deadline IS NOT NULL");
}

int64_t timetable_deadline(const Folder *folder)
{
    return db_integer(folder->db, "SELECT deadline FROM timetable WHERE run = ? AND paused_at = 0",
                      DB_INT(folder->latest.run));
}

bool timetable_believes(const Timetable *timetable, int64_t now)
{
    int64_t elapsed = now - timetable->seen_at;
    return timetable->deadline == 0 || (elapsed >= -(int64_t)CLOCK_MAX_HOURS_BACK * HOUR &&
                                        elapsed <= (int64_t)CLOCK_MAX_DAYS_FORWARD * DAY);
}

void timetable_follow(Timetable *timetable, const Schedule *schedule, Revision latest, int64_t now)
{
    /* Once an hour is enough, and spares an idle cron from writing. */
    if (ABS(now - timetable->seen_at) >= HOUR)
        timetable->seen_at = now;
    if (timetable->run != latest.run) {
        bool same_turn = latest.cause == CAUSE_EDIT && latest.run == timetable->run + 1;
        timetable->held = latest.run < timetable->run || same_turn;
        timetable->run = latest.run;
        timetable->in_grace = false;
        timetable->deadline = same_turn ? timetable->deadline : 0;
        timetable_delay(timetable, schedule_next_deadline(schedule, now));
    }
    if (latest.over)
        timetable->deadline = 0;
}

void timetable_delay(Timetable *timetable, int64_t deadline)
{
    if (deadline > timetable->deadline) {
        timetable->deadline = deadline;
        timetable->in_grace = false;
        timetable->reminded = false;
    }
}

void timetable_reopen(Timetable *timetable, const Schedule *schedule, int64_t now)
{
    timetable->restored = false;
    timetable->held = true;
    timetable->paused_at = schedule->days || schedule->early ? now : 0;
    timetable_delay(timetable, schedule_next_deadline(schedule, now));
}

void timetable_resume(Timetable *timetable, const Schedule *schedule, int64_t now)
{
    if (!timetable_believes(timetable, now)) {
        timetable->deadline = 0;
        timetable_delay(timetable, schedule_next_deadline(schedule, now));
    } else if (timetable->paused_at && timetable->deadline) {
        timetable_delay(timetable, schedule_slot_leaving(
                                       schedule, now, timetable->deadline - timetable->paused_at));
    }
    timetable->paused_at = 0;
    timetable->seen_at = now;
}

bool timetable_is_running(const Timetable *timetable)
{
    return timetable->run > 0 && timetable->paused_at == 0;
}
