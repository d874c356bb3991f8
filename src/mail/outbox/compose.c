#include "mail/outbox/compose.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "mail/context/gmime.h"

/* Not g_mime_text_part_set_text, which would turn French into Latin-1. */
static GMimeObject *text_part(const char *subtype, const char *text, GMimeContentEncoding encoding)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(text, strlen(text));
    g_autoptr(GMimeDataWrapper) content =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    GMimePart *part = g_mime_part_new_with_type("text", subtype);
    g_mime_object_set_content_type_parameter(GMIME_OBJECT(part), "charset", "utf-8");
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, encoding);
    return GMIME_OBJECT(part);
}

static GMimeObject *compose_content(const MailDraft *draft)
{
    g_autoptr(GMimeObject) body =
        text_part("plain", draft->body, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_autoptr(GMimeMultipart) mixed = g_mime_multipart_new_with_subtype("mixed");
    g_mime_multipart_add(mixed, body);
    EACH_IN (const Attachment, attachment, draft->attachments, DRAFT_MAX_ATTACHMENTS) {
        if (!attachment->text)
            continue;
        g_autoptr(GMimeObject) part =
            text_part(attachment->subtype, attachment->text, GMIME_CONTENT_ENCODING_BASE64);
        g_mime_part_set_filename(GMIME_PART(part), attachment->name);
        g_mime_multipart_add(mixed, part);
    }
    return g_object_ref(g_mime_multipart_get_count(mixed) > 1 ? GMIME_OBJECT(mixed) : body);
}

static void set_automatic(GMimeObject *message, const char *in_reply_to)
{
    g_mime_object_set_header(message, "Auto-Submitted",
                             in_reply_to ? "auto-replied" : "auto-generated", NULL);
    g_mime_object_set_header(message, "X-Auto-Response-Suppress", "All", NULL);
    if (in_reply_to) {
        g_autofree char *reference = g_strdup_printf("<%s>", in_reply_to);
        g_mime_object_set_header(message, "In-Reply-To", reference, NULL);
        g_mime_object_set_header(message, "References", reference, NULL);
    }
}

/* GMime would decode "=?...?=" in a text that it is given, line breaks and all. */
static char *header_text(const char *text)
{
    g_autofree char *line = text_line(text);
    GString *plain = g_string_new(line);
    g_string_replace(plain, "=?", "= ?", 0);
    return g_string_free(plain, FALSE);
}

static GBytes *serialize(GMimeMessage *message)
{
    GMimeFormatOptions *format = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(format, GMIME_NEWLINE_FORMAT_DOS);
    char *text = g_mime_object_to_string(GMIME_OBJECT(message), format);
    g_mime_format_options_free(format);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *compose(const MailDraft *draft)
{
    g_mime_init();
    g_autoptr(GMimeMessage) message = g_mime_message_new(TRUE);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(draft->date);
    g_autoptr(GMimeObject) content = compose_content(draft);
    g_autofree char *name = header_text(draft->from_name);
    g_autofree char *subject = header_text(draft->subject);

    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, name, draft->from);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, draft->to);
    if (draft->reply_to)
        g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_REPLY_TO, NULL, draft->reply_to);
    g_mime_message_set_subject(message, subject, "utf-8");
    g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(message, draft->message_id);
    set_automatic(GMIME_OBJECT(message), draft->in_reply_to);
    g_mime_message_set_mime_part(message, content);
    return serialize(message);
}
