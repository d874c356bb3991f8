/* GMime and gumbo recurse, assert and go quadratic on some inputs, and a mail that killed the host
 * would stay first in the mailbox for ever. So each is parsed by a child that may die of it. */
#include "mail/parse/parsed_mail.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "mail/context/gmime.h"

#define PACKED_FORMAT "(sss^asxibis^as^as^ass)"
#define PACKED_TYPE G_VARIANT_TYPE("(sssasxibisasasass)")

enum { CHILD_MICROSECONDS = 800000, CHILD_BYTES = 160 << 20, CHUNK_BYTES = 16 << 10 };

static GVariant *pack(const ParsedMail *parsed)
{
    return g_variant_new(PACKED_FORMAT, parsed->message_id, parsed->sender, parsed->subject,
                         parsed->recipients, parsed->date, parsed->author, parsed->forged,
                         parsed->flaw, parsed->body, parsed->attachments, parsed->attachment_names,
                         parsed->attached_mails, parsed->unreadable);
}

static ParsedMail *unpack(GBytes *bytes)
{
    g_autoptr(GVariant) packed =
        g_variant_ref_sink(g_variant_new_from_bytes(PACKED_TYPE, bytes, FALSE));
    ParsedMail *parsed = g_new0(ParsedMail, 1);
    gboolean forged = FALSE;
    g_variant_get(packed, PACKED_FORMAT, &parsed->message_id, &parsed->sender, &parsed->subject,
                  &parsed->recipients, &parsed->date, &parsed->author, &forged, &parsed->flaw,
                  &parsed->body, &parsed->attachments, &parsed->attachment_names,
                  &parsed->attached_mails, &parsed->unreadable);
    parsed->forged = forged;
    return parsed;
}

static void confine(void)
{
    g_autofree char *pages = NULL;
    if (g_file_get_contents("/proc/self/statm", &pages, NULL, NULL)) {
        rlim_t bytes = g_ascii_strtoull(pages, NULL, 10) * (rlim_t)getpagesize() + CHILD_BYTES;
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = CHILD_MICROSECONDS}, NULL);
    close(STDERR_FILENO);
}

static _Noreturn void run_child(GBytes *raw, const char *charset, int pipe_end)
{
    confine();
    GVariant *packed = pack(parsed_mail_parse(raw, charset));
    FILE *out = fdopen(pipe_end, "w");
    bool sent = out && fwrite(g_variant_get_data(packed), g_variant_get_size(packed), 1, out) &&
                fclose(out) == 0;
    _exit(sent ? EXIT_SUCCESS : FAILURE_TRY_LATER);
}

/* NULL if the pipe broke. */
static GBytes *read_pipe(int pipe_end)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint8_t chunk[CHUNK_BYTES];
    ssize_t count = 0;
    while ((count = read(pipe_end, chunk, sizeof chunk)) > 0)
        g_byte_array_append(bytes, chunk, (guint)count);
    return count == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

/* As opposed to the mail's fault. */
static bool is_system_fault(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) == FAILURE_TRY_LATER
                             : WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM;
}

/* Leaves `*parsed` NULL if the mail killed the child. */
static bool parse_apart(GBytes *raw, const char *charset, ParsedMail **parsed, GError **error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return fail_as(error, FAILURE_TRY_LATER, "cannot read a mail: %s", g_strerror(errno));
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        run_child(raw, charset, ends[1]);
    }
    close(ends[1]);
    g_autoptr(GBytes) packed = read_pipe(ends[0]);
    close(ends[0]);

    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !packed || is_system_fault(status))
        return fail_as(error, FAILURE_TRY_LATER, "cannot run the process that reads a mail");
    *parsed = status == 0 ? unpack(packed) : NULL;
    return true;
}

static GBytes *headers_of(GBytes *raw)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(raw, &size);
    size = MIN(size, MAIL_HEAD_BYTES);
    size_t end = 1;
    while (end < size && !(bytes[end - 1] == '\n' && (bytes[end] == '\n' || bytes[end] == '\r')))
        end++;
    return g_bytes_new(bytes, MIN(end, size));
}

ParsedMail *parsed_mail_read_headers(GBytes *raw, Flaw flaw, GError **error)
{
    g_autoptr(GBytes) headers = headers_of(raw);
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    ParsedMail *parsed = NULL;
    if (!parse_apart(headers, NULL, &parsed, error))
        return NULL;
    if (!parsed)
        parsed = parsed_mail_parse(nothing, NULL);
    parsed->flaw = flaw;
    return parsed;
}

ParsedMail *parsed_mail_read(GBytes *raw, size_t size, const char *charset, GError **error)
{
    g_mime_init(); /* once, and not in each child */
    if (size > MAIL_MAX_BYTES)
        return parsed_mail_read_headers(raw, FLAW_TOO_LARGE, error);
    ParsedMail *parsed = NULL;
    if (!parse_apart(raw, charset, &parsed, error))
        return NULL;
    return parsed ? parsed : parsed_mail_read_headers(raw, FLAW_TOO_INTRICATE, error);
}
