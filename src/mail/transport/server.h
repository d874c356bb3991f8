/* A connection to an IMAP or SMTP server, with its TLS and its login. This is the only door to
 * libcurl. Errors quote the server's own words, and never the secret. They are FAILURE_TRY_LATER,
 * but for a login that is refused for good. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

#include "mail/context/settings.h"

typedef struct Server Server;

typedef enum {
    SERVER_DONE,
    SERVER_REFUSED, /* the server is well, and will not do this one thing */
    SERVER_FAILED,
} ServerResult;

/* Gets the secret, but does not connect yet. The settings must outlive it. */
Server *server_open(const MailSettings *mail, const ServerSettings *settings, GError **error);
void server_close(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_close)

/* By SMTP. SERVER_REFUSED is any refusal after the login, whomever it is about. */
ServerResult server_send_mail(Server *server, const char *from, const char *to, GBytes *mail,
                              GError **error);

/* Connects and logs in. The caller then speaks the protocol, with the next two functions. */
bool server_connect(Server *server, GError **error);
/* These wait for a limited time. Once one has given -1, both always do. */
ssize_t server_read(Server *server, void *bytes, size_t size);
ssize_t server_write(Server *server, const void *bytes, size_t size);
/* Fails with what the server last objected, or else with how the connection broke. */
bool server_fail(const Server *server, GError **error);
