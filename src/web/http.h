/* A request and its reply, as the rest of web/ sees them: only server.c knows the HTTP library. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    HTTP_OK = 200,
    HTTP_SEE_OTHER = 303,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONFLICT = 409,
    HTTP_LENGTH_REQUIRED = 411,
    HTTP_TOO_LARGE = 413,
    HTTP_MISDIRECTED = 421,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef enum { METHOD_GET, METHOD_POST, METHOD_OTHER } HttpMethod;

typedef enum { CONTENT_HTML, CONTENT_JSON } ContentType;

/* It borrows all that it points to. Its texts may not be UTF-8. */
typedef struct {
    HttpMethod method;
    const char *path;                      /* unescaped */
    GHashTable *query;                     /* unescaped texts, by name */
    const char *host, *origin, *languages; /* headers, or NULL */
    const char *body;                      /* never NULL */
    size_t body_size;
    int64_t received_at;
    bool repeated; /* it has had a reply that said `again` */
} HttpRequest;

typedef struct {
    HttpStatus status;
    ContentType type;
    GBytes *body;
    char *location;    /* of a redirection */
    const char *allow; /* with HTTP_METHOD_NOT_ALLOWED */
    bool again;        /* the game is busy and nothing was done: the request may be repeated soon */
} HttpReply;

static inline void http_reply_clear(HttpReply *reply)
{
    g_clear_pointer(&reply->body, g_bytes_unref);
    g_clear_pointer(&reply->location, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HttpReply, http_reply_clear)
