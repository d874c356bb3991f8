/* A mail that came in, reduced to what the host needs of it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    MAIL_MAX_BYTES = 32 << 20,
    MAIL_HEAD_BYTES = 64 << 10, /* what is kept of a larger one */
    MAIL_MAX_DEPTH = 20,
    MAIL_MAX_PARTS = 200,
    MAIL_MAX_TEXT_BYTES = 4 << 20,
    MAIL_MAX_LINES = 100000,
};

typedef enum {
    AUTHOR_PERSON,
    /* These two may carry a person's orders all the same: the password decides. */
    AUTHOR_MACHINE, /* a list, a robot or a forwarding rule */
    AUTHOR_POSTMASTER,
    /* These two are never obeyed or answered. */
    AUTHOR_AUTO_REPLY,
    AUTHOR_BOUNCE,
} Author;

typedef enum {
    FLAW_NONE,
    FLAW_NOT_MAIL,
    FLAW_TOO_LARGE,
    FLAW_TOO_INTRICATE,
    FLAW_TOO_MUCH_TEXT,
    FLAW_FATAL, /* reading it has brought the program down */
} Flaw;

/* Owns its texts. None is NULL: what the mail lacks is "". A flawed mail has only headers. */
typedef struct {
    char *message_id; /* fit for a header */
    char *sender;     /* a valid address */
    char *subject;    /* a safe line */
    GStrv recipients;
    int64_t date; /* its first Received stamp, or else its Date; 0 if it has neither */
    Author author;
    bool forged; /* a server has found that it fails DMARC */
    Flaw flaw;
    char *body;             /* quoted lines start with ">" */
    GStrv attachments;      /* the text of each attached file */
    GStrv attachment_names; /* safe lines */
    GStrv attached_mails;   /* their bodies and files */
    char *unreadable;       /* the name of a part that might have held orders */
} ParsedMail;

/* Parses in a child process with little time and memory, so that no mail can bring the host down
 * through a library. Any bytes give a mail; it fails only if the system does. `size` is that of
 * the whole mail, of which `raw` may be just the head. `charset` (or NULL) is that of a text that
 * has no label and is not Unicode. */
ParsedMail *parsed_mail_read(GBytes *raw, size_t size, const char *charset, GError **error);
/* Its headers alone, for a mail that has this flaw. */
ParsedMail *parsed_mail_read_headers(GBytes *raw, Flaw flaw, GError **error);
/* Parses in this process. GMime must have been started. */
ParsedMail *parsed_mail_parse(GBytes *raw, const char *charset);

void parsed_mail_free(ParsedMail *parsed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParsedMail, parsed_mail_free)
