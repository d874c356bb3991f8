#include "mail/parse/arrival.h"

#include <string.h>

#include "base/array.h"
#include "host/orders/extract.h"
#include "host/schedule/schedule.h"

enum { LONGEST_TRIP = 2 * DAY };

static void hash_texts(GChecksum *sum, char *const *texts)
{
    for (; *texts; texts++)
        g_checksum_update(sum, (const guchar *)*texts, (gssize)strlen(*texts) + 1);
}

static char *text_hash_of(const ParsedMail *parsed)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    hash_texts(sum, (char *const[]){parsed->subject, parsed->body, NULL});
    hash_texts(sum, parsed->attachments);
    hash_texts(sum, parsed->attached_mails);
    return g_strdup(g_checksum_get_string(sum));
}

char *arrival_hash(GBytes *raw)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, raw);
}

Arrival *arrival_new(GBytes *raw, ParsedMail *parsed, int64_t arrived)
{
    Arrival *arrival = g_new(Arrival, 1);
    *arrival = (Arrival){.raw = g_bytes_ref(raw),
                         .hash = arrival_hash(raw),
                         .text_hash = text_hash_of(parsed),
                         .arrived = arrived,
                         .parsed = parsed};
    return arrival;
}

void arrival_free(Arrival *arrival)
{
    g_bytes_unref(arrival->raw);
    g_free(arrival->hash);
    g_free(arrival->text_hash);
    parsed_mail_free(arrival->parsed);
    g_free(arrival);
}

int64_t arrival_sent_at(const Arrival *arrival, int64_t now)
{
    int64_t arrived = MIN(arrival->arrived, now);
    int64_t date = arrival->parsed->date;
    return date <= arrived && date >= arrived - LONGEST_TRIP ? date : arrived;
}

/* A forward brings the original's files with it; a reply does not. */
static bool is_forward(const ParsedMail *parsed)
{
    return *parsed->attachments &&
           g_regex_match_simple("^\\W*(fwd?|tr|wg|пересл\\w*)\\s*:", parsed->subject,
                                G_REGEX_CASELESS, 0);
}

GArray *arrival_blocks(const Arrival *arrival, const Folder *folder)
{
    const ParsedMail *parsed = arrival->parsed;
    g_autoptr(GArray) texts = ARRAY_OF(OrderText);
    bool forward = is_forward(parsed);
    for (size_t i = 0; parsed->attachments[i] && parsed->attachment_names[i]; i++)
        g_array_append_vals(
            texts, &(OrderText){parsed->attachments[i], parsed->attachment_names[i], forward}, 1);
    g_array_append_vals(texts, &(OrderText){.text = parsed->body}, 1);
    for (char **mail = parsed->attached_mails; *mail; mail++)
        g_array_append_vals(texts, &(OrderText){*mail, "message/rfc822", true}, 1);
    GArray *found = extract_blocks(folder, ITEMS(OrderText, texts), texts->len);
    identify_blocks(folder, found, (Sender){.source = SOURCE_MAIL, .seat = NO_SEAT});
    return found;
}
