/* Writing a mail. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const char *subtype; /* of text/ */
    const char *text;
} Attachment;

enum { DRAFT_MAX_ATTACHMENTS = 4 };

/* Addresses are valid and ids are fit for a header; the name and the subject may be any text. */
typedef struct {
    const char *from_name;
    const char *from;
    const char *to;
    const char *subject;
    const char *message_id;
    const char *in_reply_to; /* or NULL */
    const char *reply_to;    /* or NULL */
    int64_t date;
    const char *body;
    Attachment attachments[DRAFT_MAX_ATTACHMENTS]; /* those that have a text */
} MailDraft;

/* In 7 bits, with CRLF line ends, and marked as automatic. */
GBytes *compose(const MailDraft *draft);
