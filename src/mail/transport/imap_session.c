#include "mail/transport/imap_session.h"

#include <string.h>

/* libcurl has read the real one. This one tells libetpan that the login is done. */
#define GREETING "* PREAUTH ready\r\n"

enum { BUFFER_BYTES = 16 << 10 };

static ssize_t read_bytes(mailstream_low *stream, void *bytes, size_t size)
{
    ImapSession *session = stream->data;
    size_t count = MIN(size, strlen(GREETING) - session->greeted);
    if (count == 0)
        return server_read(session->server, bytes, size);
    memcpy(bytes, &GREETING[session->greeted], count);
    session->greeted += count;
    return (ssize_t)count;
}

static ssize_t write_bytes(mailstream_low *stream, const void *bytes, size_t size)
{
    return server_write(((ImapSession *)stream->data)->server, bytes, size);
}

/* The connection is the Server's to close. */
static int close_stream(mailstream_low *stream G_GNUC_UNUSED)
{
    return 0;
}

static void free_stream(mailstream_low *stream)
{
    free(stream);
}

static int start(ImapSession *session)
{
    static mailstream_low_driver driver = {.mailstream_read = read_bytes,
                                           .mailstream_write = write_bytes,
                                           .mailstream_close = close_stream,
                                           .mailstream_free = free_stream};
    session->imap = mailimap_new(0, NULL);
    mailimap_connect(session->imap,
                     mailstream_new(mailstream_low_new(session, &driver), BUFFER_BYTES));
    struct mailimap_capability_data *capabilities = NULL;
    int code = mailimap_capability(session->imap, &capabilities);
    if (code == MAILIMAP_NO_ERROR) /* the session keeps its own copy */
        mailimap_capability_data_free(capabilities);
    return code;
}

ImapSession *imap_session_open(const MailSettings *settings, GError **error)
{
    g_autoptr(ImapSession) session = g_new0(ImapSession, 1);
    session->server = server_open(settings, &settings->imap, error);
    bool ready = session->server && server_connect(session->server, error) &&
                 imap_session_result(session, start(session), error) == SERVER_DONE;
    return ready ? g_steal_pointer(&session) : NULL;
}

void imap_session_close(ImapSession *session)
{
    g_clear_pointer(&session->imap, mailimap_free);
    g_clear_pointer(&session->server, server_close);
    g_free(session);
}

ServerResult imap_session_result(const ImapSession *session, int code, GError **error)
{
    if (code == MAILIMAP_NO_ERROR)
        return SERVER_DONE;
    server_fail(session->server, error);
    bool broken = code == MAILIMAP_ERROR_STREAM || code == MAILIMAP_ERROR_PARSE ||
                  code == MAILIMAP_ERROR_FATAL || code == MAILIMAP_ERROR_MEMORY;
    return broken ? SERVER_FAILED : SERVER_REFUSED;
}
