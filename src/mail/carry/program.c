#include "mail/carry/program.h"

#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

#define TIME_LIMIT "120s"

/* Unlike a pipe, it does not break when a program exits without reading it. */
static int file_in_memory(GBytes *content, GError **error)
{
    size_t size = 0;
    const void *bytes = content ? g_bytes_get_data(content, &size) : "";
    int file = memfd_create("input", MFD_CLOEXEC);
    if (file >= 0 && pwrite(file, bytes, size, 0) == (ssize_t)size)
        return file;
    fail_errno(error, "prepare", "its input");
    if (file >= 0)
        close(file);
    return -1;
}

/* Takes `input`. */
static GSubprocess *start(const char *folder, const char *command, const char *const *arguments,
                          int input, GError **error)
{
    g_autofree char *line = g_strchomp(g_strdup(command));
    g_autofree char *script = g_strconcat(line, *arguments ? " \"$@\"" : "", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "timeout", TIME_LIMIT, "/bin/sh", "-c", script, "sh", NULL);
    g_strv_builder_addv(words, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(words);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_take_stdin_fd(launcher, input);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, error);
}

static char *text_of(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? text_decode(data, size, NULL) : g_strdup("");
}

char *program_run(const char *folder, const char *command, const char *const *arguments,
                  GBytes *input, int *exit_code, GError **error)
{
    *exit_code = -1;
    int file = file_in_memory(input, error);
    g_autoptr(GSubprocess) process =
        file >= 0 ? start(folder, command, arguments, file, error) : NULL;
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GBytes) complaint = NULL;
    if (!process || !g_subprocess_communicate(process, NULL, NULL, &output, &complaint, error))
        return NULL;
    if (g_subprocess_get_successful(process))
        return text_of(output);

    if (g_subprocess_get_if_exited(process))
        *exit_code = g_subprocess_get_exit_status(process);
    g_autofree char *text = text_of(complaint);
    g_autofree char *line = text_line(text);
    fail(error, "ended with status %d%s%s", *exit_code, *line ? ": " : "", line);
    return NULL;
}
