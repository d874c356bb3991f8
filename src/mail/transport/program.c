#include "mail/transport/program.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

#define TIME_LIMIT "120s"
/* Added to every command's PATH: cron's own lacks /usr/sbin, where sendmail is. */
#define SYSTEM_PATH "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

/* Files in memory. Unlike pipes, they do not break when a program exits without reading, nor stay
 * open for an agent that it leaves running. */
typedef struct {
    int input, output, complaint;
} Streams;

static void streams_close(Streams *streams)
{
    close(streams->input);
    close(streams->output);
    close(streams->complaint);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Streams, streams_close)

static bool streams_open(Streams *streams, GBytes *input, GError **error)
{
    *streams = (Streams){memfd_create("input", MFD_CLOEXEC), memfd_create("output", MFD_CLOEXEC),
                         memfd_create("complaint", MFD_CLOEXEC)};
    size_t size = 0;
    const void *bytes = input ? g_bytes_get_data(input, &size) : "";
    return (streams->input >= 0 && streams->output >= 0 && streams->complaint >= 0 &&
            pwrite(streams->input, bytes, size, 0) == (ssize_t)size) ||
           fail_errno(error, "prepare", "its input");
}

static GStrv command_line(const char *command, const char *const *arguments)
{
    g_autofree char *line = g_strchomp(g_strdup(command));
    g_autofree char *script =
        g_strconcat("PATH=$PATH:" SYSTEM_PATH "\n", line, *arguments ? " \"$@\"" : "", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "timeout", TIME_LIMIT, "/bin/sh", "-c", script, "sh", NULL);
    g_strv_builder_addv(words, (const char **)arguments);
    return g_strv_builder_end(words);
}

static char *text_of(int stream)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(stream, FALSE, NULL);
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    return size > 0 ? text_decode(g_mapped_file_get_contents(file), size, NULL) : g_strdup("");
}

bool program_is_hidden_from_cron(const char *command)
{
    g_autofree char *name = g_strndup(command, strcspn(command, " \t\n"));
    g_auto(GStrv) folders = g_strsplit(SYSTEM_PATH, ":", -1);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        if (access(path, X_OK) == 0)
            return false;
    }
    g_autofree char *found = strchr(name, '/') ? NULL : g_find_program_in_path(name);
    return found != NULL;
}

char *program_run(const char *folder, const char *command, const char *const *arguments,
                  GBytes *input, int *exit_code, GError **error)
{
    *exit_code = -1;
    g_auto(GStrv) words = command_line(command, arguments);
    g_auto(Streams) streams;
    GPid child = 0;
    if (!streams_open(&streams, input, error) ||
        !g_spawn_async_with_fds(folder, words, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                streams.input, streams.output, streams.complaint, error))
        return NULL;
    int status = 0;
    int code = waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (code == 0)
        return text_of(streams.output);

    *exit_code = code;
    g_autofree char *text = text_of(streams.complaint);
    g_autofree char *line = text_line(text);
    fail(error, "ended with status %d%s%s", code, *line ? ": " : "", line);
    return NULL;
}
