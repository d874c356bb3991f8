#include "mail/inbox/intake.h"

#include <string.h>

#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "host/orders/order_owner.h"
#include "mail/context/address.h"
#include "mail/context/mail_players.h"
#include "mail/inbox/receipt.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"

enum { MEGABYTE = 1 << 20, MASKED_MIN_BYTES = 6 };

Trust intake_trust(const MailContext *context, const Block *block)
{
    int32_t seat = roster_find(context->folder->roster, block->id);
    if (seat == NO_SEAT || folder_player(context->folder, seat)->controller != CONTROLLER_PERSON)
        return TRUST_STRANGER;
    if (password_matches(folder_player(context->folder, seat)->password, block->password))
        return TRUST_PLAYER;
    const char *lent = substitute_of(context->folder, seat).password;
    return lent && password_matches(lent, block->password) ? TRUST_SUBSTITUTE : TRUST_STRANGER;
}

static bool open_check(Reply *reply, GError **error)
{
    if (reply->recipient.seat == NO_SEAT)
        return true;
    const LoadedState *loaded = mail_context_state(reply->context, reply->context->folder->latest,
                                                   WITHOUT_CHRONICLE, reply->recipient.seat, error);
    reply->check = loaded ? order_check_open(loaded, reply->recipient.seat) : NULL;
    return loaded != NULL;
}

/* Only a registered address hears that its mail was of no use. */
static void turn_away(Reply *reply, MailOutcome outcome, const Phrase *reason)
{
    reply->outcome = outcome;
    reply->reason = reason->message;
    if (reply->trust == TRUST_STRANGER)
        return;
    reply_say(reply, reason);
    reply_say(reply, PHRASE(&MAIL_NOTHING_CHANGED));
}

static void refuse_flawed(Reply *reply)
{
    static const Message *const reasons[] = {[FLAW_NOT_MAIL] = &MAIL_TOO_INTRICATE,
                                             [FLAW_TOO_LARGE] = &MAIL_TOO_LARGE,
                                             [FLAW_TOO_INTRICATE] = &MAIL_TOO_INTRICATE,
                                             [FLAW_TOO_MUCH_TEXT] = &MAIL_TOO_MUCH_TEXT};
    turn_away(reply, OUTCOME_UNREADABLE,
              PHRASE(reasons[reply->arrival->parsed->flaw], MAIL_MAX_BYTES / MEGABYTE));
}

static void refuse_blockless(Reply *reply)
{
    const char *yaml = reply->arrival->parsed->unreadable;
    turn_away(reply, reply->trust == TRUST_STRANGER ? OUTCOME_UNATTRIBUTED : OUTCOME_NO_ORDERS,
              *yaml ? PHRASE(&MAIL_UNREADABLE_FILE, yaml) : PHRASE(&MAIL_NO_BLOCK));
    if (reply->trust == TRUST_STRANGER)
        confirmation_remind(reply);
}

static bool serve_alone(Reply *reply, const Request *request, GError **error)
{
    const char *sender = reply->arrival->parsed->sender;
    if (reply->trust == TRUST_STRANGER) {
        if (!*sender || !request_admits_stranger(request, reply->context, sender)) {
            refuse_blockless(reply);
            return true;
        }
        reply->recipient.email = sender;
        if (game_speaks(reply->context->folder->game, request->language))
            reply->recipient.language = request->language;
    }
    reply->outcome = OUTCOME_REQUEST;
    if (!open_check(reply, error))
        return false;
    request_serve(request, reply);
    return true;
}

/* Guesses from elsewhere never lock out the registered address; forged ones from it do, until its
 * owner answers a code. */
static bool is_locked_out(const Reply *reply, Recipient owner)
{
    const MailContext *context = reply->context;
    bool from_owner = address_equal(owner.email, reply->arrival->parsed->sender);
    return mail_log_guesses(context, owner.seat, owner.email, from_owner) >= GUESSES_A_DAY &&
           !(from_owner && mail_players_trusted_until(context->db, owner.seat) > context->now);
}

static void serve_block(Reply *reply, Block *block)
{
    g_autoptr(GPtrArray) requests = requests_take(block);
    reply->outcome = OUTCOME_REQUEST;
    bool ours = order_owner_for_seat(reply->context->folder, block, reply->recipient.seat).status !=
                OWNER_OTHER_GAME;
    if (block->lines->len > 0 || requests->len == 0 || !ours)
        receipt_take_orders(reply, block);
    for (guint i = 0; ours && i < MIN(requests->len, REQUESTS_A_MAIL); i++)
        request_serve(requests->pdata[i], reply);
    if (requests->len > REQUESTS_A_MAIL)
        reply_refuse(reply, PHRASE(&REQUEST_TOO_MANY, REQUESTS_A_MAIL));
}

static bool admit(Reply *reply, int32_t seat, Trust trust, GError **error)
{
    const char *sender = reply->arrival->parsed->sender;
    reply->trust = trust;
    reply->recipient = trust == TRUST_PLAYER ? seat_recipient(reply->context, seat)
                                             : seat_substitute_recipient(reply->context, seat);
    if (is_locked_out(reply, reply->recipient)) {
        reply->outcome = OUTCOME_LOCKED_OUT;
        confirmation_offer_unlock(reply);
        return true;
    }
    if (!reply->recipient.email && *sender)
        reply->recipient.email = sender;
    if (!open_check(reply, error))
        return false;
    serve_block(reply, reply->arrival->block);
    return true;
}

/* `*seat` becomes the one that the mail concerns. */
static bool deal_with_person(Reply *reply, int32_t *seat, GError **error)
{
    const Block *block = reply->arrival->block;
    Trust trust = block ? intake_trust(reply->context, block) : TRUST_STRANGER;
    int32_t named = block ? roster_find(reply->context->folder->roster, block->id) : NO_SEAT;
    /* An unclosed block that names no player is likely a sentence of some quoted text. */
    bool has_orders = block && block->lines->len > 0 && (block->closed || named != NO_SEAT);
    g_autoptr(Request) request = has_orders ? NULL : request_of_mail(reply->arrival->parsed);
    if (request)
        return serve_alone(reply, request, error);
    if (!block) {
        refuse_blockless(reply);
        return true;
    }
    *seat = named;
    if (trust != TRUST_STRANGER)
        return admit(reply, *seat, trust, error);
    /* One answer for a wrong id and a wrong password: neither tells who else is playing. */
    turn_away(reply, *seat == NO_SEAT ? OUTCOME_UNATTRIBUTED : OUTCOME_WRONG_PASSWORD,
              PHRASE(&MAIL_WRONG_PASSWORD));
    return true;
}

static LoggedMail log_entry(const Reply *reply, int32_t seat)
{
    const Arrival *arrival = reply->arrival;
    const ParsedMail *parsed = arrival->parsed;
    return (LoggedMail){arrival->raw,    arrival->hash, parsed->message_id, parsed->sender,
                        parsed->subject, seat,          reply->outcome,     reply->reason};
}

static bool deal_with(Reply *reply, int32_t *seat, GError **error)
{
    MailContext *context = reply->context;
    const ParsedMail *parsed = reply->arrival->parsed;
    LoggedMail entry = log_entry(reply, *seat);
    if (parsed->author == AUTHOR_BOUNCE) {
        reply->outcome = OUTCOME_BOUNCE;
        *seat = queue_note_bounce(context, reply->arrival->raw);
    } else if (parsed->author == AUTHOR_MACHINE ||
               address_equal(parsed->sender, context->settings.address)) {
        reply->outcome = OUTCOME_AUTOMATIC;
    } else if (mail_log_holds_copy(context, &entry)) {
        reply->outcome = OUTCOME_DUPLICATE;
    } else if (parsed->flaw != FLAW_NONE) {
        refuse_flawed(reply);
    } else {
        return deal_with_person(reply, seat, error);
    }
    return true;
}

/* A refused line is echoed as typed, and may hold the password. */
static void mask_password(Reply *reply)
{
    const Block *block = reply->arrival->block;
    if (block && strlen(block->password) >= MASKED_MIN_BYTES)
        g_string_replace(reply->answer, block->password, "…", 0);
}

static const Message *subject_of(const Reply *reply)
{
    if (reply->outcome == OUTCOME_ORDERS)
        return reply->none_valid ? &MAIL_SUBJECT_NONE_VALID : &MAIL_SUBJECT_RECEIPT;
    return reply->outcome == OUTCOME_REQUEST ? &MAIL_SUBJECT_ANSWER : &MAIL_SUBJECT_REFUSAL;
}

static void send_answer(Reply *reply)
{
    if (reply->answer->len == 0)
        return;
    mask_password(reply);
    QueuedMail post = {.subject = PHRASE(subject_of(reply)), .body = reply->answer->str};
    reply_post(reply, post);
    if (reply->trust == TRUST_SUBSTITUTE) {
        reply->recipient = seat_recipient(reply->context, reply->recipient.seat);
        reply_post(reply, post);
    }
}

bool intake_take(MailContext *context, Arrival *arrival, GError **error)
{
    if (mail_log_holds(context, arrival->hash))
        return true;
    g_autoptr(GString) answer = g_string_new("");
    Reply reply = {.context = context, .arrival = arrival, .answer = answer};
    reply.recipient = seat_recipient_at(context, arrival->parsed->sender);
    reply.trust = reply.recipient.seat == NO_SEAT ? TRUST_STRANGER : TRUST_ADDRESS;

    int32_t seat = reply.recipient.seat;
    bool done = deal_with(&reply, &seat, error);
    g_clear_pointer(&reply.check, order_check_free);
    if (done) {
        send_answer(&reply);
        LoggedMail entry = log_entry(&reply, seat);
        mail_log_add(context, &entry);
    }
    return done && db_ok(context->db, error);
}
