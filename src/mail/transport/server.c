#include "mail/transport/server.h"

#include <curl/curl.h>
#include <poll.h>
#include <sodium.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "mail/transport/program.h"

enum {
    CONNECT_SECONDS = 20,
    SILENCE_SECONDS = 60,
    EXCHANGE_SECONDS = 600,
    SECRET_MAX_BYTES = 65536,
    WORDS_MAX_BYTES = 500,
};

struct Server {
    CURL *handle;
    const ServerSettings *settings;
    char *secret;                    /* or NULL */
    char complaint[CURL_ERROR_SIZE]; /* libcurl's */
    GString *words;                  /* the server's objections to the last command */
    const char *breakdown;           /* why server_read or server_write failed, or NULL */
    int64_t time_limit;              /* for the answer to the last server_write */
};

typedef struct {
    const char *bytes;
    size_t left;
} Upload;

static char *fetch_secret(const MailSettings *mail, const ServerSettings *settings, GError **error)
{
    if (settings->source == SECRET_FILE) {
        g_autofree char *path = mail_settings_path(mail, settings->secret_origin);
        return text_load(path, SECRET_MAX_BYTES, error);
    }
    int exit_code = 0;
    g_autoptr(GError) cause = NULL;
    char *output = program_run(mail->folder, settings->secret_origin, (const char *[]){NULL}, NULL,
                               &exit_code, &cause);
    if (!output) /* What it printed is left out: it might be the secret. */
        fail_as(error, FAILURE_TRY_LATER,
                "the command that gives the secret for %s ended with status %d: run it by hand",
                settings->url, exit_code);
    return output;
}

/* Left to choose, libcurl prefers GSSAPI, NTLM and the digests, which many servers offer and few
 * accounts can use. */
static bool set_login(Server *server, const MailSettings *mail, GError **error)
{
    const ServerSettings *settings = server->settings;
    char *secret = server->secret = fetch_secret(mail, settings, error);
    if (!secret)
        return false;
    char *rest = strchrnul(secret, '\n');
    sodium_memzero(rest, strlen(rest));
    if (!*secret)
        return fail(error, "the secret for %s is empty: put it on the first line", settings->url);
    bool is_token = settings->source == SECRET_TOKEN_COMMAND;
    curl_easy_setopt(server->handle, CURLOPT_USERNAME, settings->user);
    curl_easy_setopt(server->handle, is_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, secret);
    curl_easy_setopt(server->handle, CURLOPT_LOGIN_OPTIONS,
                     is_token ? "AUTH=XOAUTH2;AUTH=OAUTHBEARER" : "AUTH=PLAIN;AUTH=LOGIN");
    return true;
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static void keep_objection(Server *server, const char *bytes, size_t size)
{
    g_autofree char *raw = g_strndup(bytes, MIN(size, WORDS_MAX_BYTES));
    g_autofree char *line = text_line_of_bytes(raw);
    bool is_imap = g_ascii_tolower(*server->settings->url) == 'i';
    if (server->words->len > WORDS_MAX_BYTES ||
        !matches(is_imap ? "^\\S+ (NO|BAD|BYE)\\b" : "^[45]\\d\\d\\b", line))
        return;
    g_string_append_printf(server->words, "%s%s", server->words->len ? " " : "",
                           is_imap ? strchr(line, ' ') + 1 : line);
    if (server->secret)
        g_string_replace(server->words, server->secret, "***", 0);
}

static size_t hear_line(char *bytes, size_t size, size_t count, void *server)
{
    keep_objection(server, bytes, size * count);
    return size * count;
}

static size_t give_upload(char *buffer, size_t size, size_t count, void *data)
{
    Upload *upload = data;
    size_t given = MIN(size * count, upload->left);
    memcpy(buffer, upload->bytes, given);
    upload->bytes += given;
    upload->left -= given;
    return given;
}

/* libcurl gives EHLO the url's path, which must be a full name or an address (RFC 5321). */
static char *connection_url(const Server *server, const MailSettings *mail)
{
    g_autoptr(GUri) uri = g_uri_parse(server->settings->url, G_URI_FLAGS_NONE, NULL);
    const char *name = "";
    if (server->settings == &mail->smtp)
        name = strlen(g_uri_get_path(uri)) > 1  ? g_uri_get_path(uri) + 1
               : strchr(g_get_host_name(), '.') ? g_get_host_name()
                                                : "[127.0.0.1]";
    g_autofree char *path = g_strconcat("/", name, NULL);
    return g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(uri), NULL, g_uri_get_host(uri),
                      g_uri_get_port(uri), path, NULL, NULL);
}

static void set_connection(Server *server, const MailSettings *mail)
{
    CURL *handle = server->handle;
    g_autofree char *url = connection_url(server, mail);
    curl_easy_setopt(handle, CURLOPT_URL, url);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, server->complaint);
    curl_easy_setopt(handle, CURLOPT_PROXY, "");
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)SILENCE_SECONDS);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, (long)EXCHANGE_SECONDS);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, hear_line);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, server);
    curl_easy_setopt(handle, CURLOPT_READFUNCTION, give_upload);
    curl_easy_setopt(handle, CURLOPT_USE_SSL,
                     (long)(server->settings->tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    if (server->settings->ca_file) {
        g_autofree char *path = mail_settings_path(mail, server->settings->ca_file);
        curl_easy_setopt(handle, CURLOPT_CAINFO, path);
    }
}

Server *server_open(const MailSettings *mail, const ServerSettings *settings, GError **error)
{
    g_autoptr(Server) server = g_new0(Server, 1);
    server->settings = settings;
    server->words = g_string_new("");
    server->handle = curl_easy_init();
    if (!server->handle) {
        fail_as(error, FAILURE_TRY_LATER, "libcurl could not start");
        return NULL;
    }
    set_connection(server, mail);
    if (settings->source != SECRET_NONE && !set_login(server, mail, error))
        return NULL;
    return g_steal_pointer(&server);
}

void server_close(Server *server)
{
    if (server->handle)
        curl_easy_cleanup(server->handle);
    if (server->secret)
        sodium_memzero(server->secret, strlen(server->secret));
    g_free(server->secret);
    g_string_free(server->words, TRUE);
    g_free(server);
}

static const char *remedy_for(CURLcode code)
{
    if (code == CURLE_LOGIN_DENIED)
        return "; check user and the password or token, and whether the server wants TLS";
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
        return "; check the server's name in url, or give its authority's certificate as ca_file";
    if (code == CURLE_USE_SSL_FAILED || code == CURLE_SSL_CONNECT_ERROR)
        return "; check that the port in url goes with its scheme";
    if (code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT)
        return "; if the server is up, check url";
    return "";
}

static CURLcode perform(Server *server)
{
    g_string_truncate(server->words, 0);
    CURLcode code = curl_easy_perform(server->handle);
    /* With no objection, no login was tried: the server offers none of the preferred ways. */
    if (code == CURLE_LOGIN_DENIED && server->words->len == 0 &&
        server->settings->source != SECRET_TOKEN_COMMAND) {
        curl_easy_setopt(server->handle, CURLOPT_LOGIN_OPTIONS, NULL);
        code = curl_easy_perform(server->handle);
    }
    return code != CURLE_OK && g_str_has_prefix(server->words->str, "530") ? CURLE_LOGIN_DENIED
                                                                           : code;
}

static bool explain(const Server *server, CURLcode code, GError **error)
{
    const char *words = server->words->str;
    g_autofree char *cause = text_line_of_bytes(*words               ? words
                                                : *server->complaint ? server->complaint
                                                                     : curl_easy_strerror(code));
    bool for_good = code == CURLE_LOGIN_DENIED && matches("^(5|NO (?!\\[UNAVAILABLE))", words);
    return fail_as(error, for_good ? FAILURE_REFUSED : FAILURE_TRY_LATER, "%s%s %s%s",
                   server->settings->url, *words ? " answered:" : ":", cause, remedy_for(code));
}

ServerResult server_send_mail(Server *server, const char *from, const char *to, GBytes *mail,
                              GError **error)
{
    CURL *handle = server->handle;
    Upload upload;
    upload.bytes = g_bytes_get_data(mail, &upload.left);
    struct curl_slist recipient = {.data = (char *)to};
    curl_easy_setopt(handle, CURLOPT_MAIL_FROM, from);
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, &recipient);
    curl_easy_setopt(handle, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(handle, CURLOPT_READDATA, &upload);
    CURLcode code = perform(server);
    if (code == CURLE_OK)
        return SERVER_DONE;
    explain(server, code, error);
    /* 421 is a server that is closing. */
    bool refused = (code == CURLE_SEND_ERROR || code == CURLE_WEIRD_SERVER_REPLY) &&
                   matches("^(?!421)[45]", server->words->str);
    return refused ? SERVER_REFUSED : SERVER_FAILED;
}

bool server_connect(Server *server, GError **error)
{
    curl_easy_setopt(server->handle, CURLOPT_CONNECT_ONLY, 1L);
    CURLcode code = perform(server);
    return code == CURLE_OK || explain(server, code, error);
}

/* Whether to call libcurl again, after a call that gave `code`. */
static bool wait_to_repeat(Server *server, CURLcode code, short event)
{
    curl_socket_t socket = CURL_SOCKET_BAD;
    if (code == CURLE_OK)
        return false;
    if (code != CURLE_AGAIN || curl_easy_getinfo(server->handle, CURLINFO_ACTIVESOCKET, &socket))
        server->breakdown = "the connection was cut";
    else if (g_get_monotonic_time() > server->time_limit ||
             poll(&(struct pollfd){socket, event, 0}, 1, SILENCE_SECONDS * 1000) == 0)
        server->breakdown = "the server took too long to answer";
    return !server->breakdown;
}

ssize_t server_read(Server *server, void *bytes, size_t size)
{
    size_t got = 0;
    while (!server->breakdown &&
           wait_to_repeat(server, curl_easy_recv(server->handle, bytes, size, &got), POLLIN))
        continue;
    if (got == 0 && !server->breakdown)
        server->breakdown = "the connection was cut";
    if (server->breakdown)
        return -1;
    /* A server stops after an objection, so that is the last line of what was read. */
    const char *line = memrchr(bytes, '\n', got - 1);
    line = line ? line + 1 : bytes;
    keep_objection(server, line, got - (size_t)(line - (const char *)bytes));
    return (ssize_t)got;
}

ssize_t server_write(Server *server, const void *bytes, size_t size)
{
    size_t sent = 0;
    g_string_truncate(server->words, 0);
    server->time_limit = g_get_monotonic_time() + EXCHANGE_SECONDS * G_TIME_SPAN_SECOND;
    while (!server->breakdown &&
           wait_to_repeat(server, curl_easy_send(server->handle, bytes, size, &sent), POLLOUT))
        continue;
    return server->breakdown ? -1 : (ssize_t)sent;
}

bool server_fail(const Server *server, GError **error)
{
    const char *url = server->settings->url;
    if (server->words->len > 0)
        return fail_as(error, FAILURE_TRY_LATER, "%s answered: %s", url, server->words->str);
    return fail_as(error, FAILURE_TRY_LATER, "%s: %s", url,
                   server->breakdown ? server->breakdown : "its answer was not understood");
}
