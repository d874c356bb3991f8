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

/* The steps of that, for taking many mails in one transaction. */

typedef enum {
    WANT_ANY_MAIL,
    WANT_PASSWORD,  /* only a mail that holds a right one */
    WANT_PROCESSED, /* the same, if it names no other game: it has been put away once */
} Wanted;

/* What became of one mail. */
typedef struct {
    GPtrArray *takers;     /* InboxGame */
    bool wanted_elsewhere; /* a game that is broken or missing may be owed a part of it */
    bool foreign;          /* it names a game that is not in the list */
    bool unwanted;         /* it is not what was Wanted, and nothing was done with it */
} Delivery;

void delivery_clear(Delivery *delivery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Delivery, delivery_clear)

/* A new array of MailContext: the games that can take mail. */
GPtrArray *inbox_working_contexts(Inbox *inbox);
void inbox_begin(Inbox *inbox);
/* It fails only if this machine cannot read a mail at present. */
bool inbox_deliver(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, Wanted wanted,
                   Delivery *delivery, GError **error);
void inbox_commit(Inbox *inbox);
/* Once the games have committed: whether all those that it is for have it. */
bool delivery_is_stored(const Delivery *delivery);
