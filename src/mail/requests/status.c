#include "mail/requests/status.h"

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/host.h"
#include "catalogs/receipt.h"
#include "host/orders/pending_orders.h"
#include "host/orders/stored_orders.h"

static void say_orders(Reply *reply, const SeatOrders *held)
{
    int32_t turn = mail_context_next_turn(reply->context);
    const char *name = reply_player(reply)->name;
    if (!held->block || held->block->lines->len == 0) {
        reply_say(reply, PHRASE(held->block ? &CLUB_HELD_EMPTY : &CLUB_HELD_NONE, turn, name));
    } else {
        reply_say(reply, PHRASE(&CLUB_HELD, turn, name));
        order_check_mend_and_judge(reply->check, held->block);
        order_check_print(reply->check, g_string_append_c(reply->answer, '\n'));
    }
    if (held->waits)
        reply_say(reply, PHRASE(&RECEIPT_WAITING));
}

void serve_status(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    Folder *folder = reply->context->folder;
    int32_t seat = reply->recipient.seat;
    if (folder->latest.over) {
        reply_say(reply, PHRASE(&HOST_GAME_OVER));
        return;
    }
    mail_context_say_deadline(reply->context, reply->recipient.language, reply->answer);
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, NULL);
    if (pending)
        say_orders(reply, &pending->seats[seat]);
    else
        reply_refuse(reply, PHRASE(&CLUB_HELD_UNKNOWN));
    g_autoptr(GArray) later = stored_orders_later_turns(folder, seat);
    EACH (const int32_t, turn, later)
        reply_say(reply, PHRASE(&CLUB_HELD_LATER, *turn));
    if (reply_player(reply)->away_until > folder->latest.turn)
        reply_say(reply, PHRASE(&CLUB_AWAY_UNTIL, reply_player(reply)->away_until));
}
