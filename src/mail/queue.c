#include "mail/queue.h"

#include <sodium.h>
#include <string.h>

enum { QUOTED_IDS_TRIED = 20, MESSAGE_ID_RANDOM_BYTES = 12, MESSAGE_ID_MAX_BYTES = 320 };

const char *const enclosure_names[ENCLOSURE_COUNT] = {
    [ENCLOSE_NOTHING] = "nothing",
    [ENCLOSE_REPORT] = "report",
    [ENCLOSE_OPENING_REPORT] = "opening_report",
    [ENCLOSE_BLOCK] = "block",
    [ENCLOSE_RULES] = "rules",
    [ENCLOSE_BLOCK_AND_RULES] = "block_and_rules",
};

static const struct {
    const char *name;
    int daily;
} allowances[ALLOWANCE_COUNT] = {
    [ALLOWANCE_NOTICE] = {"notice", 5},
    [ALLOWANCE_ANSWER] = {"answer", 20},
    [ALLOWANCE_RECEIPT] = {"receipt", 100},
};

static char *account_of(Allowance allowance, const char *email)
{
    if (allowance == ALLOWANCE_UNLIMITED)
        return NULL;
    g_autofree char *holder = g_ascii_strdown(email, -1);
    return g_strconcat(allowances[allowance].name, " ", holder, NULL);
}

bool queue_allows(const Office *office, Allowance allowance, const char *email)
{
    if (!email)
        return false;
    g_autofree char *account = account_of(allowance, email);
    return !account ||
           db_integer(office->db,
                      "SELECT count(*) FROM mail_out WHERE account = ? AND queued_at > ?",
                      DB_TEXT(account), DB_INT(office->now - DAY)) < allowances[allowance].daily;
}

char *queue_new_message_id(const Office *office)
{
    uint8_t bits[MESSAGE_ID_RANDOM_BYTES];
    char random[2 * sizeof bits + 1];
    randombytes_buf(bits, sizeof bits);
    sodium_bin2hex(random, sizeof random, bits, sizeof bits);
    return g_strconcat(MESSAGE_ID_PREFIX, random,
                       strchr(mail_settings_sender(&office->settings), '@'), NULL);
}

void queue_add(Office *office, const Post *post)
{
    const Reader *reader = &post->reader;
    const char *payer = post->charged_to ? post->charged_to : reader->email;
    if (!reader->email || !queue_allows(office, post->allowance, payer))
        return;

    g_autofree char *account = account_of(post->allowance, payer);
    g_autofree char *message_id = queue_new_message_id(office);
    g_autofree char *topic = phrase_text(reader->language, post->subject);
    g_autofree char *subject = g_strdup_printf("[%s] %s", office->folder->setup.name, topic);
    db_run(office->db,
           "INSERT INTO mail_out (message_id, queued_at, recipient, seat, substitute, account,"
           " enclosure, run, in_reply_to, topic, subject, body, language)"
           " VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, coalesce(?, ''), ?)",
           DB_TEXT(message_id), DB_INT(office->now), DB_TEXT(reader->email), DB_INT(reader->seat),
           DB_INT(reader->substitute), DB_TEXT(account), DB_TEXT(enclosure_names[post->enclosure]),
           DB_INT(post->run), DB_TEXT(post->in_reply_to), DB_TEXT(post->subject->message->key),
           DB_TEXT(subject), DB_TEXT(post->body), DB_TEXT(language_codes[reader->language]));
}

void queue_note(Office *office, Reader reader, const Message *subject, const Phrase *text)
{
    g_autoptr(GString) body = g_string_new("");
    paragraph(body, reader.language, text);
    queue_add(office, &(Post){.reader = reader, .subject = PHRASE(subject), .body = body->str});
}

void queue_follow_addresses(Office *office)
{
    db_run(office->db,
           "UPDATE mail_out SET recipient = email, refusals = 0, problem = NULL FROM players"
           " WHERE state = 'queued' AND NOT substitute AND players.seat = mail_out.seat"
           " AND recipient != email");
    /* An answer, which has an account, may go to the sender of a seat that has no address. */
    db_run(office->db, "UPDATE mail_out SET state = 'cancelled', problem = NULL"
                       " WHERE state = 'queued' AND NOT substitute AND account IS NULL AND seat IN"
                       " (SELECT seat FROM players WHERE email IS NULL OR controller != 'person')");
}

void queue_cancel(Office *office, int32_t seat, bool substitute)
{
    db_run(office->db,
           "UPDATE mail_out SET state = 'cancelled', problem = NULL"
           " WHERE state = 'queued' AND seat = ? AND substitute = ?",
           DB_INT(seat), DB_INT(substitute));
}

/* A few refused addresses hold nobody up; a server that refuses them all does. */
bool queue_holds_reports(const Office *office)
{
    return db_integer(office->db,
                      "SELECT max(state = 'queued' AND refusals = 0)"
                      " OR (max(state = 'queued') AND NOT max(state = 'sent'))"
                      " FROM mail_out WHERE run > 0 AND run = ? AND enclosure = ?",
                      DB_INT(office->folder->latest.run),
                      DB_TEXT(enclosure_names[ENCLOSE_OPENING_REPORT]));
}

int64_t queue_find_quoted(const Office *office, GBytes *raw)
{
    static const char opening[] = "<" MESSAGE_ID_PREFIX;
    size_t size = 0;
    const char *at = g_bytes_get_data(raw, &size);
    for (int tries = 0; tries < QUOTED_IDS_TRIED && size > 0; tries++) {
        const char *found = memmem(at, size, opening, strlen(opening));
        if (!found)
            break;
        size -= (size_t)(found + 1 - at);
        at = found + 1;
        g_autofree char *id = g_strndup(at, MIN(size, MESSAGE_ID_MAX_BYTES));
        id[strcspn(id, ">")] = '\0';
        int64_t number =
            db_integer(office->db, "SELECT id FROM mail_out WHERE message_id = ?", DB_TEXT(id));
        if (number > 0)
            return number;
    }
    return 0;
}

int32_t queue_note_bounce(Office *office, GBytes *bounce)
{
    int64_t number = queue_find_quoted(office, bounce);
    if (number == 0)
        return NO_SEAT;
    db_run(office->db, "UPDATE mail_out SET state = 'failed', problem = 'bounced' WHERE id = ?",
           DB_INT(number));
    return (int32_t)db_integer(office->db, "SELECT seat FROM mail_out WHERE id = ?",
                               DB_INT(number));
}
