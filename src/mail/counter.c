#include "mail/counter.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/answer/intake.h"
#include "mail/carry/mailbox.h"
#include "mail/deferred.h"
#include "mail/herald.h"
#include "mail/sorting.h"

/* Mails share a transaction, to spare the disk. One that names an unknown game stays in the mailbox
 * for a while, in case that game is served by another line of the crontab. */
enum { BATCH = 100, FOREIGN_MAIL_WAIT = 7 * DAY };

static void open_desk(Desk *desk, Access access, const Game *const *games, int64_t now)
{
    desk->folder = folder_open(desk->path, access, games, &desk->failure);
    if (desk->folder)
        desk->office = office_open(desk->folder, now, &desk->failure);
    if (desk->office)
        herald_catch_up(desk->office, &desk->failure);
}

Counter *counter_open(const char *const *paths, Access access, const Game *const *games,
                      int64_t now)
{
    Counter *counter = g_new0(Counter, 1);
    counter->desks = ARRAY_OF(Desk);
    for (; *paths; paths++) {
        Desk desk = {.path = *paths};
        open_desk(&desk, access, games, now);
        g_array_append_val(counter->desks, desk);
    }
    return counter;
}

void counter_close(Counter *counter)
{
    EACH (Desk, desk, counter->desks) {
        g_clear_pointer(&desk->office, office_close);
        g_clear_pointer(&desk->folder, folder_close);
        g_clear_error(&desk->failure);
    }
    g_array_unref(counter->desks);
    g_free(counter);
}

/* Under a wrong clock, the dates that rank sendings would be wrong too. */
static GPtrArray *working_offices(Counter *counter)
{
    GPtrArray *offices = g_ptr_array_new();
    EACH (Desk, desk, counter->desks)
        if (!desk->failure && db_ok(desk->office->db, &desk->failure) &&
            herald_check_clock(desk->office, NULL))
            g_ptr_array_add(offices, desk->office);
    return offices;
}

static void begin(Counter *counter)
{
    EACH (Desk, desk, counter->desks)
        if (!desk->failure)
            db_begin(desk->office->db);
}

static void commit(Counter *counter)
{
    EACH (Desk, desk, counter->desks)
        if (!desk->failure)
            db_commit(desk->office->db, &desk->failure);
        else if (desk->office)
            db_rollback(desk->office->db);
}

/* The desk that took the mail, or NULL. */
static Desk *take(Counter *counter, Arrival *arrival, bool *foreign)
{
    g_autoptr(GPtrArray) offices = working_offices(counter);
    Sorting sorting = sort_arrival(offices, arrival);
    *foreign = sorting.foreign;
    g_autoptr(GPtrArray) survivors = working_offices(counter);
    if (!sorting.sure && (counter->incomplete || survivors->len < counter->desks->len))
        return NULL;
    EACH (Desk, desk, counter->desks)
        if (!desk->failure && desk->office == sorting.office &&
            intake_take(desk->office, arrival, &desk->failure))
            return desk;
    return NULL;
}

static Arrival *read_mail(Counter *counter, GBytes *raw, size_t size, int64_t arrived,
                          GError **error)
{
    g_autoptr(GPtrArray) offices = working_offices(counter);
    return read_arrival(offices, raw, size, arrived, error);
}

bool counter_receive(Counter *counter, GBytes *raw, size_t size, int64_t arrived, GError **error)
{
    g_autoptr(Arrival) arrival = read_mail(counter, raw, size, arrived, error);
    if (!arrival)
        return false;
    bool foreign = false;
    begin(counter);
    Desk *taker = take(counter, arrival, &foreign);
    commit(counter);
    if (taker && !taker->failure) {
        herald_catch_up(taker->office, NULL); /* or else the next command will */
        return true;
    }
    const GError *cause = NULL;
    EACH (Desk, desk, counter->desks) {
        deferred_keep(desk->path, arrival);
        if (desk->failure || !herald_check_clock(desk->office, &desk->failure))
            cause = desk->failure;
    }
    g_propagate_error(error, g_error_copy(cause));
    return false;
}

typedef struct {
    Desk *desk;
    char *key;
} Taken;

static bool take_waiting(Counter *counter, Mailbox *mailbox, const Waiting *mail, GArray *taken,
                         GError **error)
{
    g_autoptr(GBytes) raw = mailbox_fetch(mailbox, mail, error);
    g_autoptr(Arrival) arrival =
        raw ? read_mail(counter, raw, mail->size, mail->arrived, error) : NULL;
    if (!arrival)
        return false;
    bool foreign = false;
    Taken item = {take(counter, arrival, &foreign), mail->key};
    if (item.desk && !(foreign && item.desk->office->now - mail->arrived < FOREIGN_MAIL_WAIT))
        g_array_append_val(taken, item);
    return true;
}

static bool collect_batch(Counter *counter, Mailbox *mailbox, const Waiting *mails, size_t count,
                          GError **error)
{
    g_autoptr(GArray) taken = ARRAY_OF(Taken);
    bool read = true;
    begin(counter);
    for (size_t i = 0; i < count && read; i++)
        read = take_waiting(counter, mailbox, &mails[i], taken, error);
    commit(counter);

    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    EACH (Taken, item, taken)
        if (!item->desk->failure)
            g_ptr_array_add(stored, item->key);
    if (stored->len == 0)
        return read;
    return mailbox->put_away(mailbox, stored, read ? error : NULL) && read;
}

bool counter_collect(Counter *counter, GError **error)
{
    EACH (Desk, desk, counter->desks)
        if (!desk->failure && herald_check_clock(desk->office, NULL) &&
            !deferred_collect(desk->office, &desk->failure))
            db_rollback(desk->office->db);
    g_autoptr(GPtrArray) offices = working_offices(counter);
    const Office *office = offices->len > 0 ? offices->pdata[0] : NULL;
    if (!office || !(office->settings.imap.url || office->settings.maildir))
        return true;
    g_autoptr(Mailbox) mailbox = mailbox_open(&office->settings, error);
    g_autoptr(GArray) waiting = mailbox ? mailbox_list(mailbox, error) : NULL;
    if (!waiting)
        return false;
    for (guint done = 0; done < waiting->len; done += BATCH)
        if (!collect_batch(counter, mailbox, &g_array_index(waiting, Waiting, done),
                           MIN(BATCH, waiting->len - done), error))
            return false;
    return true;
}
