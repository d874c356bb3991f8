#include "mail/inbox/inbox.h"

#include "base/array.h"
#include "base/error.h"
#include "host/lifecycle/open_folder.h"
#include "mail/inbox/deferred.h"
#include "mail/inbox/intake.h"
#include "mail/inbox/routing.h"
#include "mail/outbox/notifications.h"

static void open_game(InboxGame *game, Access access, const Game *const *games, int64_t now)
{
    game->folder = folder_open(game->path, access, games, &game->failure);
    if (game->folder)
        game->context = mail_context_open(game->folder, now, &game->failure);
    if (game->context)
        notifications_catch_up(game->context, &game->failure);
}

Inbox *inbox_open(const char *const *paths, Access access, const Game *const *games, int64_t now)
{
    Inbox *inbox = g_new0(Inbox, 1);
    inbox->games = ARRAY_OF(InboxGame);
    for (; *paths; paths++) {
        InboxGame game = {.path = *paths};
        open_game(&game, access, games, now);
        g_array_append_val(inbox->games, game);
    }
    return inbox;
}

void inbox_close(Inbox *inbox)
{
    EACH (InboxGame, game, inbox->games) {
        g_clear_pointer(&game->context, mail_context_close);
        g_clear_pointer(&game->folder, folder_close);
        g_clear_error(&game->failure);
    }
    g_array_unref(inbox->games);
    g_free(inbox);
}

/* Under a wrong clock, the dates that rank sendings would be wrong too. */
GPtrArray *inbox_working_contexts(Inbox *inbox)
{
    GPtrArray *contexts = g_ptr_array_new();
    EACH (InboxGame, game, inbox->games)
        if (!game->failure && db_ok(game->context->db, &game->failure) &&
            notifications_check_clock(game->context, NULL))
            g_ptr_array_add(contexts, game->context);
    return contexts;
}

void inbox_begin(Inbox *inbox)
{
    EACH (InboxGame, game, inbox->games)
        if (!game->failure)
            db_begin(game->context->db);
}

void inbox_commit(Inbox *inbox)
{
    EACH (InboxGame, game, inbox->games) {
        if (!game->failure) {
            mail_log_prune(game->context);
            queue_prune(game->context);
            db_commit(game->context->db, &game->failure);
        } else if (game->context) {
            db_rollback(game->context->db);
        }
    }
}

void delivery_clear(Delivery *delivery)
{
    g_clear_pointer(&delivery->takers, g_ptr_array_unref);
}

static Delivery deliver(Inbox *inbox, Arrival *arrival, Wanted wanted)
{
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(inbox);
    g_auto(Routing) routing = route_arrival(contexts, arrival);
    g_autoptr(GPtrArray) survivors = inbox_working_contexts(inbox);
    bool some_missing = inbox->incomplete || survivors->len < inbox->games->len;
    Delivery delivery = {g_ptr_array_new(), some_missing && routing.leftover, routing.foreign,
                         false};
    delivery.unwanted = (wanted != WANT_ANY_MAIL && !routing.has_password) ||
                        (wanted == WANT_PROCESSED && routing.foreign);
    if (delivery.unwanted || (some_missing && !routing.sure))
        return delivery;
    routing_mark(&routing, contexts, arrival);
    EACH (InboxGame, game, inbox->games) {
        if (game->failure || !g_ptr_array_find(routing.takers, game->context, NULL))
            continue;
        int64_t deadline = 0;
        arrival->reread =
            wanted == WANT_PROCESSED && timetable_awaits_rereading(game->context->db, &deadline);
        arrival->too_late = arrival->reread && deadline && arrival->arrived > deadline;
        intake_take(game->context, arrival, &game->failure);
        g_ptr_array_add(delivery.takers, game);
    }
    return delivery;
}

bool delivery_is_stored(const Delivery *delivery)
{
    if (!delivery->takers)
        return false;
    for (guint i = 0; i < delivery->takers->len; i++)
        if (((const InboxGame *)delivery->takers->pdata[i])->failure)
            return false;
    return delivery->takers->len > 0 && !delivery->wanted_elsewhere;
}

static Arrival *read_mail(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived,
                          CrashGuard *guard, GError **error)
{
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(inbox);
    return read_arrival(contexts, raw, size, arrived, guard, error);
}

bool inbox_deliver(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, Wanted wanted,
                   Delivery *delivery, GError **error)
{
    g_auto(CrashGuard) guard = {0};
    g_autoptr(Arrival) arrival = read_mail(inbox, raw, size, arrived, &guard, error);
    if (arrival)
        *delivery = deliver(inbox, arrival, wanted);
    return arrival != NULL;
}

bool inbox_receive(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, GError **error)
{
    g_auto(CrashGuard) guard = {0};
    g_autoptr(Arrival) arrival = read_mail(inbox, raw, size, arrived, &guard, error);
    if (!arrival)
        return false;
    inbox_begin(inbox);
    g_auto(Delivery) delivery = deliver(inbox, arrival, WANT_ANY_MAIL);
    inbox_commit(inbox);
    if (delivery_is_stored(&delivery)) {
        /* If this fails, the next command will do it. */
        for (guint i = 0; i < delivery.takers->len; i++)
            notifications_catch_up(((InboxGame *)delivery.takers->pdata[i])->context, NULL);
        return true;
    }
    const GError *cause = NULL;
    EACH (InboxGame, game, inbox->games) {
        deferred_keep(game->path, arrival);
        if (game->failure || !notifications_check_clock(game->context, &game->failure))
            cause = game->failure;
    }
    g_propagate_error(error, g_error_copy(cause));
    return false;
}
