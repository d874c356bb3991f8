/* Fetching marks a mail as seen, so flags cannot be the work queue: the folder is. */
#include "mail/transport/mailbox.h"

#include <string.h>

#include "base/error.h"
#include "mail/context/gmime.h"
#include "mail/transport/server.h"

/* libcurl cuts long answers short and reports success, so lists are asked for in ranges. */
enum { RANGE = 100 };

typedef struct {
    Mailbox mailbox;
    Server *server;
    char *root_url;
    char *folder_url;
    char *folder;
    const char *processed;
} Imap;

static ServerResult ask(Imap *imap, const char *url, const char *command, GString *answer,
                        GError **error)
{
    return server_exchange(imap->server, &(Exchange){.url = url, .command = command}, answer,
                           error);
}

/* What follows `name` in a line of an answer, or NULL. */
static const char *value_of(const char *line, const char *name)
{
    const char *found = g_strrstr(line, name);
    return found ? found + strlen(name) : NULL;
}

static bool count_mails(Imap *imap, uint64_t *count, GError **error)
{
    g_autofree char *command = g_strdup_printf("EXAMINE \"%s\"", imap->folder);
    g_autoptr(GString) answer = g_string_new("");
    ServerResult result = ask(imap, imap->root_url, command, answer, error);
    if (result == SERVER_REFUSED)
        g_prefix_error(error, "cannot open the folder %s of ", imap->folder);
    if (result != SERVER_DONE)
        return false;

    const char *digits = g_strrstr(answer->str, " EXISTS\r");
    if (!digits)
        return fail_as(error, FAILURE_TRY_LATER, "%s did not count its mail", imap->folder_url);
    while (digits > answer->str && g_ascii_isdigit(digits[-1]))
        digits--;
    *count = g_ascii_strtoull(digits, NULL, 10);
    return true;
}

/* " 2-Jan-2027 07:25:46 +0000" is a mail's date but for its first two dashes. */
static int64_t read_internal_date(const char *quoted)
{
    g_autofree char *text = g_strndup(quoted, strcspn(quoted, "\""));
    for (char *letter = text; *letter && *letter != ':'; letter++)
        if (*letter == '-')
            *letter = ' ';
    g_autoptr(GDateTime) date = g_mime_utils_header_decode_date(text);
    return date ? g_date_time_to_unix(date) : INT64_MAX;
}

static void add_listed(GArray *waiting, const char *line)
{
    const char *uid = value_of(line, "UID ");
    const char *size = value_of(line, "RFC822.SIZE ");
    const char *date = value_of(line, "INTERNALDATE \"");
    if (!uid || !size || !date)
        return;
    Waiting mail = {.key = g_strndup(uid, strspn(uid, G_CSET_DIGITS)),
                    .arrived = read_internal_date(date),
                    .size = g_ascii_strtoull(size, NULL, 10)};
    g_array_append_val(waiting, mail);
}

static bool list_range(Imap *imap, uint64_t first, uint64_t last, GArray *waiting, GError **error)
{
    g_autofree char *command = g_strdup_printf("FETCH %" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT
                                               " (UID RFC822.SIZE INTERNALDATE)",
                                               first, last);
    g_autoptr(GString) answer = g_string_new("");
    if (ask(imap, imap->folder_url, command, answer, error) != SERVER_DONE)
        return false;
    g_auto(GStrv) lines = g_strsplit(answer->str, "\n", -1);
    for (char **line = lines; *line; line++)
        add_listed(waiting, *line);
    return waiting->len == last ||
           fail_as(error, FAILURE_TRY_LATER, "%s changed while it was being listed",
                   imap->folder_url);
}

static bool list(Mailbox *mailbox, GArray *waiting, GError **error)
{
    Imap *imap = (Imap *)mailbox;
    uint64_t count = 0;
    if (!count_mails(imap, &count, error))
        return false;
    for (uint64_t done = 0; done < count; done += RANGE)
        if (!list_range(imap, done + 1, MIN(done + RANGE, count), waiting, error))
            return false;
    return true;
}

static GBytes *fetch(Mailbox *mailbox, const Waiting *mail, size_t limit, GError **error)
{
    Imap *imap = (Imap *)mailbox;
    if (mail->size == 0)
        return g_bytes_new(NULL, 0);
    g_autofree char *url =
        g_strdup_printf("%s/;UID=%s/;PARTIAL=0.%zu", imap->folder_url, mail->key, limit);
    g_autoptr(GString) answer = g_string_new("");
    if (ask(imap, url, NULL, answer, error) != SERVER_DONE)
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&answer));
}

static bool put_away(Mailbox *mailbox, const GPtrArray *keys, GError **error)
{
    Imap *imap = (Imap *)mailbox;
    g_autoptr(GString) move = g_string_new("UID MOVE ");
    for (guint i = 0; i < keys->len; i++)
        g_string_append_printf(move, "%s%s", i > 0 ? "," : "", (const char *)keys->pdata[i]);
    g_string_append_printf(move, " \"%s\"", imap->processed);
    if (ask(imap, imap->folder_url, move->str, NULL, NULL) == SERVER_DONE)
        return true;

    g_autofree char *create = g_strdup_printf("CREATE \"%s\"", imap->processed);
    ask(imap, imap->root_url, create, NULL, NULL);
    if (ask(imap, imap->folder_url, move->str, NULL, error) == SERVER_DONE)
        return true;
    g_prefix_error(error, "cannot move mail to the folder %s (the setting `processed`) of ",
                   imap->processed);
    return false;
}

static void close_imap(Mailbox *mailbox)
{
    Imap *imap = (Imap *)mailbox;
    server_close(imap->server);
    g_free(imap->root_url);
    g_free(imap->folder_url);
    g_free(imap->folder);
    g_free(imap);
}

Mailbox *imap_open(const MailSettings *settings, GError **error)
{
    Server *server = server_open(settings, &settings->imap, error);
    if (!server)
        return NULL;
    g_autoptr(GUri) uri = g_uri_parse(settings->imap.url, G_URI_FLAGS_NONE, NULL);
    g_autofree char *path = g_strdup(g_uri_get_path(uri));
    if (g_str_has_suffix(path, "/"))
        path[strlen(path) - 1] = '\0';

    Imap *imap = g_new(Imap, 1);
    imap->mailbox = (Mailbox){list, fetch, put_away, close_imap};
    imap->server = server;
    imap->folder = g_strdup(*path ? path + 1 : "INBOX");
    imap->root_url = g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(uri), NULL, g_uri_get_host(uri),
                                g_uri_get_port(uri), "/", NULL, NULL);
    g_autofree char *escaped = g_uri_escape_string(imap->folder, "/", FALSE);
    imap->folder_url = g_strconcat(imap->root_url, escaped, NULL);
    imap->processed = settings->processed;
    return &imap->mailbox;
}
