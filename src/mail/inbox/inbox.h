/* The games that share a mailbox or a pipe, opened and locked together. */
#pragma once

#include "mail/context/mail_context.h"

/* One game. Once it has failed, it takes no more mail. */
typedef struct {
    const char *path;
    Folder *folder;       /* NULL if it could not be opened */
    MailContext *context; /* likewise */
    GError *failure;      /* or NULL */
} InboxGame;

typedef struct {
    GArray *games; /* InboxGame */
    /* A game that may share this mail is missing, so mail is taken only if it is surely ours. */
    bool incomplete;
} Inbox;

/* Never fails: see each game. `paths` is NULL-ended, and must outlive the inbox. */
Inbox *inbox_open(const char *const *paths, Access access, const Game *const *games, int64_t now);
void inbox_close(Inbox *inbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inbox, inbox_close)

/* Takes one mail (see parsed_mail_read for `size`), and commits. It fails if the mail was not
 * stored. */
bool inbox_receive(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, GError **error);
/* Takes all that waits in the games' mailbox, if they have one. Each mail is stored before it is
 * put away. It fails if the mailbox was not read to its end. */
bool inbox_collect(Inbox *inbox, GError **error);
