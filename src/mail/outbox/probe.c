#include "mail/outbox/probe.h"

#include <glib/gstdio.h>

#include "base/error.h"
#include "mail/outbox/compose.h"
#include "mail/outbox/queue.h"
#include "mail/transport/carrier.h"
#include "mail/transport/mailbox.h"

/* Each gives a new text on what it found, or NULL with the fault. */
typedef char *(*Probe)(const MailContext *context, const char *to, GError **error);

static bool secret_is_private(const MailSettings *mail, const ServerSettings *server,
                              GError **error)
{
    if (server->source != SECRET_FILE)
        return true;
    g_autofree char *path = mail_settings_path(mail, server->secret_origin);
    GStatBuf status;
    return g_stat(path, &status) != 0 || !(status.st_mode & S_IROTH) ||
           fail(error, "it works, but anyone can read %s: chmod 600 it", path);
}

static const char *privacy(const ServerSettings *server)
{
    return !server->url ? "" : server->tls ? ", with TLS" : ", without TLS";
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

static char *probe_mailbox(const MailContext *context, const char *to G_GNUC_UNUSED, GError **error)
{
    const MailSettings *settings = &context->settings;
    if (!settings->imap.url && !settings->maildir)
        return g_strdup("no imap or maildir, so mail comes only through `stellaire receive`");
    g_autoptr(Mailbox) mailbox = mailbox_open(settings, error);
    g_autoptr(GArray) waiting = mailbox ? mailbox_list(mailbox, error) : NULL;
    if (!waiting || !secret_is_private(settings, &settings->imap, error))
        return NULL;
    return g_strdup_printf("%s%s; %u waiting, which cron will take",
                           settings->maildir ? settings->maildir : settings->imap.url,
                           privacy(&settings->imap), waiting->len);
}

static char *probe_sending(const MailContext *context, const char *to, GError **error)
{
    const MailSettings *settings = &context->settings;
    if (!settings->smtp.url && !settings->sendmail)
        return g_strdup("no smtp or sendmail, so mail is only written to outbox/");
    g_autofree char *message_id = queue_new_message_id(context);
    g_autoptr(GBytes) mail = compose(&(MailDraft){.from_name = context->folder->setup.name,
                                                  .from = settings->address,
                                                  .to = to,
                                                  .subject = "Test of the mail settings",
                                                  .message_id = message_id,
                                                  .date = context->now,
                                                  .body = "This game can send mail.\n"});
    g_autoptr(Carrier) carrier = carrier_open(settings, error);
    if (!carrier || carrier_deliver(carrier, to, "test", mail, error) != SERVER_DONE ||
        !secret_is_private(settings, &settings->smtp, error))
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
    } probes[] = {{"addresses", probe_addresses},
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
