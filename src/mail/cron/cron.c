#include "mail/cron/cron.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/cron/deadline.h"
#include "mail/inbox/collect.h"
#include "mail/outbox/direct_mail.h"
#include "mail/outbox/dispatch.h"
#include "mail/outbox/master.h"
#include "mail/outbox/notifications.h"
#include "mail/transport/mailbox.h"

/* A server that is down for this long is no longer a matter of waiting. */
enum { LONG_OUTAGE = 6 * HOUR };

typedef struct {
    const Cron *cron;
    GPtrArray *groups;      /* NULL-ended arrays of the paths that share a mailbox */
    GHashTable *by_mailbox; /* the same */
    bool incomplete;        /* some game's mailbox is not known */
    int status;
} Round;

/* What needs the game master outranks what only needs time. */
static void count_failure(Round *round, const GError *problem)
{
    if (round->status != FAILURE_REFUSED)
        round->status =
            failure_of(problem) == FAILURE_TRY_LATER ? FAILURE_TRY_LATER : FAILURE_REFUSED;
}

static char *mailbox_of(Round *round, const char *path)
{
    g_autofree char *file = g_build_filename(path, SETTINGS_FILE, NULL);
    g_autoptr(YamlReader) yaml = yaml_reader_load(file, NULL);
    Node *root = yaml ? yaml_reader_root(yaml) : NULL;
    MailSettings settings = mail_settings_read(root, path);
    char *mailbox = root && !node_failed(root) ? mailbox_identity(&settings) : NULL;
    round->incomplete |= !root || node_failed(root);
    return mailbox;
}

static void add_to_group(Round *round, const char *path)
{
    g_autofree char *mailbox = mailbox_of(round, path);
    GPtrArray *group = mailbox ? g_hash_table_lookup(round->by_mailbox, mailbox) : NULL;
    if (!group) {
        group = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        g_ptr_array_add(round->groups, group);
        if (mailbox)
            g_hash_table_insert(round->by_mailbox, g_steal_pointer(&mailbox), group);
    }
    g_ptr_array_add(group, (char *)path);
}

/* Gives whether the game master has to act. */
static bool note(Round *round, const InboxGame *game, Trouble trouble, const GError *problem)
{
    TroubleNote noted = master_note(game->context, trouble, problem);
    if (!problem)
        return false;
    count_failure(round, problem);
    if (noted.is_news || !noted.recorded || round->cron->verbose)
        round->cron->alarm(game->path, problem->message, round->cron->data);
    /* The queue itself may be what is damaged. */
    if (failure_of(problem) != FAILURE_TRY_LATER && (!noted.recorded || trouble == TROUBLE_SENDING))
        direct_mail_alert(game->path, problem->message, round->cron->now);
    return trouble == TROUBLE_STUCK_MAIL || trouble == TROUBLE_RECIPIENT ||
           noted.lasted >= LONG_OUTAGE;
}

/* What needs the game master and cannot be mailed to him fails the command. */
static void send_mail(Round *round, const InboxGame *game, bool needs_master)
{
    MailContext *context = game->context;
    g_auto(Dispatch) sent = dispatch_queue(context, RETRY_WHEN_DUE);
    needs_master |= note(round, game, TROUBLE_RECIPIENT, sent.refusal);
    if (sent.refusal && !sent.failure) { /* the alert about it is now queued */
        g_auto(Dispatch) alert = dispatch_queue(context, RETRY_WHEN_DUE);
        sent.failure = g_steal_pointer(&alert.failure);
        sent.master_refused |= alert.master_refused;
    }
    needs_master |= note(round, game, TROUBLE_SENDING, sent.failure);
    if (needs_master && (!context->settings.master || sent.failure || sent.master_refused))
        round->status = FAILURE_REFUSED;
}

static void attend(Round *round, const InboxGame *game, const GError *mailbox_problem,
                   const GError *stuck_mail)
{
    MailContext *context = game->context;
    g_autoptr(GError) clock_problem = NULL;
    g_autoptr(GError) turn_problem = NULL;
    if (notifications_check_clock(context, &clock_problem) &&
        notifications_catch_up(context, &turn_problem) && !mailbox_problem &&
        deadline_attend(context, &turn_problem))
        notifications_catch_up(context, &turn_problem);
    bool needs_master = note(round, game, TROUBLE_CLOCK, clock_problem);
    needs_master |= note(round, game, TROUBLE_MAILBOX, mailbox_problem);
    needs_master |= note(round, game, TROUBLE_STUCK_MAIL, stuck_mail);
    needs_master |= note(round, game, TROUBLE_TURN, turn_problem);
    send_mail(round, game, needs_master);
}

/* A game that is locked is being served by another cron, which is no news. */
static void report_failure(Round *round, const InboxGame *game)
{
    count_failure(round, game->failure);
    if (round->cron->verbose || game->folder || failure_of(game->failure) != FAILURE_TRY_LATER)
        round->cron->alarm(game->path, game->failure->message, round->cron->data);
    if (failure_of(game->failure) != FAILURE_TRY_LATER)
        direct_mail_alert(game->path, game->failure->message, round->cron->now);
}

static void serve_group(Round *round, const GPtrArray *paths)
{
    g_autoptr(Inbox) inbox = inbox_open((const char *const *)paths->pdata, ACCESS_WRITE,
                                        round->cron->games, round->cron->now);
    inbox->incomplete = round->incomplete;
    g_autoptr(GError) mailbox_problem = NULL;
    g_autoptr(GError) stuck_mail = NULL;
    collect_mail(inbox, &stuck_mail, &mailbox_problem);
    EACH (const InboxGame, game, inbox->games)
        if (game->failure)
            report_failure(round, game);
        else
            attend(round, game, mailbox_problem, stuck_mail);
}

int cron_run(const Cron *cron, const char *const *paths)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_mailbox = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Round round = {.cron = cron, .groups = groups, .by_mailbox = by_mailbox};
    for (; *paths; paths++)
        add_to_group(&round, *paths);
    for (guint i = 0; i < groups->len; i++)
        serve_group(&round, groups->pdata[i]);
    return round.status;
}
