/* Where mail waits for the host: an IMAP folder or a Maildir. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "mail/context/settings.h"

typedef struct {
    char *key; /* a UID or a path */
    int64_t arrived;
    size_t size;
} Waiting;

typedef struct Mailbox Mailbox;

struct Mailbox {
    /* Appends a Waiting for every mail, or fails. */
    bool (*list)(Mailbox *mailbox, GArray *waiting, GError **error);
    /* At most `limit` bytes of it. */
    GBytes *(*fetch)(Mailbox *mailbox, const Waiting *mail, size_t limit, GError **error);
    /* Moves mails, by their keys, to the folder of processed mail. */
    bool (*put_away)(Mailbox *mailbox, const GPtrArray *keys, GError **error);
    void (*close)(Mailbox *mailbox);
};

/* The same text for settings that name the same mailbox; NULL if they name none. */
char *mailbox_identity(const MailSettings *settings);

/* The settings must name a mailbox, and outlive it. */
Mailbox *mailbox_open(const MailSettings *settings, GError **error);
void mailbox_close(Mailbox *mailbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mailbox, mailbox_close)

/* Waiting, oldest first. */
GArray *mailbox_list(Mailbox *mailbox, GError **error);
/* All of a mail, or the head of one that is too large. */
GBytes *mailbox_fetch(Mailbox *mailbox, const Waiting *mail, GError **error);

Mailbox *imap_open(const MailSettings *settings, GError **error);
Mailbox *maildir_open(const MailSettings *settings);
