#include "mail/parse/author.h"

#include <stdbool.h>

typedef struct {
    const char *header;
    const char *pattern;
    Author author;
} Sign;

#define SENDER(name) "(^|[<\\s\"])" name "(@|>|\\s*$|\\s*<>|\\s+\\()"

/* The first that a mail shows decides. */
static const Sign signs[] = {
    {"From", SENDER("mailer-daemon"), AUTHOR_BOUNCE},
    {"X-Failed-Recipients", "", AUTHOR_BOUNCE},
    {"Auto-Submitted", "^\\s*auto-replied", AUTHOR_AUTO_REPLY},
    {"X-Apple-Action", "^\\s*vacation", AUTHOR_AUTO_REPLY},
    {"X-Autoreply", "", AUTHOR_AUTO_REPLY},
    {"Precedence", "^\\s*auto_reply", AUTHOR_AUTO_REPLY},
    {"Content-Type", "^\\s*multipart/report", AUTHOR_AUTO_REPLY},
    {"Return-Path", "^\\s*<\\s*>", AUTHOR_AUTO_REPLY},
    {"Auto-Submitted", "^(?!\\s*no\\b)", AUTHOR_MACHINE},
    {"Precedence", "^\\s*(bulk|junk|list)\\b", AUTHOR_MACHINE},
    {"List-Id", "", AUTHOR_MACHINE},
};

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_MULTILINE,
                                0);
}

static bool shows(GMimeMessage *message, const char *header, const char *pattern)
{
    GMimeObject *part = g_mime_message_get_mime_part(message);
    const char *value = g_mime_object_get_header(GMIME_OBJECT(message), header);
    if (!value && part)
        value = g_mime_object_get_header(part, header);
    return value && matches(pattern, value);
}

static Author author_by_signs(GMimeMessage *message)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (shows(message, signs[i].header, signs[i].pattern))
            return signs[i].author;
    return AUTHOR_PERSON;
}

/* The part of a delivery report that says whether the mail failed or is only late, or NULL. */
static GMimeObject *delivery_status(GMimeMessage *message)
{
    GMimeObject *top = g_mime_message_get_mime_part(message);
    int count = GMIME_IS_MULTIPART(top) ? g_mime_multipart_get_count(GMIME_MULTIPART(top)) : 0;
    for (int i = 0; i < count; i++) {
        GMimeObject *part = g_mime_multipart_get_part(GMIME_MULTIPART(top), i);
        if (g_mime_content_type_is_type(g_mime_object_get_content_type(part), "message",
                                        "delivery-status"))
            return part;
    }
    return NULL;
}

Author author_of(GMimeMessage *message)
{
    GMimeObject *status = delivery_status(message);
    if (status) {
        g_autofree char *text = g_mime_object_to_string(status, NULL);
        return matches("^Action:\\s*failed", text) ? AUTHOR_BOUNCE : AUTHOR_AUTO_REPLY;
    }
    Author author = author_by_signs(message);
    if (!shows(message, "From", SENDER("postmaster")))
        return author;
    return author >= AUTHOR_AUTO_REPLY ? AUTHOR_BOUNCE : AUTHOR_POSTMASTER;
}

/* The topmost header is that of the mailbox's own server. */
bool fails_dmarc(GMimeMessage *message)
{
    return shows(message, "Authentication-Results", "\\bdmarc\\s*=\\s*fail\\b");
}
