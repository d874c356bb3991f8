/* Where mail waits for the host: an IMAP folder or a Maildir. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "mail/transport/server.h"

typedef enum { PLACE_INBOX, PLACE_JUNK, PLACE_PROCESSED } MailPlace;

typedef struct {
    char *key; /* names it for as long as it stays in its folder */
    MailPlace place;
    int64_t arrived;
    char *location;         /* its IMAP folder, or its file */
    uint32_t validity, uid; /* in IMAP */
} Waiting;

typedef struct Mailbox Mailbox;

struct Mailbox {
    /* These two are called through mailbox_list and mailbox_fetch. */
    bool (*list)(Mailbox *mailbox, int64_t since, GArray *waiting, GError **error);
    /* Gives the mail's whole size, and MAIL_MAX_BYTES of it at least. */
    ServerResult (*fetch)(Mailbox *mailbox, const Waiting *mail, GBytes **raw, size_t *size,
                          GError **error);
    /* Moves mails (Waiting) to the folder of processed mail, which it makes if need be. With no
     * mail, it checks that it could. */
    bool (*put_away)(Mailbox *mailbox, const GPtrArray *mails, GError **error);
    void (*close)(Mailbox *mailbox);
    GError *unlisted; /* why the last listing left out a folder other than the inbox, or NULL */
};

/* The same text for settings that name the same mailbox; NULL if they name none. */
char *mailbox_identity(const MailSettings *settings);

/* The settings must name a mailbox, and outlive it. */
Mailbox *mailbox_open(const MailSettings *settings, GError **error);
void mailbox_close(Mailbox *mailbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mailbox, mailbox_close)

/* Waiting, oldest first: all of the inbox, and the junk and the processed mail that arrived at
 * `since` or later. */
GArray *mailbox_list(Mailbox *mailbox, int64_t since, GError **error);
/* Gives all of a mail, or the head of one that is too large. After SERVER_REFUSED, which is also
 * what a mail that has gone gives, others may still be fetched. */
ServerResult mailbox_fetch(Mailbox *mailbox, const Waiting *mail, GBytes **raw, size_t *size,
                           GError **error);

/* For the two kinds of mailbox. */

/* What a folder of junk is called where no flag marks it; NULL-ended. */
extern const char *const junk_folder_names[];
/* A new text: a folder's name as servers hold it, in modified UTF-7 (RFC 3501). */
char *mailbox_encode_name(const char *name);
Mailbox *imap_open(const MailSettings *settings, GError **error);
Mailbox *maildir_open(const MailSettings *settings);
