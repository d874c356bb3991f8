/* One game's post context: its folder, its settings and the time. */
#pragma once

#include "host/folder/loaded_state.h"
#include "host/schedule/timetable.h"
#include "mail/context/settings.h"

typedef struct {
    Folder *folder;
    Db *db; /* the folder's */
    MailSettings settings;
    Schedule *schedule;
    Timetable timetable;
    /* Read once, before any mail is: what was sent before a deadline that has passed is then
     * already in the mailbox. */
    int64_t now;
    bool players_changed; /* since the loaded state was loaded */
    LoadedState *loaded;  /* see mail_context_state */
} MailContext;

/* Reads and checks the settings. The folder must outlive the context. */
MailContext *mail_context_open(Folder *folder, int64_t now, GError **error);
void mail_context_close(MailContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MailContext, mail_context_close)

/* Stores the timetable and commits. */
bool mail_context_commit(MailContext *context, GError **error);

/* The state at a revision, fit for that seat's view. The context keeps it until it is asked for
 * another. */
const LoadedState *mail_context_state(MailContext *context, Revision revision, Extent extent,
                                      int32_t seat, GError **error);

int32_t mail_context_next_turn(const MailContext *context);
/* 0 if there is none. After a turn run by hand, it is the one that the next cron will set. */
int64_t mail_context_deadline(const MailContext *context);
/* A new text: the weekday, date and hour in the schedule's zone. */
char *mail_context_time_text(const MailContext *context, Language language, int64_t time);
/* A paragraph on when the next turn runs; nothing if there is nothing to say. */
void mail_context_say_deadline(const MailContext *context, Language language, GString *out);
