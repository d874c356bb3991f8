/* A logged-in IMAP connection. libetpan speaks the protocol, because libcurl's own IMAP commands
 * lose long answers in one way or another in every version. libcurl still connects and logs in,
 * because libetpan verifies no certificate. */
#pragma once

#include <libetpan/libetpan.h>

#include "mail/transport/server.h"

typedef struct {
    mailimap *imap;
    Server *server;
    size_t greeted; /* how many bytes of its greeting libetpan has read */
} ImapSession;

/* The settings must outlive it. */
ImapSession *imap_session_open(const MailSettings *settings, GError **error);
void imap_session_close(ImapSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImapSession, imap_session_close)

/* What the code that a libetpan command gave means. After SERVER_FAILED, close the session. */
ServerResult imap_session_result(const ImapSession *session, int code, GError **error);

/* Loops over a clist, which may be NULL. */
#define EACH_CELL(cell, list) \
    for (const clistiter *cell = (list) ? clist_begin(list) : NULL; cell; cell = clist_next(cell))
