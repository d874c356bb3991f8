/* A mail that came in, reduced to what the host needs of it. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    MAIL_MAX_BYTES = 32 << 20,
    MAIL_HEAD_BYTES = 64 << 10, /* what is kept of a larger one */
    MAIL_MAX_DEPTH = 20,
    MAIL_MAX_PARTS = 200,
    MAIL_MAX_TEXT_BYTES = 4 << 20,
    MAIL_MAX_LINES = 100000,
};

typedef enum { AUTHOR_PERSON, AUTHOR_MACHINE, AUTHOR_BOUNCE } Author;

typedef enum {
    FLAW_NONE,
    FLAW_NOT_MAIL,
    FLAW_TOO_LARGE,
    FLAW_TOO_INTRICATE,
    FLAW_TOO_MUCH_TEXT,
} Flaw;

/* Owns its texts. None is NULL: what the mail lacks is "". A flawed letter has only headers. */
typedef struct {
    char *message_id; /* fit for a header */
    char *sender;     /* a valid address */
    char *subject;    /* a safe line */
    GStrv recipients;
    int64_t date; /* 0 if it has none */
    Author author;
    Flaw flaw;
    char *body;        /* quoted lines start with ">" */
    GStrv attachments; /* the text of each */
    char *unreadable;  /* the name of a document that might have held orders */
} ParsedMail;

/* Parses in a child process with little time and memory, so that no mail can bring the host down
 * through a library. Any bytes give a letter; it fails only if the system does. `size` is that of
 * the whole mail, of which `raw` may be just the head. `charset` (or NULL) is that of a text that
 * has no label and is not Unicode. */
ParsedMail *parsed_mail_read(GBytes *raw, size_t size, const char *charset, GError **error);
/* The same in this process. GMime must have been started. */
ParsedMail *parsed_mail_parse(GBytes *raw, const char *charset);

void parsed_mail_free(ParsedMail *parsed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParsedMail, parsed_mail_free)
