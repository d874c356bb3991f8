#include "mail/parse/author.h"

#include <stdbool.h>

typedef struct {
    const char *header;
    const char *pattern;
} Sign;

static const Sign failure_signs[] = {
    {"From", "(^|[<\\s\"])(mailer-daemon|postmaster)(@|>|\\s*$|\\s*<>|\\s+\\()"},
    {"X-Failed-Recipients", ""},
};

static const Sign machine_signs[] = {
    {"Return-Path", "^\\s*<\\s*>"},
    {"Content-Type", "^\\s*multipart/report"},
    {"Auto-Submitted", "^(?!\\s*no\\b)"},
    {"Precedence", "^\\s*(bulk|junk|list|auto_reply)\\b"},
    {"List-Id", ""},
    {"X-Autoreply", ""},
};

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_MULTILINE,
                                0);
}

static bool shows(GMimeMessage *message, const Sign *signs, size_t count)
{
    GMimeObject *part = g_mime_message_get_mime_part(message);
    for (size_t i = 0; i < count; i++) {
        const char *value = g_mime_object_get_header(GMIME_OBJECT(message), signs[i].header);
        if (!value && part)
            value = g_mime_object_get_header(part, signs[i].header);
        if (value && matches(signs[i].pattern, value))
            return true;
    }
    return false;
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
        return matches("^Action:\\s*failed", text) ? AUTHOR_BOUNCE : AUTHOR_MACHINE;
    }
    if (shows(message, failure_signs, G_N_ELEMENTS(failure_signs)))
        return AUTHOR_BOUNCE;
    return shows(message, machine_signs, G_N_ELEMENTS(machine_signs)) ? AUTHOR_MACHINE
                                                                      : AUTHOR_PERSON;
}
