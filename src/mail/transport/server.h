/* A connection to an IMAP or SMTP server. This is the only door to libcurl. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "mail/context/settings.h"

typedef struct Server Server;

/* What is NULL is left out. */
typedef struct {
    const char *url;
    const char *command;
    const char *from, *to; /* the envelope of `upload` */
    GBytes *upload;
} Exchange;

typedef enum {
    SERVER_DONE,
    SERVER_REFUSED, /* the server is well, and will not do this one thing */
    SERVER_FAILED,
} ServerResult;

/* Gets the secret, but connects only at the first exchange. The settings must outlive it. */
Server *server_open(const MailSettings *mail, const ServerSettings *settings, GError **error);
void server_close(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_close)

/* Appends what the server sends to `answer`, which may be NULL. Every error is FAILURE_TRY_LATER,
 * and none holds the secret. */
ServerResult server_exchange(Server *server, const Exchange *exchange, GString *answer,
                             GError **error);
