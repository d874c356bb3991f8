#include "mail/transport/carrier.h"

#include <sysexits.h>

#include "base/error.h"
#include "host/folder/files.h"
#include "mail/transport/program.h"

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

static ServerResult pipe_to_sendmail(const MailSettings *settings, const char *to, GBytes *mail,
                                     GError **error)
{
    const char *const arguments[] = {"-i", "-f", settings->address, "--", to, NULL};
    g_autoptr(GBytes) input = without_returns(mail);
    g_autoptr(GError) cause = NULL;
    int exit_code = 0;
    g_autofree char *output =
        program_run(settings->folder, settings->sendmail, arguments, input, &exit_code, &cause);
    if (output)
        return SERVER_DONE;
    fail_as(error, FAILURE_TRY_LATER, "the sendmail command: %s", cause->message);
    bool about_this_mail = exit_code == EX_DATAERR || exit_code == EX_NOUSER ||
                           exit_code == EX_NOHOST || exit_code == EX_UNAVAILABLE;
    return about_this_mail ? SERVER_REFUSED : SERVER_FAILED;
}

static bool write_to_outbox(const MailSettings *settings, const char *name, GBytes *mail,
                            GError **error)
{
    g_autofree char *folder = g_build_filename(settings->folder, "outbox", NULL);
    g_autofree char *path = g_strconcat(folder, "/", name, ".eml", NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(mail, NULL), g_bytes_get_size(mail));
    return directory_make(folder, error) && file_replace(path, text, WRITE_SYNCED, error);
}

ServerResult carrier_deliver(Carrier *carrier, const char *to, const char *name, GBytes *mail,
                             GError **error)
{
    const MailSettings *settings = carrier->settings;
    if (carrier->smtp) {
        Exchange exchange = {
            .url = settings->smtp.url, .from = settings->address, .to = to, .upload = mail};
        return server_exchange(carrier->smtp, &exchange, NULL, error);
    }
    if (settings->sendmail)
        return pipe_to_sendmail(settings, to, mail, error);
    return write_to_outbox(settings, name, mail, error) ? SERVER_DONE : SERVER_FAILED;
}
