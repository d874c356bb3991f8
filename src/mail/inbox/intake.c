#include "mail/inbox/intake.h"

#include <string.h>

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/mail.h"
#include "mail/context/address.h"
#include "mail/context/daily_counts.h"
#include "mail/inbox/mailed_block.h"
#include "mail/inbox/own_words.h"
#include "mail/inbox/reread_mail.h"
#include "mail/outbox/master.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"
#include "mail/requests/to_master.h"

enum { MEGABYTE = 1 << 20 };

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
    const ParsedMail *parsed = reply->arrival->parsed;
    const Message *reason = parsed->flaw == FLAW_TOO_LARGE       ? &MAIL_TOO_LARGE
                            : parsed->flaw == FLAW_TOO_MUCH_TEXT ? &MAIL_TOO_MUCH_TEXT
                                                                 : &MAIL_TOO_INTRICATE;
    turn_away(reply, OUTCOME_UNREADABLE, PHRASE(reason, MAIL_MAX_BYTES / MEGABYTE));
    if (parsed->flaw == FLAW_FATAL)
        master_tell(reply->context, &MAIL_SUBJECT_ALERT,
                    PHRASE(&MAIL_MASTER_SET_ASIDE, parsed->sender, parsed->subject));
}

static void refuse_blockless(Reply *reply)
{
    const char *part = reply->arrival->parsed->unreadable;
    turn_away(reply, reply->trust == TRUST_STRANGER ? OUTCOME_UNATTRIBUTED : OUTCOME_NO_ORDERS,
              *part ? PHRASE(&MAIL_UNREADABLE_FILE, part) : PHRASE(&MAIL_NO_BLOCK));
    if (reply->trust == TRUST_STRANGER)
        confirmation_remind(reply);
}

static bool serve_alone(Reply *reply, const Request *request, GError **error)
{
    const char *sender = reply->arrival->parsed->sender;
    if (reply->arrival->reread) {
        reply->outcome = OUTCOME_DUPLICATE;
        return true;
    }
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

static void answer_as_seat(Reply *reply, OrderOwner owner)
{
    reply->trust = owner.substitute ? TRUST_SUBSTITUTE : TRUST_PLAYER;
    reply->recipient = owner.substitute ? seat_substitute_recipient(reply->context, owner.seat)
                                        : seat_recipient(reply->context, owner.seat);
}

/* After many wrong passwords, a right one from elsewhere may be the lucky guess. */
static bool needs_confirming(const Reply *reply)
{
    const ParsedMail *parsed = reply->arrival->parsed;
    return reply->recipient.email &&
           (parsed->forged || !address_equal(reply->recipient.email, parsed->sender)) &&
           daily_count(reply->context, reply->recipient.seat, DAILY_WRONG_PASSWORDS) >=
               GUESSES_A_DAY;
}

static bool take_block(Reply *reply, const GArray *found, const FoundBlock *block, GError **error)
{
    if (!open_check(reply, error))
        return false;
    mailed_block_take(reply, found, block);
    return true;
}

static bool admit(Reply *reply, const GArray *found, const FoundBlock *block, GError **error)
{
    const char *sender = reply->arrival->parsed->sender;
    answer_as_seat(reply, block->owner);
    if (found_block_is_live(block) && needs_confirming(reply)) {
        reply->outcome = OUTCOME_UNCONFIRMED;
        confirmation_ask_for_orders(reply);
        return true;
    }
    if (!reply->recipient.email && *sender)
        reply->recipient.email = sender;
    return take_block(reply, found, block, error);
}

/* Otherwise the mail may be a request, above a template or some text that it quotes. */
static bool is_meant_as_orders(const FoundBlock *found)
{
    const Block *block = found->block;
    return !block_is_blank(block) &&
           (found_block_is_live(found) ||
            (!block->returned && (block->closed || found->owner.seat != NO_SEAT)));
}

static bool deal_with_person(Reply *reply, const GArray *found, LoggedMail *entry, GError **error)
{
    const FoundBlock *best = found_blocks_best(found);
    bool proven = best && best->owner.proven;
    bool may_ask =
        !(best && is_meant_as_orders(best)) && !(proven && reply->trust == TRUST_STRANGER);
    g_autoptr(Request) request =
        may_ask ? request_of_mail(reply->arrival->parsed, reply->context->folder) : NULL;
    if (request)
        return serve_alone(reply, request, error);
    if (proven) {
        entry->seat = best->owner.seat;
        entry->block = best->block->fingerprint;
        entry->keeping = KEEP_WHOLE_MAIL;
        return admit(reply, found, best, error);
    }
    if (!best || best->block->quoted) {
        refuse_blockless(reply);
        return true;
    }
    /* One answer for a wrong id and a wrong password: neither tells who else is playing. */
    turn_away(reply, best->owner.seat == NO_SEAT ? OUTCOME_UNATTRIBUTED : OUTCOME_WRONG_PASSWORD,
              PHRASE(&MAIL_WRONG_PASSWORD));
    return true;
}

/* Not any stranger's mail, which is mostly spam. */
static bool is_newcomers_question(const Reply *reply, const char *words)
{
    const ParsedMail *parsed = reply->arrival->parsed;
    return *parsed->sender && (strchr(words, '?') || strchr(parsed->subject, '?')) &&
           !address_equal(parsed->sender, reply->context->settings.master);
}

/* Words that are all that the mail has to say take the place of its refusal. */
static void pass_words_on(Reply *reply, const GArray *found)
{
    g_autofree char *words = own_words_of(reply, found);
    bool stranger = reply->trust == TRUST_STRANGER;
    bool alone = reply->reason == &MAIL_NO_BLOCK && found->len == 0;
    if (!*words || (stranger && !is_newcomers_question(reply, words)) ||
        (!alone && !own_words_are_more_than_greeting(reply, words)))
        return;
    size_t refusal = alone ? reply->answer->len : 0;
    if (stranger)
        reply->recipient.email = reply->arrival->parsed->sender;
    if (!pass_to_master(reply, words) || !alone)
        return;
    g_string_erase(reply->answer, 0, (gssize)(refusal ? refusal + 1 : 0));
    reply->outcome = OUTCOME_TO_MASTER;
    reply->reason = NULL;
    if (!stranger)
        reply_say(reply, PHRASE(&CLUB_NO_ORDERS_IN_IT));
}

/* A mail that looks like a machine's is a person's if it has a right password, unless that is only
 * our own ready block on its way back. */
static Author author_by_password(const Reply *reply, const GArray *found)
{
    const ParsedMail *parsed = reply->arrival->parsed;
    if (parsed->author >= AUTHOR_AUTO_REPLY)
        return parsed->author;
    if (g_str_has_prefix(parsed->message_id, MESSAGE_ID_PREFIX))
        return AUTHOR_AUTO_REPLY;
    const FoundBlock *best = found_blocks_best(found);
    if (best && best->owner.proven && (best->block->lines->len > 0 || !best->block->returned))
        return AUTHOR_PERSON;
    if (parsed->author == AUTHOR_POSTMASTER)
        return AUTHOR_BOUNCE;
    return address_equal(parsed->sender, reply->context->settings.address) ? AUTHOR_MACHINE
                                                                           : parsed->author;
}

static bool deal_with(Reply *reply, const GArray *found, LoggedMail *entry, GError **error)
{
    MailContext *context = reply->context;
    EACH (const FoundBlock, item, found)
        if (item->owner.status == OWNER_WRONG_PASSWORD)
            daily_count_add(context, item->owner.seat, DAILY_WRONG_PASSWORDS, 1);
    Author author = author_by_password(reply, found);
    if (author == AUTHOR_BOUNCE) {
        reply->outcome = OUTCOME_BOUNCE;
        entry->seat = queue_note_bounce(context, reply->arrival->raw);
    } else if (author != AUTHOR_PERSON) {
        reply->outcome = OUTCOME_AUTOMATIC;
    } else if (mail_log_holds_copy(context, entry)) {
        reply->outcome = OUTCOME_DUPLICATE;
    } else if (reply->arrival->parsed->flaw != FLAW_NONE) {
        refuse_flawed(reply);
    } else {
        if (!deal_with_person(reply, found, entry, error))
            return false;
        if (!reply->arrival->reread)
            pass_words_on(reply, found);
    }
    return true;
}

static const Message *subject_of(const Reply *reply)
{
    if (reply->outcome == OUTCOME_ORDERS)
        return reply->none_valid ? &MAIL_SUBJECT_NONE_VALID : &MAIL_SUBJECT_RECEIPT;
    if (reply->outcome == OUTCOME_TO_MASTER)
        return &CLUB_SUBJECT_PASSED_ON;
    return reply->outcome == OUTCOME_REQUEST ? &MAIL_SUBJECT_ANSWER : &MAIL_SUBJECT_REFUSAL;
}

static void send_answer(Reply *reply)
{
    g_clear_pointer(&reply->check, order_check_free);
    if (reply->answer->len == 0)
        return;
    QueuedMail post = {.subject = PHRASE(subject_of(reply)), .body = reply->answer->str};
    reply_post(reply, post);
    if (reply->trust == TRUST_SUBSTITUTE) {
        reply->recipient = seat_recipient(reply->context, reply->recipient.seat);
        reply_post(reply, post);
    }
}

/* The orders count as of when they were sent, and for the turn that they were sent for. */
static bool take_confirmed(MailContext *context, const Confirmation *confirmed,
                           const GPtrArray *games, GError **error)
{
    g_autoptr(RereadMail) mail =
        reread_mail(context, mail_log_number(context, confirmed->mail), error);
    if (!mail || !mail->block)
        return mail != NULL;
    mail->arrival->games = games;
    if (mail->block->block->turn == BLOCK_NO_TURN)
        mail->block->block->turn = confirmed->last_turn;
    identify_blocks(context->folder, mail->found, (Sender){.source = SOURCE_MAIL, .seat = NO_SEAT});
    g_autoptr(GString) answer = g_string_new("");
    Reply reply = {.context = context, .arrival = mail->arrival, .answer = answer};
    answer_as_seat(&reply, mail->block->owner);
    bool done = take_block(&reply, mail->found, mail->block, error);
    send_answer(&reply);
    return done;
}

bool intake_take(MailContext *context, const Arrival *arrival, GError **error)
{
    if (mail_log_number(context, arrival->hash) > 0)
        return true;
    const ParsedMail *parsed = arrival->parsed;
    g_autoptr(GString) answer = g_string_new("");
    Reply reply = {.context = context, .arrival = arrival, .answer = answer};
    reply.recipient = seat_recipient_at(context, parsed->sender);
    reply.trust = reply.recipient.seat == NO_SEAT ? TRUST_STRANGER : TRUST_ADDRESS;
    LoggedMail entry = {.raw = arrival->raw,
                        .hash = arrival->hash,
                        .text_hash = arrival->text_hash,
                        .message_id = parsed->message_id,
                        .sender = parsed->sender,
                        .subject = parsed->subject,
                        .seat = reply.recipient.seat,
                        .keeping =
                            reply.trust == TRUST_STRANGER ? KEEP_HEAD_OF_MAIL : KEEP_START_OF_MAIL};
    g_autoptr(GArray) found = arrival_blocks(arrival, context->folder);
    bool done = deal_with(&reply, found, &entry, error);
    send_answer(&reply);
    entry.outcome = reply.outcome;
    entry.reason = reply.reason;
    mail_log_add(context, &entry);
    return done &&
           (!reply.confirmed.mail ||
            take_confirmed(context, &reply.confirmed, arrival->games, error)) &&
           db_ok(context->db, error);
}
