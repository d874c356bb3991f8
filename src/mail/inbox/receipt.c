#include "mail/inbox/receipt.h"

#include <string.h>

#include "catalogs/mail.h"
#include "host/orders/stored_orders.h"
#include "mail/context/mail_players.h"
#include "mail/inbox/unwrap.h"
#include "mail/outbox/seats.h"

static int64_t sending_time(const Reply *reply)
{
    int64_t arrived = MIN(reply->arrival->arrived, reply->context->now);
    int64_t date = reply->arrival->parsed->date;
    return date > 0 ? MIN(date, arrived) : arrived;
}

static bool may_order(Reply *reply, OrderOwner owner, const Block *block)
{
    int32_t last_turn = substitute_of(reply->context->folder, owner.seat).last_turn;
    g_autofree char *text = block_orders_text(block);
    if (owner.status != OWNER_GOOD) {
        Phrase reason = order_owner_reason(reply->context->folder, owner);
        reply_refuse(reply, &reason);
    } else if (reply->recipient.substitute && owner.turn > last_turn) {
        reply_refuse(reply, PHRASE(&MAIL_PAST_MANDATE, last_turn));
    } else if (block->lines->len > BLOCK_MAX_LINES || strlen(text) > BLOCK_MAX_BYTES) {
        reply_refuse(reply, PHRASE(&MAIL_TOO_MUCH_TEXT));
    } else {
        return true;
    }
    reply_say(reply, PHRASE(&MAIL_NOTHING_CHANGED));
    return false;
}

/* A sending with no valid order is dated 0, so that it replaces only its like. */
static void keep(Reply *reply, OrderOwner owner, const Block *block)
{
    MailContext *context = reply->context;
    const Verdicts *verdicts = reply->check->verdicts;
    bool valid = verdicts_refused(verdicts) < verdicts->items->len;
    bool blank = block->lines->len == 0;
    if (!stored_orders_keep(context->folder, owner, block, valid ? sending_time(reply) : 0)) {
        reply_refuse(reply, PHRASE(valid ? &MAIL_OVERTAKEN : &MAIL_EARLIER_STAND, owner.turn));
        return;
    }
    reply->outcome = OUTCOME_ORDERS;
    reply->none_valid = !valid && !blank;
    const Message *news = valid ? &MAIL_RECORDED : blank ? &MAIL_PASSING : &MAIL_NONE_VALID;
    reply_say(reply, PHRASE(news, owner.turn, reply_player(reply)->name));
    if (owner.turn == mail_context_next_turn(context))
        mail_players_set_ready_turn(context->db, owner.seat, valid || blank ? owner.turn : 0);
}

static void say_cautions(Reply *reply, OrderOwner owner, const Block *block)
{
    if (owner.turn > mail_context_next_turn(reply->context))
        reply_say(reply, PHRASE(&MAIL_LATER_TURN));
    if (!block->closed)
        reply_say(reply, PHRASE(&MAIL_UNCLOSED));
    if (reply->arrival->other_blocks)
        reply_say(reply, PHRASE(&MAIL_OTHER_BLOCKS));
    if (reply->recipient.substitute)
        reply_say(reply, PHRASE(&MAIL_BY_SUBSTITUTE));
}

void receipt_take_orders(Reply *reply, Block *block)
{
    OrderOwner owner = order_owner_for_seat(reply->context->folder, block, reply->recipient.seat);
    OrderCheck *check = reply->check;
    reply->outcome = OUTCOME_REFUSED;
    if (!may_order(reply, owner, block))
        return;
    unwrap_orders(block, check, reply->recipient.language);
    order_check_judge(check, block);
    keep(reply, owner, block);
    say_cautions(reply, owner, block);

    g_string_append_c(reply->answer, '\n');
    order_check_print(check, reply->answer);
    if (check->game->forecast && reply->outcome == OUTCOME_ORDERS &&
        owner.turn == mail_context_next_turn(reply->context)) {
        g_string_append_c(reply->answer, '\n');
        check->game->forecast(check->view, check->orders, true, reply->answer);
    }
    mail_context_say_deadline(reply->context, reply->recipient.language, reply->answer);
}
