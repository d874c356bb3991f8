#include "cli/run_command.h"

#include <malloc.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

enum { KEPT_HEAP_BYTES = 32 << 20 };

static bool prepare_process(GError **error)
{
    /* A write past the file size limit then fails like any other. */
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A mail server may pass this on as ignored, and no child's exit status could then be read. */
    (void)signal(SIGCHLD, SIG_DFL);
    /* The first touch of a page costs more than its use, so freed memory is kept. That saves
     * 5 % of a late turn. */
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_BYTES);
    return sodium_init() >= 0 || fail_as(error, FAILURE_TRY_LATER, "libsodium could not start");
}

int run_command(const Command *command, char **words)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Call call = {.command = command, .words = words, .out = out};
    bool done = (prepare_process(&error) && command->run(&call, &error)) || call.helped;
    if ((fwrite(out->str, 1, out->len, stdout) != out->len || fflush(stdout) != 0) && !error)
        done = fail_errno(&error, "write", "the standard output");
    if (!error)
        return done ? EXIT_SUCCESS : FAILURE_REFUSED;
    if (*error->message)
        cli_warn("%s", error->message);
    if (failure_of(error) == FAILURE_USAGE)
        (void)fprintf(stderr, "usage: stellaire %s %s\n", command->name, command->usage);
    return (int)failure_of(error);
}
