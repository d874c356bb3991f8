#include "mail/transport/carrier.h"

#include <sysexits.h>

#include "base/error.h"
#include "host/folder/files.h"
#include "mail/context/address.h"
#include "mail/transport/program.h"
#include "mail/transport/server.h"

struct Carrier {
    const MailSettings *settings;
    Server *smtp;
};

Carrier *carrier_open(const MailSettings *settings, GError **error)
{
    g_autoptr(Carrier) carrier = g_new0(Carrier, 1);
    carrier->settings = settings;
    if (settings->smtp.url && !(carrier->smtp = server_open(settings, &settings->smtp, error)))
        return NULL;
    return g_steal_pointer(&carrier);
}

void carrier_close(Carrier *carrier)
{
    g_clear_pointer(&carrier->smtp, server_close);
    g_free(carrier);
}

/* Local programs take local line ends. */
static GBytes *without_returns(GBytes *mail)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(mail, &size);
    GString *local = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r')
            g_string_append_c(local, bytes[i]);
    return g_string_free_to_bytes(local);
}

/* Many refusals do not say whom they are about. The codes are those of RFC 3463. */
static Carriage read_refusal(const char *words)
{
    if (g_regex_match_simple("\\b[45]\\.(1\\.([1236]|10)|2\\.[1-3]|3\\.4)\\b(?!\\.\\d)", words, 0,
                             0))
        return CARRIAGE_REFUSED;
    bool over_quota = g_regex_match_simple("\\b[45]\\.4\\.5 |sending (quota|limit)|rate.?limit",
                                           words, G_REGEX_CASELESS, 0);
    return over_quota ? CARRIAGE_FAILED : CARRIAGE_UNCLEAR;
}

static Carriage send_by_smtp(Server *server, const char *from, const char *to, GBytes *mail,
                             GError **error)
{
    GError *cause = NULL;
    ServerResult result = server_send_mail(server, from, to, mail, &cause);
    if (result == SERVER_DONE)
        return CARRIAGE_DONE;
    Carriage carriage = result == SERVER_REFUSED ? read_refusal(cause->message) : CARRIAGE_FAILED;
    g_propagate_error(error, cause);
    return carriage;
}

static Carriage pipe_to_sendmail(const MailSettings *settings, const char *from, const char *to,
                                 GBytes *mail, GError **error)
{
    const char *const arguments[] = {"-i", "-f", from, "--", to, NULL};
    g_autoptr(GBytes) input = without_returns(mail);
    g_autoptr(GError) cause = NULL;
    int exit_code = 0;
    g_autofree char *output =
        program_run(settings->folder, settings->sendmail, arguments, input, &exit_code, &cause);
    if (output)
        return CARRIAGE_DONE;
    fail_as(error, FAILURE_TRY_LATER, "the sendmail command: %s", cause->message);
    if (exit_code == EX_NOUSER || exit_code == EX_NOHOST)
        return CARRIAGE_REFUSED;
    return exit_code == EX_DATAERR || exit_code == EX_UNAVAILABLE ? read_refusal(cause->message)
                                                                  : CARRIAGE_FAILED;
}

static bool write_to_outbox(const MailSettings *settings, const char *name, GBytes *mail,
                            GError **error)
{
    g_autofree char *folder = g_build_filename(settings->folder, "outbox", NULL);
    g_autofree char *path = g_strconcat(folder, "/", name, ".eml", NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(mail, NULL), g_bytes_get_size(mail));
    return directory_make(folder, error) && file_replace(path, text, WRITE_SYNCED, error);
}

Carriage carrier_deliver(Carrier *carrier, const char *to, const char *name, GBytes *mail,
                         GError **error)
{
    const MailSettings *settings = carrier->settings;
    g_autofree char *from = address_in_ascii(mail_settings_sender(settings));
    g_autofree char *recipient = address_in_ascii(to);
    if (carrier->smtp)
        return send_by_smtp(carrier->smtp, from, recipient, mail, error);
    if (settings->sendmail)
        return pipe_to_sendmail(settings, from, recipient, mail, error);
    return write_to_outbox(settings, name, mail, error) ? CARRIAGE_DONE : CARRIAGE_FAILED;
}
