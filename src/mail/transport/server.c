#include "mail/transport/server.h"

#include <curl/curl.h>
#include <sodium.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "mail/transport/program.h"

enum {
    CONNECT_SECONDS = 20,
    SILENCE_SECONDS = 60,
    EXCHANGE_SECONDS = 600,
    SECRET_MAX_BYTES = 65536
};
enum { SMTP_FIRST_ERROR = 400, SMTP_CLOSING = 421, SMTP_LOGIN_NEEDED = 530, SMTP_TOO_LARGE = 552 };

struct Server {
    CURL *handle;
    const ServerSettings *settings;
    char complaint[CURL_ERROR_SIZE];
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

static bool set_login(Server *server, const MailSettings *mail, GError **error)
{
    const ServerSettings *settings = server->settings;
    g_autofree char *secret = fetch_secret(mail, settings, error);
    if (!secret)
        return false;
    size_t size = strlen(secret);
    secret[strcspn(secret, "\n")] = '\0';
    if (!*secret)
        return fail(error, "the secret for %s is empty: put it on the first line", settings->url);
    curl_easy_setopt(server->handle, CURLOPT_USERNAME, settings->user);
    curl_easy_setopt(server->handle,
                     settings->source == SECRET_TOKEN_COMMAND ? CURLOPT_XOAUTH2_BEARER
                                                              : CURLOPT_PASSWORD,
                     secret);
    sodium_memzero(secret, size);
    return true;
}

static size_t take_answer(char *bytes, size_t size, size_t count, void *answer)
{
    if (answer)
        g_string_append_len(answer, bytes, (gssize)(size * count));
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

static void set_connection(Server *server, const MailSettings *mail)
{
    CURL *handle = server->handle;
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, server->complaint);
    curl_easy_setopt(handle, CURLOPT_PROXY, "");
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)SILENCE_SECONDS);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, (long)EXCHANGE_SECONDS);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_answer);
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
    g_free(server);
}

static const char *remedy_for(CURLcode code, long status)
{
    if (code == CURLE_LOGIN_DENIED || status == SMTP_LOGIN_NEEDED)
        return "; check user and the password or token, and whether the server wants TLS";
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
        return "; check the server's name in url, or give its authority's certificate as ca_file";
    if (code == CURLE_USE_SSL_FAILED || code == CURLE_SSL_CONNECT_ERROR)
        return "; check that the port in url goes with its scheme";
    if (code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT)
        return "; if the server is up, check url";
    return "";
}

/* libcurl has one code for any step of SMTP that is refused: only its text says which. */
static bool is_refusal(const Server *server, CURLcode code, long status)
{
    if (code == CURLE_QUOTE_ERROR || code == CURLE_REMOTE_FILE_NOT_FOUND ||
        code == CURLE_FILESIZE_EXCEEDED || status == SMTP_TOO_LARGE)
        return true;
    bool after_sender = g_str_has_prefix(server->complaint, "RCPT") ||
                        g_str_has_prefix(server->complaint, "DATA") ||
                        (code == CURLE_WEIRD_SERVER_REPLY && !*server->complaint);
    return after_sender && status >= SMTP_FIRST_ERROR && status != SMTP_CLOSING &&
           status != SMTP_LOGIN_NEEDED;
}

static ServerResult explain(Server *server, CURLcode code, GError **error)
{
    long status = 0;
    curl_easy_getinfo(server->handle, CURLINFO_RESPONSE_CODE, &status);
    g_autofree char *cause = *server->complaint ? g_utf8_make_valid(server->complaint, -1)
                             : status >= SMTP_FIRST_ERROR
                                 ? g_strdup_printf("the server answered %ld", status)
                                 : g_strdup(curl_easy_strerror(code));
    fail_as(error, FAILURE_TRY_LATER, "%s: %s%s", server->settings->url, g_strchomp(cause),
            remedy_for(code, status));
    return is_refusal(server, code, status) ? SERVER_REFUSED : SERVER_FAILED;
}

ServerResult server_exchange(Server *server, const Exchange *exchange, GString *answer,
                             GError **error)
{
    CURL *handle = server->handle;
    Upload upload = {.bytes = ""};
    if (exchange->upload)
        upload.bytes = g_bytes_get_data(exchange->upload, &upload.left);
    struct curl_slist recipient = {.data = (char *)exchange->to};

    curl_easy_setopt(handle, CURLOPT_URL, exchange->url);
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, exchange->command);
    curl_easy_setopt(handle, CURLOPT_MAIL_FROM, exchange->from);
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, exchange->to ? &recipient : NULL);
    curl_easy_setopt(handle, CURLOPT_UPLOAD, (long)(exchange->upload != NULL));
    curl_easy_setopt(handle, CURLOPT_READDATA, &upload);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, answer);
    CURLcode code = curl_easy_perform(handle);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, NULL);
    return code == CURLE_OK ? SERVER_DONE : explain(server, code, error);
}
