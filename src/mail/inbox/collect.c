#include "mail/inbox/collect.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/context/mail_log.h"
#include "mail/context/mail_progress.h"
#include "mail/inbox/deferred.h"
#include "mail/inbox/seen_mail.h"
#include "mail/outbox/notifications.h"
#include "mail/transport/mailbox.h"

enum {
    BATCH = 100, /* mails that share a transaction, to spare the disk */
    PASSES = 3,  /* a mail may have been refused for a moment, or just moved by another cron */
    NAMED_PROBLEMS = 5,
    /* Mail that names an unknown game stays in the inbox, in case another cron serves that game. */
    FOREIGN_MAIL_WAIT = 7 * DAY,
    /* The server's clock may be behind, and a filter may take its time. */
    LOOK_BACK = 2 * DAY,
};

/* One reading of the whole mailbox. */
typedef struct {
    Inbox *inbox;
    Mailbox *mailbox;
    const MailContext *first; /* whose settings and time are used */
    int fetched;
    int refused_in_inbox;
    int problem_count;
    GString *problems;
} Pass;

/* What is known of one mail in a batch. */
typedef struct {
    Delivery delivery;
    bool seen; /* no game has to read it again */
    int64_t leaves_at;
} BatchedMail;

static void add_problem(Pass *pass, const char *problem)
{
    if (pass->problem_count++ < NAMED_PROBLEMS)
        g_string_append_printf(pass->problems, "%s%s", pass->problems->len ? "; " : "", problem);
}

static void note_refusal(Pass *pass, const Waiting *mail, const GError *cause)
{
    g_autofree char *time = mail_context_time_text(pass->first, LANGUAGE_EN, mail->arrived);
    g_autofree char *problem = g_strdup_printf(
        "the mail that came on %s (%s) cannot be fetched: %s", time, mail->key, cause->message);
    add_problem(pass, problem);
    pass->refused_in_inbox += mail->place == PLACE_INBOX;
}

static bool was_seen_by_all(const GPtrArray *contexts, const Waiting *mail, int64_t *leaves_at)
{
    for (guint i = 0; i < contexts->len; i++)
        if (!seen_mail_find(((MailContext *)contexts->pdata[i])->db, mail->key, leaves_at))
            return false;
    return contexts->len > 0;
}

static bool is_stored_by_one(const GPtrArray *contexts, GBytes *raw)
{
    g_autofree char *hash = arrival_hash(raw);
    for (guint i = 0; i < contexts->len; i++)
        if (mail_log_number(contexts->pdata[i], hash) > 0)
            return true;
    return false;
}

static bool visit_mail(Pass *pass, const Waiting *mail, BatchedMail *visit, GError **error)
{
    static const Wanted wanted[] = {[PLACE_INBOX] = WANT_ANY_MAIL,
                                    [PLACE_JUNK] = WANT_PASSWORD,
                                    [PLACE_PROCESSED] = WANT_PROCESSED};
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(pass->inbox);
    visit->seen = was_seen_by_all(contexts, mail, &visit->leaves_at);
    if (visit->seen)
        return true;
    g_autoptr(GBytes) raw = NULL;
    g_autoptr(GError) cause = NULL;
    size_t size = 0;
    ServerResult result = mailbox_fetch(pass->mailbox, mail, &raw, &size, &cause);
    if (result == SERVER_FAILED) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (result == SERVER_REFUSED) {
        note_refusal(pass, mail, cause);
        return true;
    }
    pass->fetched++;
    visit->delivery.unwanted = mail->place == PLACE_PROCESSED && is_stored_by_one(contexts, raw);
    return visit->delivery.unwanted || inbox_deliver(pass->inbox, raw, size, mail->arrived,
                                                     wanted[mail->place], &visit->delivery, error);
}

/* Once the games have committed. Gives whether the mail was seen only now. */
static bool conclude(BatchedMail *visit, const Waiting *mail)
{
    const Delivery *delivery = &visit->delivery;
    if (visit->seen || !(delivery->unwanted || delivery_is_stored(delivery)))
        return false;
    visit->seen = true;
    visit->leaves_at = delivery->unwanted || mail->place == PLACE_PROCESSED ? LEAVES_NEVER
                       : delivery->foreign ? mail->arrived + FOREIGN_MAIL_WAIT
                                           : 0;
    return true;
}

static bool is_leaving(const Pass *pass, const BatchedMail *visit)
{
    return visit->seen && visit->leaves_at <= pass->first->now;
}

/* Puts away the mails that may leave, and remembers those that stay. */
static void finish_batch(Pass *pass, const Waiting *mails, BatchedMail *visits, size_t count)
{
    bool is_new[BATCH];
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        is_new[i] = conclude(&visits[i], &mails[i]);
        if (is_leaving(pass, &visits[i]))
            g_ptr_array_add(leaving, (void *)&mails[i]);
        delivery_clear(&visits[i].delivery);
    }
    g_autoptr(GError) unmoved = NULL;
    if (leaving->len > 0 && !pass->mailbox->put_away(pass->mailbox, leaving, &unmoved))
        add_problem(pass, unmoved->message);

    inbox_begin(pass->inbox);
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(pass->inbox);
    for (size_t i = 0; i < count; i++)
        if (is_new[i] && (unmoved || !is_leaving(pass, &visits[i])))
            for (guint game = 0; game < contexts->len; game++)
                seen_mail_add(((MailContext *)contexts->pdata[game])->db, mails[i].key,
                              visits[i].leaves_at);
    inbox_commit(pass->inbox);
}

static bool collect_batch(Pass *pass, const Waiting *mails, size_t count, GError **error)
{
    BatchedMail visits[BATCH] = {0};
    bool read = true;
    inbox_begin(pass->inbox);
    for (size_t i = 0; i < count && read; i++)
        read = visit_mail(pass, &mails[i], &visits[i], error);
    inbox_commit(pass->inbox);
    finish_batch(pass, mails, visits, count);
    return read;
}

static bool read_listed(Pass *pass, const GArray *waiting, GError **error)
{
    pass->refused_in_inbox = pass->problem_count = 0;
    g_string_truncate(pass->problems, 0);
    if (pass->mailbox->unlisted)
        add_problem(pass, pass->mailbox->unlisted->message);
    for (guint done = 0; done < waiting->len; done += BATCH)
        if (!collect_batch(pass, &g_array_index(waiting, Waiting, done),
                           MIN(BATCH, waiting->len - done), error))
            return false;
    return true;
}

/* Several refusals are the mails' own fault only if the server gives some other mail. */
static bool server_gives_mail(Pass *pass, const GArray *waiting)
{
    if (pass->refused_in_inbox < 2 || pass->fetched > 0)
        return true;
    EACH (const Waiting, mail, waiting) {
        g_autoptr(GBytes) raw = NULL;
        size_t size = 0;
        if (mail->place != PLACE_INBOX)
            return mailbox_fetch(pass->mailbox, mail, &raw, &size, NULL) == SERVER_DONE;
    }
    return false;
}

static int64_t last_read(const GPtrArray *contexts, int64_t now)
{
    int64_t earliest = now;
    for (guint i = 0; i < contexts->len; i++) {
        int64_t read_at =
            mail_progress_load(((MailContext *)contexts->pdata[i])->db).mailbox_read_at;
        earliest = read_at ? MIN(earliest, read_at) : earliest;
    }
    return earliest;
}

static void note_read(Inbox *inbox, const GArray *waiting)
{
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const Waiting, mail, waiting)
        g_hash_table_add(keys, mail->key);
    inbox_begin(inbox);
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(inbox);
    for (guint i = 0; i < contexts->len; i++) {
        const MailContext *context = contexts->pdata[i];
        seen_mail_keep_only(context->db, keys);
        timetable_note_reread(context->db);
        if (ABS(context->now - mail_progress_load(context->db).mailbox_read_at) >= HOUR)
            mail_progress_set_mailbox_read_at(context->db, context->now);
    }
    inbox_commit(inbox);
}

bool collect_mail(Inbox *inbox, GError **stuck, GError **error)
{
    EACH (InboxGame, game, inbox->games)
        if (!game->failure && notifications_check_clock(game->context, NULL) &&
            !deferred_collect(game->context, &game->failure))
            db_rollback(game->context->db);
    g_autoptr(GPtrArray) contexts = inbox_working_contexts(inbox);
    const MailContext *first = contexts->len > 0 ? contexts->pdata[0] : NULL;
    if (!first || !(first->settings.imap.url || first->settings.maildir))
        return true;
    g_autoptr(Mailbox) mailbox = mailbox_open(&first->settings, error);
    if (!mailbox)
        return false;
    int64_t since = last_read(contexts, first->now) - LOOK_BACK;
    g_autoptr(GString) problems = g_string_new("");
    g_autoptr(GArray) waiting = NULL;
    Pass pass = {.inbox = inbox, .mailbox = mailbox, .first = first, .problems = problems};
    for (int done = 0; done == 0 || (done < PASSES && pass.problem_count > 0); done++) {
        g_clear_pointer(&waiting, g_array_unref);
        waiting = mailbox_list(mailbox, since, error);
        if (!waiting || !read_listed(&pass, waiting, error))
            return false;
    }
    if (!server_gives_mail(&pass, waiting))
        return fail_as(error, FAILURE_TRY_LATER, "none of the waiting mail can be read: %s",
                       problems->str);
    if (!mailbox->unlisted)
        note_read(inbox, waiting);
    if (pass.problem_count > 0)
        fail_as(stuck, FAILURE_TRY_LATER, "the game goes on, but %s%s", problems->str,
                pass.problem_count > NAMED_PROBLEMS ? "; and more" : "");
    return true;
}
