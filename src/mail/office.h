/* One game's post office: its folder, its settings and the time. */
#pragma once

#include "host/moment.h"
#include "host/timetable.h"
#include "mail/settings.h"

typedef struct {
    Folder *folder;
    Db *db; /* the folder's */
    MailSettings settings;
    Schedule *schedule;
    Timetable timetable;
    /* Read once, before any mail is: what was sent before a deadline that has passed is then
     * already in the mailbox. */
    int64_t now;
    bool players_changed; /* since the moment was loaded */
    Moment *moment;       /* see office_moment */
} Office;

/* Reads and checks the settings. The folder must outlive the office. */
Office *office_open(Folder *folder, int64_t now, GError **error);
void office_close(Office *office);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Office, office_close)

/* Stores the timetable and commits. */
bool office_commit(Office *office, GError **error);

/* The state at a revision, fit for that seat's view. The office keeps it until it is asked for
 * another. */
const Moment *office_moment(Office *office, Revision revision, Extent extent, int32_t seat,
                            GError **error);

int32_t office_next_turn(const Office *office);
/* 0 if there is none. After a turn run by hand, it is the one that the next cron will set. */
int64_t office_deadline(const Office *office);
/* A new text: the weekday, date and hour in the schedule's zone. */
char *office_time_text(const Office *office, Language language, int64_t time);
/* A paragraph on when the next turn runs; nothing if there is nothing to say. */
void office_say_deadline(const Office *office, Language language, GString *out);

/* A wrapped paragraph, with a blank line before it unless it is the first. */
void paragraph(GString *out, Language language, const Phrase *phrase);
