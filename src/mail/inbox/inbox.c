#include "mail/inbox/inbox.h"

#include "base/array.h"
#include "base/error.h"
#include "host/lifecycle/open_folder.h"
#include "mail/inbox/deferred.h"
#include "mail/inbox/intake.h"
#include "mail/inbox/routing.h"
#include "mail/outbox/notifications.h"
#include "mail/transport/mailbox.h"

/* Mails share a transaction, to spare the disk. One that names an unknown game stays in the mailbox
 * for a while, in case that game is served by another line of the crontab. */
enum { BATCH = 100, FOREIGN_MAIL_WAIT = 7 * DAY };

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
static GPtrArray *working_contexts(Inbox *inbox)
{
    GPtrArray *contexts = g_ptr_array_new();
    EACH (InboxGame, game, inbox->games)
        if (!game->failure && db_ok(game->context->db, &game->failure) &&
            notifications_check_clock(game->context, NULL))
            g_ptr_array_add(contexts, game->context);
    return contexts;
}

static void begin(Inbox *inbox)
{
    EACH (InboxGame, game, inbox->games)
        if (!game->failure)
            db_begin(game->context->db);
}

static void commit(Inbox *inbox)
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

/* What became of one mail. */
typedef struct {
    GPtrArray *takers;     /* InboxGame */
    bool wanted_elsewhere; /* a game that is broken or missing may be owed a part of it */
    bool foreign;          /* it names a game that is not in the list */
} Delivery;

static void delivery_clear(Delivery *delivery)
{
    g_clear_pointer(&delivery->takers, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Delivery, delivery_clear)

static Delivery deliver(Inbox *inbox, Arrival *arrival)
{
    g_autoptr(GPtrArray) contexts = working_contexts(inbox);
    g_auto(Routing) routing = route_arrival(contexts, arrival);
    g_autoptr(GPtrArray) survivors = working_contexts(inbox);
    bool some_missing = inbox->incomplete || survivors->len < inbox->games->len;
    Delivery delivery = {g_ptr_array_new(), some_missing && routing.leftover, routing.foreign};
    if (some_missing && !routing.sure)
        return delivery;
    arrival->shared = routing.takers->len > 1;
    EACH (InboxGame, game, inbox->games) {
        if (game->failure || !g_ptr_array_find(routing.takers, game->context, NULL))
            continue;
        intake_take(game->context, arrival, &game->failure);
        g_ptr_array_add(delivery.takers, game);
    }
    return delivery;
}

/* Once the games have committed. */
static bool is_stored_by_all(const Delivery *delivery)
{
    for (guint i = 0; i < delivery->takers->len; i++)
        if (((const InboxGame *)delivery->takers->pdata[i])->failure)
            return false;
    return delivery->takers->len > 0 && !delivery->wanted_elsewhere;
}

static Arrival *read_mail(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived,
                          CrashGuard *guard, GError **error)
{
    g_autoptr(GPtrArray) contexts = working_contexts(inbox);
    return read_arrival(contexts, raw, size, arrived, guard, error);
}

bool inbox_receive(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, GError **error)
{
    g_auto(CrashGuard) guard = {0};
    g_autoptr(Arrival) arrival = read_mail(inbox, raw, size, arrived, &guard, error);
    if (!arrival)
        return false;
    begin(inbox);
    g_auto(Delivery) delivery = deliver(inbox, arrival);
    commit(inbox);
    if (is_stored_by_all(&delivery)) {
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

static bool take_waiting(Inbox *inbox, Mailbox *mailbox, const Waiting *mail, Delivery *delivery,
                         GError **error)
{
    g_autoptr(GBytes) raw = mailbox_fetch(mailbox, mail, error);
    g_auto(CrashGuard) guard = {0};
    g_autoptr(Arrival) arrival =
        raw ? read_mail(inbox, raw, mail->size, mail->arrived, &guard, error) : NULL;
    if (arrival)
        *delivery = deliver(inbox, arrival);
    return arrival != NULL;
}

static bool may_leave_mailbox(const Waiting *mail, const Delivery *delivery)
{
    if (!delivery->takers || !is_stored_by_all(delivery))
        return false;
    const InboxGame *taker = delivery->takers->pdata[0];
    return !delivery->foreign || taker->context->now - mail->arrived >= FOREIGN_MAIL_WAIT;
}

static bool collect_batch(Inbox *inbox, Mailbox *mailbox, const Waiting *mails, size_t count,
                          GError **error)
{
    Delivery deliveries[BATCH] = {0};
    bool read = true;
    begin(inbox);
    for (size_t i = 0; i < count && read; i++)
        read = take_waiting(inbox, mailbox, &mails[i], &deliveries[i], error);
    commit(inbox);
    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        if (may_leave_mailbox(&mails[i], &deliveries[i]))
            g_ptr_array_add(stored, mails[i].key);
        delivery_clear(&deliveries[i]);
    }
    if (stored->len == 0)
        return read;
    return mailbox->put_away(mailbox, stored, read ? error : NULL) && read;
}

bool inbox_collect(Inbox *inbox, GError **error)
{
    EACH (InboxGame, game, inbox->games)
        if (!game->failure && notifications_check_clock(game->context, NULL) &&
            !deferred_collect(game->context, &game->failure))
            db_rollback(game->context->db);
    g_autoptr(GPtrArray) contexts = working_contexts(inbox);
    const MailContext *context = contexts->len > 0 ? contexts->pdata[0] : NULL;
    if (!context || !(context->settings.imap.url || context->settings.maildir))
        return true;
    g_autoptr(Mailbox) mailbox = mailbox_open(&context->settings, error);
    g_autoptr(GArray) waiting = mailbox ? mailbox_list(mailbox, error) : NULL;
    if (!waiting)
        return false;
    for (guint done = 0; done < waiting->len; done += BATCH)
        if (!collect_batch(inbox, mailbox, &g_array_index(waiting, Waiting, done),
                           MIN(BATCH, waiting->len - done), error))
            return false;
    return true;
}
