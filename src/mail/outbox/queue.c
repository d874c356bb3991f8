#include "mail/outbox/queue.h"

#include <sodium.h>
#include <string.h>

#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "render/text_layout.h"

enum { QUOTED_IDS_TRIED = 20, MESSAGE_ID_RANDOM_BYTES = 12, MESSAGE_ID_MAX_BYTES = 320 };
enum { STRANGERS_A_DAY = 50, ANSWERS_KEPT_DAYS = 30 };

const char *const enclosure_names[ENCLOSURE_COUNT] = {
    [ENCLOSE_NOTHING] = "nothing",
    [ENCLOSE_REPORT] = "report",
    [ENCLOSE_OPENING_REPORT] = "opening_report",
    [ENCLOSE_FULL_REPORT] = "full_report",
    [ENCLOSE_BLOCK] = "block",
    [ENCLOSE_RULES] = "rules",
    [ENCLOSE_BLOCK_AND_RULES] = "block_and_rules",
};

static const struct {
    const char *name;
    int daily;
} allowances[ALLOWANCE_COUNT] = {
    [ALLOWANCE_NOTICE] = {"notice", 3},
    [ALLOWANCE_ANSWER] = {"answer", 10},
    [ALLOWANCE_RECEIPT] = {"receipt", 100},
    [ALLOWANCE_STRANGER] = {"stranger", 10},
};

static char *account_of(Charge charge)
{
    if (charge.allowance == ALLOWANCE_UNLIMITED)
        return NULL;
    g_autofree char *holder = g_ascii_strdown(charge.email, -1);
    return g_strjoin(" ", allowances[charge.allowance].name, holder,
                     charge.matter ? charge.matter->key : NULL, NULL);
}

bool queue_allows(const MailContext *context, Charge charge)
{
    if (!charge.email)
        return false;
    if (charge.allowance == ALLOWANCE_STRANGER &&
        db_integer(
            context->db,
            "SELECT count(*) FROM mail_out WHERE account GLOB 'stranger *' AND queued_at > ?",
            DB_INT(context->now - DAY)) >= STRANGERS_A_DAY)
        return false;
    g_autofree char *account = account_of(charge);
    return !account ||
           db_integer(
               context->db, "SELECT count(*) FROM mail_out WHERE account = ? AND queued_at > ?",
               DB_TEXT(account), DB_INT(context->now - DAY)) < allowances[charge.allowance].daily;
}

/* Answers and receipts have an account. So have letters, which stay for their reader's page. The
 * last mail stays too, so that its number is not given again. */
void queue_prune(MailContext *context)
{
    db_run(context->db,
           "DELETE FROM mail_out WHERE account NOTNULL AND queued_at < ? AND topic != ?"
           " AND (state != 'queued' OR account NOT GLOB 'receipt *')"
           " AND id < (SELECT max(id) FROM mail_out)",
           DB_INT(context->now - (int64_t)ANSWERS_KEPT_DAYS * DAY),
           DB_TEXT(MAIL_SUBJECT_LETTER.key));
}

char *queue_new_message_id(const MailContext *context)
{
    uint8_t bits[MESSAGE_ID_RANDOM_BYTES];
    char random[2 * sizeof bits + 1];
    randombytes_buf(bits, sizeof bits);
    sodium_bin2hex(random, sizeof random, bits, sizeof bits);
    return g_strconcat(MESSAGE_ID_PREFIX, random,
                       strchr(mail_settings_sender(&context->settings), '@'), NULL);
}

void queue_add(MailContext *context, const QueuedMail *post)
{
    const Recipient *recipient = &post->recipient;
    Charge charge = post->charge;
    charge.email = charge.email ? charge.email : recipient->email;
    if (!recipient->email || !queue_allows(context, charge))
        return;
    g_autofree char *account = account_of(charge);
    g_autofree char *message_id = queue_new_message_id(context);
    g_autofree char *topic = phrase_text(recipient->language, post->subject);
    g_autofree char *subject = g_strdup_printf("[%s] %s", context->folder->setup.name, topic);
    db_run(
        context->db,
        "INSERT INTO mail_out (message_id, queued_at, recipient, seat, substitute, account,"
        " enclosure, run, in_reply_to, topic, subject, body, language, reply_to)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, coalesce(?, ''), ?, nullif(?, ''))",
        DB_TEXT(message_id), DB_INT(context->now), DB_TEXT(recipient->email),
        DB_INT(recipient->seat), DB_INT(recipient->substitute), DB_TEXT(account),
        DB_TEXT(enclosure_names[post->enclosure]), DB_INT(post->run), DB_TEXT(post->in_reply_to),
        DB_TEXT(post->subject->message->key), DB_TEXT(subject), DB_TEXT(post->body),
        DB_TEXT(language_codes[recipient->language]), DB_TEXT(post->reply_to));
}

/* The code is in no line that a vacation reply could send back as a request. */
void queue_code(MailContext *context, const Confirmation *asked, const Phrase *explanation,
                QueuedMail post)
{
    Password code = confirmations_add(context, asked);
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, asked->language, explanation);
    layout_paragraph(body, asked->language,
                     PHRASE(&REQUEST_CONFIRM_HOW, code.text, CONFIRMATION_DAYS));
    post.recipient = (Recipient){asked->email, asked->language, NO_SEAT, false};
    post.subject = PHRASE(&MAIL_SUBJECT_CONFIRM);
    post.body = body->str;
    queue_add(context, &post);
}

void queue_note(MailContext *context, Recipient recipient, const Message *subject,
                const Phrase *text)
{
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, recipient.language, text);
    queue_add(context,
              &(QueuedMail){.recipient = recipient, .subject = PHRASE(subject), .body = body->str});
}

void queue_follow_addresses(MailContext *context)
{
    db_run(context->db,
           "UPDATE mail_out SET recipient = email, refusals = 0, problem = NULL FROM players"
           " WHERE state = 'queued' AND NOT substitute AND players.seat = mail_out.seat"
           " AND recipient != email");
    /* An answer, which has an account, may go to the sender of a seat that has no address. */
    db_run(context->db,
           "UPDATE mail_out SET state = 'cancelled', problem = NULL"
           " WHERE state = 'queued' AND NOT substitute AND account IS NULL AND seat IN"
           " (SELECT seat FROM players WHERE email IS NULL OR controller != 'person')");
}

void queue_note_tried(MailContext *context, int64_t number)
{
    db_run(context->db, "UPDATE mail_out SET tried_at = ? WHERE id = ?", DB_INT(context->now),
           DB_INT(number));
}

void queue_note_done(MailContext *context, int64_t number, bool sent)
{
    db_run(context->db, "UPDATE mail_out SET state = ?, problem = NULL WHERE id = ?",
           DB_TEXT(sent ? "sent" : "cancelled"), DB_INT(number));
}

void queue_note_refused(MailContext *context, int64_t number, const char *problem, bool give_up)
{
    db_run(context->db,
           "UPDATE mail_out SET refusals = refusals + 1, problem = ?, state = ? WHERE id = ?",
           DB_TEXT(problem), DB_TEXT(give_up ? "failed" : "queued"), DB_INT(number));
}

void queue_cancel(MailContext *context, int32_t seat, bool substitute)
{
    db_run(context->db,
           "UPDATE mail_out SET state = 'cancelled', problem = NULL"
           " WHERE state = 'queued' AND seat = ? AND substitute = ?",
           DB_INT(seat), DB_INT(substitute));
}

/* A few refused addresses hold nobody up; a server that refuses them all does. */
bool queue_holds_reports(const MailContext *context)
{
    return db_integer(context->db,
                      "SELECT max(state = 'queued' AND refusals = 0)"
                      " OR (max(state = 'queued') AND NOT max(state = 'sent'))"
                      " FROM mail_out WHERE run > 0 AND run = ? AND enclosure = ?",
                      DB_INT(context->folder->latest.run),
                      DB_TEXT(enclosure_names[ENCLOSE_OPENING_REPORT]));
}

int64_t queue_find_quoted(const MailContext *context, GBytes *raw)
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
            db_integer(context->db, "SELECT id FROM mail_out WHERE message_id = ?", DB_TEXT(id));
        if (number > 0)
            return number;
    }
    return 0;
}

int32_t queue_note_bounce(MailContext *context, GBytes *bounce)
{
    int64_t number = queue_find_quoted(context, bounce);
    if (number == 0)
        return NO_SEAT;
    db_run(context->db, "UPDATE mail_out SET state = 'failed', problem = 'bounced' WHERE id = ?",
           DB_INT(number));
    return (int32_t)db_integer(context->db, "SELECT seat FROM mail_out WHERE id = ?",
                               DB_INT(number));
}
