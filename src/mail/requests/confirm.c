#include "mail/requests/confirm.h"

#include "base/text.h"
#include "catalogs/club.h"
#include "catalogs/host.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "mail/context/address.h"
#include "mail/context/confirmations.h"
#include "mail/outbox/master.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/seats.h"
#include "mail/outbox/waiting_list.h"
#include "mail/requests/services.h"

static void ask(Reply *reply, const Confirmation *asked, const Phrase *explanation)
{
    const ParsedMail *parsed = reply->arrival->parsed;
    queue_code(reply->context, asked, explanation,
               (QueuedMail){.in_reply_to = address_equal(asked->email, parsed->sender)
                                               ? parsed->message_id
                                               : NULL,
                            .charge = reply_charge(reply)});
}

static Confirmation confirmation_for(const Reply *reply, Purpose purpose, const char *email)
{
    return (Confirmation){.purpose = purpose,
                          .email = email,
                          .seat = reply->recipient.seat,
                          .language = reply->recipient.language};
}

/* One address, one seat: nobody gets an opponent's reports by a slip. */
static bool address_is_free(Reply *reply)
{
    if (reply->recipient.seat != NO_SEAT)
        reply_refuse(reply, PHRASE(&REQUEST_ADDRESS_TAKEN));
    return reply->recipient.seat == NO_SEAT;
}

static bool can_join(Reply *reply)
{
    bool over = reply->context->folder->latest.over;
    if (over)
        reply_refuse(reply, PHRASE(&HOST_GAME_OVER));
    return !over && address_is_free(reply);
}

void serve_join(const Request *request, Reply *reply)
{
    g_autofree char *name = g_strjoinv(" ", request->words);
    if (!can_join(reply))
        return;
    if (text_width(name) > NAME_MAX_WIDTH) {
        reply_refuse(reply, PHRASE(&REQUEST_NAME_TOO_LONG, NAME_MAX_WIDTH));
        return;
    }
    Confirmation asked = confirmation_for(reply, PURPOSE_JOIN, reply->recipient.email);
    asked.name = name;
    const Folder *folder = reply->context->folder;
    ask(reply, &asked,
        PHRASE(seat_first_open(reply->context) == NO_SEAT ? &CLUB_ASK_WAIT : &REQUEST_ASK_JOIN,
               folder->game->title, folder->setup.name));
}

static char *read_address(const Request *request, Reply *reply)
{
    char *email = address_from_word(request->words[0]);
    if (address_equal(email, reply->context->settings.address))
        g_clear_pointer(&email, g_free);
    if (!email)
        reply_refuse(reply, PHRASE(&REQUEST_BAD_ADDRESS, request->words[0]));
    return email;
}

void serve_address(const Request *request, Reply *reply)
{
    g_autofree char *email = read_address(request, reply);
    if (!email)
        return;
    Confirmation asked = confirmation_for(reply, PURPOSE_ADDRESS, email);
    ask(reply, &asked, PHRASE(&REQUEST_ASK_ADDRESS, reply_player(reply)->name));
    reply_say(reply, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_substitute(const Request *request, Reply *reply)
{
    MailContext *context = reply->context;
    if (word_is(request->words[0], &REQUEST_NO)) {
        seat_dismiss_substitute(context, reply->recipient.seat);
        confirmations_forget(context, reply->recipient.seat, PURPOSE_SUBSTITUTE);
        reply_say(reply, PHRASE(&REQUEST_NO_SUBSTITUTE));
        return;
    }
    int32_t turns = 0;
    g_autofree char *email = read_address(request, reply);
    if (!email || !request_number(request, reply, g_strv_length(request->words) - 1, 1,
                                  ABSENCE_MAX_TURNS, &turns))
        return;
    Confirmation asked = confirmation_for(reply, PURPOSE_SUBSTITUTE, email);
    asked.last_turn = context->folder->latest.turn + turns;
    ask(reply, &asked, PHRASE(&REQUEST_ASK_SUBSTITUTE, reply_player(reply)->name, asked.last_turn));
    reply_say(reply, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_resign(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    Confirmation asked = confirmation_for(reply, PURPOSE_RESIGN, reply->recipient.email);
    ask(reply, &asked, PHRASE(&REQUEST_ASK_RESIGN, reply_player(reply)->name));
}

void confirmation_ask_for_orders(Reply *reply)
{
    const char *sender = reply->arrival->parsed->sender;
    Confirmation asked = confirmation_for(reply, PURPOSE_ORDERS, reply->recipient.email);
    asked.last_turn = mail_context_next_turn(reply->context);
    asked.mail = reply->arrival->hash;
    ask(reply, &asked, PHRASE(&REQUEST_ASK_ORDERS, sender));
}

static void seat_newcomer(MailContext *context, int32_t seat, const Confirmation *asked)
{
    Player player = seat_named(context, seat, asked->name);
    player.email = asked->email;
    player.language = asked->language;
    seat_hand_to_person(context, seat, player);
    notifications_give_newcomer_time(context);
}

static void grant_join(Reply *reply, const Confirmation *asked)
{
    MailContext *context = reply->context;
    if (!can_join(reply))
        return;
    int32_t seat = seat_first_open(context);
    if (seat != NO_SEAT) {
        seat_newcomer(context, seat, asked);
        return;
    }
    int64_t place = waiting_list_add(context, asked->email, asked->language);
    if (place > 0)
        reply_say(reply, PHRASE(&CLUB_WAITING, place));
    else
        reply_refuse(reply, PHRASE(&REQUEST_GAME_FULL));
}

static void grant_free_seat(Reply *reply, const Confirmation *asked)
{
    if (!can_join(reply))
        return;
    seat_newcomer(reply->context, asked->seat, asked);
    master_tell(reply->context, &MAIL_SUBJECT_PLAYERS,
                PHRASE(&CLUB_MASTER_SEAT_TAKEN,
                       folder_player(reply->context->folder, asked->seat)->id, asked->email));
}

static void grant_address(Reply *reply, const Confirmation *asked)
{
    if (!address_is_free(reply))
        return;
    seat_change_address(reply->context, asked->seat, asked->email);
    reply_say(reply, PHRASE(&REQUEST_ADDRESS_SET));
}

static void grant_substitute(Reply *reply, const Confirmation *asked)
{
    MailContext *context = reply->context;
    if (asked->last_turn < mail_context_next_turn(context)) {
        reply_refuse(reply, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    if (address_equal(substitute_of(context->folder, asked->seat).email, asked->email) ||
        address_is_free(reply)) {
        seat_appoint_substitute(context, asked->seat, asked->email, asked->last_turn);
        notifications_welcome(context, seat_substitute_recipient(context, asked->seat));
        queue_note(context, seat_recipient(context, asked->seat), &MAIL_SUBJECT_SUBSTITUTE,
                   PHRASE(&REQUEST_SUBSTITUTE_SET, asked->email, asked->last_turn));
    }
}

static void grant_resign(Reply *reply, const Confirmation *asked)
{
    const Player *player = folder_player(reply->context->folder, asked->seat);
    master_tell(reply->context, &MAIL_SUBJECT_PLAYERS, PHRASE(&MAIL_MASTER_RESIGNED, player->id));
    reply_say(reply, PHRASE(&REQUEST_RESIGNED, player->name));
    seat_hand_to_computer(reply->context, asked->seat, NULL);
    waiting_list_set_free(reply->context, asked->seat, true);
}

static void grant_orders(Reply *reply, const Confirmation *asked)
{
    reply->confirmed = *asked;
}

void serve_confirm(const Request *request, Reply *reply)
{
    static void (*const grants[PURPOSE_COUNT])(Reply *, const Confirmation *) = {
        grant_join, grant_address, grant_substitute, grant_resign, grant_orders, grant_free_seat};
    MailContext *context = reply->context;
    const char *sender = reply->arrival->parsed->sender;
    Confirmation asked;
    if (!confirmations_find(context, sender, request->words[0], &asked)) {
        reply_refuse(reply, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    confirmations_use(context, &asked);
    reply->knows_code = true;
    reply->recipient = seat_recipient_at(context, sender);
    reply->recipient.email = asked.email;
    reply->recipient.language = asked.language;
    grants[asked.purpose](reply, &asked);
}

void confirmation_remind(Reply *reply)
{
    const char *sender = reply->arrival->parsed->sender;
    g_autofree char *code = confirmations_last_code(reply->context, sender);
    Confirmation asked;
    if (!code || !confirmations_find(reply->context, sender, code, &asked))
        return;
    reply->recipient.email = asked.email;
    reply->recipient.language = asked.language;
    reply_refuse(reply, PHRASE(&REQUEST_UNCONFIRMED));
    reply_say(reply, PHRASE(&REQUEST_CONFIRM_AGAIN, code));
}

bool confirmation_awaited(const MailContext *context, const char *email)
{
    g_autofree char *code = confirmations_last_code(context, email);
    return code != NULL;
}

bool confirmation_matches(const MailContext *context, const char *email, const Request *request)
{
    Confirmation asked;
    return request->words[0] && confirmations_find(context, email, request->words[0], &asked);
}
