/* The next deadline, kept in the database. It is always set from the time at which a turn opens,
 * never from the last deadline, so missed slots are never made up. Failures are kept by the Db. */
#pragma once

#include "host/folder/folder.h"
#include "host/schedule/schedule.h"

enum { CLOCK_MAX_DAYS_FORWARD = 60, CLOCK_MAX_HOURS_BACK = 2 };

typedef struct {
    int32_t run;      /* of the revision that the deadline follows; 0 until the game starts */
    int64_t deadline; /* 0 for none */
    bool reminded;
    bool in_grace;     /* the deadline has been put off, but only while orders are missing */
    bool held;         /* by the game master, so the turn does not run early */
    int64_t paused_at; /* 0 unless paused */
    int64_t seen_at;
    bool restored; /* from a backup, and not yet reopened */
} Timetable;

/* If the schedule has changed, the deadline moves to its next slot, never to an earlier time. */
Timetable timetable_load(Db *db, const Schedule *schedule, int64_t now);
/* Writes only if something has changed. */
void timetable_store(const Timetable *timetable, Db *db, const Schedule *schedule);
/* A backup's deadline is void: the orders that were sent for it since are not in the backup. */
void timetable_note_restore(Db *db);
/* Whether the game is a backup that has not read its mailbox yet. If so, gives the deadline that it
 * had, or 0. */
bool timetable_awaits_rereading(Db *db, int64_t *old_deadline);
void timetable_note_reread(Db *db);
/* The stored deadline of the next turn; 0 if it has none or is paused. */
int64_t timetable_deadline(const Folder *folder);

bool timetable_believes(const Timetable *timetable, int64_t now);
/* Notes the time, and opens a new turn if the game has moved since. */
void timetable_follow(Timetable *timetable, const Schedule *schedule, Revision latest, int64_t now);
/* Moves the deadline if that makes it later. */
void timetable_delay(Timetable *timetable, int64_t deadline);
/* After a restore: paused if cron would run turns, with a whole turn left. */
void timetable_reopen(Timetable *timetable, const Schedule *schedule, int64_t now);
/* Gives back the time that was left at the pause, and believes the clock. */
void timetable_resume(Timetable *timetable, const Schedule *schedule, int64_t now);

/* Started, and not paused. */
bool timetable_is_running(const Timetable *timetable);
