#include "mail/outbox/probe.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "mail/outbox/direct_mail.h"
#include "mail/outbox/notifications.h"
#include "mail/transport/mailbox.h"
#include "mail/transport/program.h"

/* Each gives a new text on what it found, or NULL with the fault. */
typedef char *(*Probe)(const MailContext *context, const char *to, GError **error);

static bool cron_finds(const char *command, GError **error)
{
    return !command || !program_is_hidden_from_cron(command) ||
           fail(error,
                "it works from your PATH, but not from cron's: give the command's full path");
}

static bool secret_is_sound(const MailSettings *mail, const ServerSettings *server, GError **error)
{
    if (server->source != SECRET_FILE)
        return cron_finds(server->secret_origin, error);
    g_autofree char *path = mail_settings_path(mail, server->secret_origin);
    GStatBuf status;
    return g_stat(path, &status) != 0 || !(status.st_mode & S_IROTH) ||
           fail(error, "it works, but anyone can read %s: chmod 600 it", path);
}

static const char *privacy(const ServerSettings *server)
{
    return !server->url ? "" : server->tls ? ", with TLS" : ", without TLS";
}

static char *probe_game(const MailContext *context, const char *to G_GNUC_UNUSED, GError **error)
{
    const Folder *folder = context->folder;
    g_autofree char *database = folder_path(folder, DATABASE_FILE);
    const char *const paths[] = {folder->path, database};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (access(paths[i], W_OK) != 0) {
            fail_errno(error, "write", paths[i]);
            return NULL;
        }
    }
    g_autoptr(Query) check = db_query(context->db, "PRAGMA quick_check(1)");
    bool whole = query_next(check) && g_strcmp0(query_text(check, 0), "ok") == 0;
    bool sound = db_ok(context->db, error) &&
                 (whole || fail(error, "%s is damaged: restore a backup", database)) &&
                 folder_admits_user(folder->path, error) &&
                 notifications_check_clock(context, error);
    return sound ? g_strdup("its database is whole, and this user can write it") : NULL;
}

static char *probe_addresses(const MailContext *context, const char *to G_GNUC_UNUSED,
                             GError **error)
{
    const MailSettings *settings = &context->settings;
    if (!settings->address) {
        fail(error, "set `address` in " SETTINGS_FILE ", so that players know where to write");
        return NULL;
    }
    return g_strdup_printf("players write to %s; digests go to %s", settings->address,
                           settings->master ? settings->master : "nobody, as `master` is not set");
}

/* Does all that cron would, but for moving the mail. Gives how much is in the inbox, or -1. */
static int rehearse_collection(Mailbox *mailbox, int64_t now, GError **error)
{
    g_autoptr(GArray) waiting = mailbox_list(mailbox, now, error);
    if (!waiting)
        return -1;
    if (mailbox->unlisted) {
        g_propagate_error(error, g_steal_pointer(&mailbox->unlisted));
        return -1;
    }
    int count = 0;
    EACH (const Waiting, mail, waiting) {
        g_autoptr(GBytes) raw = NULL;
        size_t size = 0;
        if (mailbox_fetch(mailbox, mail, &raw, &size, error) != SERVER_DONE) {
            g_prefix_error(error, "the mail %s cannot be fetched: ", mail->key);
            return -1;
        }
        count += mail->place == PLACE_INBOX;
    }
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    return mailbox->put_away(mailbox, none, error) ? count : -1;
}

static char *probe_mailbox(const MailContext *context, const char *to G_GNUC_UNUSED, GError **error)
{
    const MailSettings *settings = &context->settings;
    if (!settings->imap.url && !settings->maildir)
        return g_strdup("no imap or maildir, so mail comes only through `stellaire receive`");
    g_autoptr(Mailbox) mailbox = mailbox_open(settings, error);
    int waiting = mailbox ? rehearse_collection(mailbox, context->now, error) : -1;
    if (waiting < 0 || !secret_is_sound(settings, &settings->imap, error))
        return NULL;
    return g_strdup_printf("%s%s; %d waiting, which cron will take",
                           settings->maildir ? settings->maildir : settings->imap.url,
                           privacy(&settings->imap), waiting);
}

static char *probe_sending(const MailContext *context, const char *to, GError **error)
{
    const MailSettings *settings = &context->settings;
    if (!settings->smtp.url && !settings->sendmail)
        return g_strdup("no smtp or sendmail, so mail is only written to outbox/");
    g_autoptr(Carrier) carrier = carrier_open(settings, error);
    if (!carrier || direct_mail_test(carrier, settings, to, context->now, error) != CARRIAGE_DONE ||
        !cron_finds(settings->sendmail, error) ||
        !secret_is_sound(settings, &settings->smtp, error))
        return NULL;
    return g_strdup_printf("%s%s; took a test mail for %s",
                           settings->sendmail ? "sendmail" : settings->smtp.url,
                           privacy(&settings->smtp), to);
}

static char *probe_schedule(const MailContext *context, const char *to G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED)
{
    if (context->schedule->days == 0)
        return g_strdup(context->schedule->early ? "turns run only when everyone is ready"
                                                 : "none, so turns run only by `stellaire turn`");
    g_autofree char *time = mail_context_time_text(
        context, LANGUAGE_EN, schedule_next_deadline(context->schedule, context->now));
    return g_strconcat("a turn that opened now would close on ", time, NULL);
}

bool probe_settings(const MailContext *context, const char *to, GString *out)
{
    static const struct {
        const char *name;
        Probe probe;
    } probes[] = {{"game", probe_game},
                  {"addresses", probe_addresses},
                  {"receiving", probe_mailbox},
                  {"sending", probe_sending},
                  {"schedule", probe_schedule}};
    if (!to)
        to = context->settings.master ? context->settings.master : context->settings.address;
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        g_autoptr(GError) fault = NULL;
        g_autofree char *finding = probes[i].probe(context, to, &fault);
        g_string_append_printf(out, "%-6s %s: %s\n", fault ? "WRONG" : "ok", probes[i].name,
                               fault ? fault->message : finding);
        sound &= !fault;
    }
    return sound;
}
