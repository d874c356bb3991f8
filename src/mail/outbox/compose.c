#include "mail/outbox/compose.h"

#include <string.h>

#include "base/array.h"
#include "base/mime.h"
#include "base/text.h"

/* Not g_mime_text_part_set_text, which would turn French into Latin-1. */
static GMimeObject *text_part(const char *subtype, const char *text, GMimeContentEncoding encoding)
{
    g_autoptr(GMimeStream) stream = gmime()->stream_mem_new_with_buffer(text, strlen(text));
    g_autoptr(GMimeDataWrapper) content =
        gmime()->data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    GMimePart *part = gmime()->part_new_with_type("text", subtype);
    gmime()->object_set_content_type_parameter(GMIME_OBJECT(part), "charset", "utf-8");
    gmime()->part_set_content(part, content);
    gmime()->part_set_content_encoding(part, encoding);
    return GMIME_OBJECT(part);
}

static GMimeObject *compose_content(const MailDraft *draft)
{
    g_autoptr(GMimeObject) body =
        text_part("plain", draft->body, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_autoptr(GMimeMultipart) mixed = gmime()->multipart_new_with_subtype("mixed");
    gmime()->multipart_add(mixed, body);
    EACH_IN (const Attachment, attachment, draft->attachments, DRAFT_MAX_ATTACHMENTS) {
        if (!attachment->text)
            continue;
        g_autoptr(GMimeObject) part =
            text_part(attachment->subtype, attachment->text, GMIME_CONTENT_ENCODING_BASE64);
        gmime()->part_set_filename(GMIME_PART(part), attachment->name);
        gmime()->multipart_add(mixed, part);
    }
    return gmime()->object_ref(gmime()->multipart_get_count(mixed) > 1 ? GMIME_OBJECT(mixed)
                                                                       : body);
}

static void set_automatic(GMimeObject *message, const char *in_reply_to)
{
    gmime()->object_set_header(message, "Auto-Submitted",
                               in_reply_to ? "auto-replied" : "auto-generated", NULL);
    gmime()->object_set_header(message, "X-Auto-Response-Suppress", "All", NULL);
    if (in_reply_to) {
        g_autofree char *reference = g_strdup_printf("<%s>", in_reply_to);
        gmime()->object_set_header(message, "In-Reply-To", reference, NULL);
        gmime()->object_set_header(message, "References", reference, NULL);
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
    GMimeFormatOptions *format = gmime()->format_options_new();
    gmime()->format_options_set_newline_format(format, GMIME_NEWLINE_FORMAT_DOS);
    char *text = gmime()->object_to_string(GMIME_OBJECT(message), format);
    gmime()->format_options_free(format);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *compose(const MailDraft *draft)
{
    g_autoptr(GMimeMessage) message = gmime()->message_new(TRUE);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(draft->date);
    g_autoptr(GMimeObject) content = compose_content(draft);
    g_autofree char *name = header_text(draft->from_name);
    g_autofree char *subject = header_text(draft->subject);

    gmime()->message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, name, draft->from);
    gmime()->message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, draft->to);
    gmime()->message_set_subject(message, subject, "utf-8");
    gmime()->message_set_date(message, date);
    gmime()->message_set_message_id(message, draft->message_id);
    set_automatic(GMIME_OBJECT(message), draft->in_reply_to);
    gmime()->message_set_mime_part(message, content);
    return serialize(message);
}
