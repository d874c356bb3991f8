#include "mail/cron.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/carry/mailbox.h"
#include "mail/counter.h"
#include "mail/deadline.h"
#include "mail/dispatch.h"
#include "mail/herald.h"
#include "mail/master.h"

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
    g_autoptr(Document) document = document_load(file, NULL);
    Node *root = document ? document_root(document) : NULL;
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

static void note(Round *round, const Desk *desk, Trouble trouble, const GError *problem)
{
    bool news = master_note(desk->office, trouble, problem);
    if (problem)
        count_failure(round, problem);
    if (problem && (news || round->cron->verbose))
        round->cron->alarm(desk->path, problem->message, round->cron->data);
}

static void attend(Round *round, const Desk *desk, const GError *mailbox_problem)
{
    Office *office = desk->office;
    g_autoptr(GError) clock_problem = NULL;
    g_autoptr(GError) turn_problem = NULL;
    g_autoptr(GError) sending_problem = NULL;
    if (herald_check_clock(office, &clock_problem) && herald_catch_up(office, &turn_problem) &&
        !mailbox_problem && deadline_attend(office, &turn_problem))
        herald_catch_up(office, &turn_problem);
    note(round, desk, TROUBLE_CLOCK, clock_problem);
    note(round, desk, TROUBLE_MAILBOX, mailbox_problem);
    note(round, desk, TROUBLE_TURN, turn_problem);

    dispatch_queue(office, RETRY_WHEN_DUE, &sending_problem);
    note(round, desk, TROUBLE_SENDING, sending_problem);
}

/* A game that is locked is being served by another cron, which is no news. */
static void report_failure(Round *round, const Desk *desk)
{
    count_failure(round, desk->failure);
    if (round->cron->verbose || desk->folder || failure_of(desk->failure) != FAILURE_TRY_LATER)
        round->cron->alarm(desk->path, desk->failure->message, round->cron->data);
}

static void serve_group(Round *round, const GPtrArray *paths)
{
    g_autoptr(Counter) counter = counter_open((const char *const *)paths->pdata, ACCESS_WRITE,
                                              round->cron->games, round->cron->now);
    counter->incomplete = round->incomplete;
    g_autoptr(GError) mailbox_problem = NULL;
    counter_collect(counter, &mailbox_problem);
    EACH (const Desk, desk, counter->desks)
        if (desk->failure)
            report_failure(round, desk);
        else
            attend(round, desk, mailbox_problem);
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
