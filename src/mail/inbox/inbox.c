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
    EACH (InboxGame, game, inbox->games)
        if (!game->failure)
            db_commit(game->context->db, &game->failure);
        else if (game->context)
            db_rollback(game->context->db);
}

/* The game that took the mail, or NULL. */
static InboxGame *take(Inbox *inbox, Arrival *arrival, bool *foreign)
{
    g_autoptr(GPtrArray) contexts = working_contexts(inbox);
    Routing routing = route_arrival(contexts, arrival);
    *foreign = routing.foreign;
    g_autoptr(GPtrArray) survivors = working_contexts(inbox);
    if (!routing.sure && (inbox->incomplete || survivors->len < inbox->games->len))
        return NULL;
    EACH (InboxGame, game, inbox->games)
        if (!game->failure && game->context == routing.context &&
            intake_take(game->context, arrival, &game->failure))
            return game;
    return NULL;
}

static Arrival *read_mail(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, GError **error)
{
    g_autoptr(GPtrArray) contexts = working_contexts(inbox);
    return read_arrival(contexts, raw, size, arrived, error);
}

bool inbox_receive(Inbox *inbox, GBytes *raw, size_t size, int64_t arrived, GError **error)
{
    g_autoptr(Arrival) arrival = read_mail(inbox, raw, size, arrived, error);
    if (!arrival)
        return false;
    bool foreign = false;
    begin(inbox);
    InboxGame *taker = take(inbox, arrival, &foreign);
    commit(inbox);
    if (taker && !taker->failure) {
        notifications_catch_up(taker->context, NULL); /* or else the next command will */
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

typedef struct {
    InboxGame *game;
    char *key;
} Taken;

static bool take_waiting(Inbox *inbox, Mailbox *mailbox, const Waiting *mail, GArray *taken,
                         GError **error)
{
    g_autoptr(GBytes) raw = mailbox_fetch(mailbox, mail, error);
    g_autoptr(Arrival) arrival =
        raw ? read_mail(inbox, raw, mail->size, mail->arrived, error) : NULL;
    if (!arrival)
        return false;
    bool foreign = false;
    Taken item = {take(inbox, arrival, &foreign), mail->key};
    if (item.game && !(foreign && item.game->context->now - mail->arrived < FOREIGN_MAIL_WAIT))
        g_array_append_val(taken, item);
    return true;
}

static bool collect_batch(Inbox *inbox, Mailbox *mailbox, const Waiting *mails, size_t count,
                          GError **error)
{
    g_autoptr(GArray) taken = ARRAY_OF(Taken);
    bool read = true;
    begin(inbox);
    for (size_t i = 0; i < count && read; i++)
        read = take_waiting(inbox, mailbox, &mails[i], taken, error);
    commit(inbox);

    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    EACH (Taken, item, taken)
        if (!item->game->failure)
            g_ptr_array_add(stored, item->key);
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
