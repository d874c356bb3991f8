#include "mail/parse/parsed_mail.h"

#include <string.h>

#include "base/text.h"
#include "mail/context/address.h"
#include "mail/context/gmime.h"
#include "mail/parse/author.h"
#include "mail/parse/parts.h"

enum { MESSAGE_ID_MAX_BYTES = 250, SUBJECT_MAX_BYTES = 1000 };

static GMimeMessage *parse_message(GBytes *raw)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(raw, &size);
    if (size == 0)
        return NULL;
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(bytes, size);
    g_autoptr(GMimeParser) parser = g_mime_parser_new_with_stream(stream);
    return g_mime_parser_construct_message(parser, NULL);
}

static void add_addresses(GStrvBuilder *found, InternetAddressList *list)
{
    for (int i = 0; i < internet_address_list_length(list); i++) {
        InternetAddress *item = internet_address_list_get_address(list, i);
        if (!INTERNET_ADDRESS_IS_MAILBOX(item))
            continue;
        const char *address = internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(item));
        if (address && g_str_is_ascii(address) && email_is_valid(address))
            g_strv_builder_add(found, address);
    }
}

static char *read_sender(GMimeMessage *message)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    add_addresses(found, g_mime_message_get_from(message));
    g_auto(GStrv) senders = g_strv_builder_end(found);
    return g_strdup(senders[0] ? senders[0] : "");
}

static GStrv read_recipients(GMimeMessage *message)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    add_addresses(found, g_mime_message_get_to(message));
    add_addresses(found, g_mime_message_get_cc(message));
    return g_strv_builder_end(found);
}

static char *read_message_id(GMimeMessage *message)
{
    const char *id = g_mime_message_get_message_id(message);
    if (!id || strlen(id) > MESSAGE_ID_MAX_BYTES)
        return g_strdup("");
    for (const char *letter = id; *letter; letter++)
        if (!g_ascii_isgraph(*letter) || strchr("<>\"\\()", *letter))
            return g_strdup("");
    return g_strdup(id);
}

static char *read_subject(GMimeMessage *message)
{
    const char *subject = g_mime_message_get_subject(message);
    if (!subject || strlen(subject) > SUBJECT_MAX_BYTES)
        return g_strdup("");
    g_autofree char *text = text_decode(subject, strlen(subject), NULL);
    return text_line(text);
}

/* A server's clock is surer than the writer's. Each server puts its stamp above the others. */
static int64_t read_date(GMimeMessage *message)
{
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    for (int i = g_mime_header_list_get_count(headers); i-- > 0;) {
        GMimeHeader *header = g_mime_header_list_get_header_at(headers, i);
        const char *stamp = g_ascii_strcasecmp(g_mime_header_get_name(header), "Received") == 0
                                ? strrchr(g_mime_header_get_value(header), ';')
                                : NULL;
        g_autoptr(GDateTime) received = stamp ? g_mime_utils_header_decode_date(stamp + 1) : NULL;
        if (received)
            return g_date_time_to_unix(received);
    }
    GDateTime *date = g_mime_message_get_date(message);
    return date ? g_date_time_to_unix(date) : 0;
}

ParsedMail *parsed_mail_parse(GBytes *raw, const char *charset)
{
    g_mime_init();
    g_autoptr(GMimeMessage) found = parse_message(raw);
    g_autoptr(GMimeMessage) message = found ? g_object_ref(found) : g_mime_message_new(FALSE);

    ParsedMail *parsed = g_new0(ParsedMail, 1);
    parsed->message_id = read_message_id(message);
    parsed->sender = read_sender(message);
    parsed->subject = read_subject(message);
    parsed->recipients = read_recipients(message);
    parsed->date = read_date(message);
    parsed->forged = fails_dmarc(message);
    parsed->author = author_of(message);
    parts_read(message, charset, parsed);
    if (!found)
        parsed->flaw = FLAW_NOT_MAIL;
    return parsed;
}

void parsed_mail_free(ParsedMail *parsed)
{
    g_free(parsed->message_id);
    g_free(parsed->sender);
    g_free(parsed->subject);
    g_strfreev(parsed->recipients);
    g_free(parsed->body);
    g_strfreev(parsed->attachments);
    g_strfreev(parsed->attachment_names);
    g_strfreev(parsed->attached_mails);
    g_free(parsed->unreadable);
    g_free(parsed);
}
