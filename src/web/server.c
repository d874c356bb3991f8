/* The library's one thread only reads and writes connections. A request that is whole is suspended
 * and given to a few workers, so that memory does not grow with the number of players. No worker
 * waits for a game's lock: a request that meets it is set aside, and the main thread gives it back
 * a little later. Pages are therefore served while orders wait for a turn to end.
 *
 * The library's own log stays off, since it may quote a path, and so a link. */
#include "web/server.h"

#include <glib-unix.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <string.h>

#include "base/error.h"
#include "base/order_block.h"

/* docs/web.md states these. */
enum {
    WORKERS = 4,
    MAX_CONNECTIONS = 500,
    MAX_HEADER_BYTES = 32 << 10,
    MAX_BODY_BYTES = BLOCK_MAX_BYTES,
    MAX_BYTES_OF_ALL_BODIES = 32 << 20,
    IDLE_SECONDS = 30,
    FIRST_PAUSE_MILLISECONDS = 20,
    LONGEST_PAUSE_MILLISECONDS = 1000,
    PATIENCE_MILLISECONDS = 20000,
};

typedef struct {
    Website *website;
    GThreadPool *workers;
    atomic_int suspended;
    atomic_bool stopping;
    /* These two are the library's thread's. */
    int connections;
    size_t body_bytes;
} HttpServer;

/* One request, from its headers to the end of its reply. */
typedef struct {
    HttpServer *server;
    struct MHD_Connection *connection;
    HttpRequest request;
    GString *body;
    size_t reserved; /* of the server's body_bytes */
    guint waited;    /* in milliseconds */
    HttpReply reply;
} Job;

static const char *const content_types[] = {
    [CONTENT_HTML] = "text/html; charset=utf-8", [CONTENT_JSON] = "application/json"};

static const struct {
    const char *name, *value;
} fixed_headers[] = {
    {"Cache-Control", "no-store"},
    /* It keeps a link out of every Referer. With no-referrer, a form's Origin would be "null". */
    {"Referrer-Policy", "strict-origin"},
    {"Content-Security-Policy", "frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
};

static void release_bytes(void *bytes)
{
    g_bytes_unref(bytes);
}

static enum MHD_Result send_reply(Job *job)
{
    const HttpReply *reply = &job->reply;
    size_t size = 0;
    const void *bytes = g_bytes_get_data(reply->body, &size);
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
        size, (void *)bytes, release_bytes, g_bytes_ref(reply->body));
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, content_types[reply->type]);
    for (size_t i = 0; i < G_N_ELEMENTS(fixed_headers); i++)
        MHD_add_response_header(response, fixed_headers[i].name, fixed_headers[i].value);
    if (reply->location)
        MHD_add_response_header(response, MHD_HTTP_HEADER_LOCATION, reply->location);
    if (reply->allow)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, reply->allow);
    enum MHD_Result queued = MHD_queue_response(job->connection, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result refuse(Job *job, HttpStatus status)
{
    job->reply = website_refuse(&job->request, status);
    return send_reply(job);
}

static gboolean give_to_workers(void *data)
{
    Job *job = data;
    g_thread_pool_push(job->server->workers, job, NULL);
    return G_SOURCE_REMOVE;
}

static void work(void *data, void *shared)
{
    Job *job = data;
    HttpServer *server = shared;
    job->reply = website_answer(server->website, &job->request);
    if (job->reply.again && job->waited < PATIENCE_MILLISECONDS && !server->stopping) {
        guint pause = CLAMP(job->waited, FIRST_PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
        job->waited += pause;
        job->request.repeated = true;
        http_reply_clear(&job->reply);
        g_timeout_add(pause, give_to_workers, job);
        return;
    }
    MHD_resume_connection(job->connection);
    server->suspended--;
    g_main_context_wakeup(NULL);
}

static const char *header(const Job *job, const char *name)
{
    return MHD_lookup_connection_value(job->connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result add_argument(void *query, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                    const char *name, const char *value)
{
    g_hash_table_insert(query, (char *)name, (char *)(value ? value : ""));
    return MHD_YES;
}

static HttpMethod method_named(const char *name)
{
    if (g_str_equal(name, MHD_HTTP_METHOD_GET) || g_str_equal(name, MHD_HTTP_METHOD_HEAD))
        return METHOD_GET;
    return g_str_equal(name, MHD_HTTP_METHOD_POST) ? METHOD_POST : METHOD_OTHER;
}

static Job *job_new(HttpServer *server, struct MHD_Connection *connection, const char *path,
                    const char *method)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.server = server, .connection = connection, .body = g_string_new(NULL)};
    job->request = (HttpRequest){.method = method_named(method),
                                 .path = path,
                                 .query = g_hash_table_new(g_str_hash, g_str_equal),
                                 .host = header(job, MHD_HTTP_HEADER_HOST),
                                 .origin = header(job, MHD_HTTP_HEADER_ORIGIN),
                                 .languages = header(job, MHD_HTTP_HEADER_ACCEPT_LANGUAGE),
                                 .body = ""};
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_argument, job->request.query);
    return job;
}

/* A body must tell its length, so that it can be refused before any of it is read. */
static enum MHD_Result admit_body(Job *job)
{
    const char *length = header(job, MHD_HTTP_HEADER_CONTENT_LENGTH);
    guint64 size = 0;
    if (header(job, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        return refuse(job, HTTP_LENGTH_REQUIRED);
    if (length && !g_ascii_string_to_unsigned(length, 10, 0, MAX_BODY_BYTES, &size, NULL))
        return refuse(job, HTTP_TOO_LARGE);
    if (job->server->body_bytes + size > MAX_BYTES_OF_ALL_BODIES)
        return refuse(job, HTTP_UNAVAILABLE);
    job->reserved = size;
    job->server->body_bytes += size;
    return MHD_YES;
}

static enum MHD_Result start_work(Job *job)
{
    HttpServer *server = job->server;
    /* Counted first, so that the server cannot stop between the look and the suspension. */
    server->suspended++;
    if (server->stopping) {
        server->suspended--;
        g_main_context_wakeup(NULL);
        return refuse(job, HTTP_UNAVAILABLE);
    }
    job->request.body = job->body->str;
    job->request.body_size = job->body->len;
    job->request.received_at = g_get_real_time() / G_USEC_PER_SEC;
    MHD_suspend_connection(job->connection);
    give_to_workers(job);
    return MHD_YES;
}

/* Called for the headers, for each piece of the body, at its end, and once the reply is made. */
static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *piece, size_t *piece_size, void **state)
{
    Job *job = *state;
    if (!job) {
        *state = job_new(server, connection, path, method);
        return admit_body(*state);
    }
    if (*piece_size > 0) {
        g_string_append_len(job->body, piece, (gssize)*piece_size);
        *piece_size = 0;
        return MHD_YES;
    }
    return job->reply.body ? send_reply(job) : start_work(job);
}

static void on_request_end(void *data, struct MHD_Connection *connection G_GNUC_UNUSED,
                           void **state, enum MHD_RequestTerminationCode why G_GNUC_UNUSED)
{
    HttpServer *server = data;
    Job *job = g_steal_pointer(state);
    if (!job)
        return;
    server->body_bytes -= job->reserved;
    http_reply_clear(&job->reply);
    g_hash_table_unref(job->request.query);
    g_string_free(job->body, TRUE);
    g_free(job);
}

/* At the library's own limit, a connection would be left waiting rather than closed. */
static enum MHD_Result on_accept(void *data, const struct sockaddr *peer G_GNUC_UNUSED,
                                 socklen_t size G_GNUC_UNUSED)
{
    const HttpServer *server = data;
    return server->connections < MAX_CONNECTIONS ? MHD_YES : MHD_NO;
}

static void on_connection(void *data, struct MHD_Connection *connection G_GNUC_UNUSED,
                          void **state G_GNUC_UNUSED, enum MHD_ConnectionNotificationCode event)
{
    HttpServer *server = data;
    server->connections += event == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

static gboolean on_signal(void *data)
{
    HttpServer *server = data;
    server->stopping = true;
    return G_SOURCE_CONTINUE;
}

static struct MHD_Daemon *start_daemon(HttpServer *server, int socket)
{
    /* clang-format off */
    return MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0,
                            on_accept, server, on_request, server,
                            MHD_OPTION_LISTEN_SOCKET, socket,
                            MHD_OPTION_CONNECTION_LIMIT, 2U * MAX_CONNECTIONS,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)MAX_HEADER_BYTES,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_END);
    /* clang-format on */
}

bool server_run(Website *website, int socket, GError **error)
{
    HttpServer server = {.website = website};
    server.workers = g_thread_pool_new(work, &server, WORKERS, TRUE, error);
    if (!server.workers)
        return false;
    guint interrupt = g_unix_signal_add(SIGINT, on_signal, &server);
    guint terminate = g_unix_signal_add(SIGTERM, on_signal, &server);
    struct MHD_Daemon *daemon = start_daemon(&server, socket);
    while (daemon && (!server.stopping || server.suspended > 0))
        g_main_context_iteration(NULL, TRUE);
    g_thread_pool_free(server.workers, FALSE, TRUE);
    if (daemon)
        MHD_stop_daemon(daemon);
    g_source_remove(interrupt);
    g_source_remove(terminate);
    return daemon || fail(error, "libmicrohttpd could not start");
}
