/* The `stellaire` program: runs a core command, or becomes the helper. See commands.h. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/run_command.h"

#define LEFT_OUT(name)

static const Command *const commands[] = {COMMANDS(COMMAND_ADDRESS, LEFT_OUT)};

/* The helper is beside this program where they were built, and apart once they are installed. */
static int become_helper(char **words)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self ? self : words[0]);
    g_autofree char *beside = g_build_filename(folder, "stellaire-helper", NULL);
    g_autofree char *installed = g_build_filename(folder, HELPER_FOLDER, "stellaire-helper", NULL);
    const char *helper = access(beside, F_OK) == 0 ? beside : installed;
    execv(helper, words);
    cli_warn("cannot run %s: %s; install stellaire again", helper, g_strerror(errno));
    return FAILURE_TRY_LATER; /* so that a mail server keeps its mail */
}

int main(int count, char **words)
{
    for (size_t i = 0; count > 1 && i < G_N_ELEMENTS(commands); i++)
        if (strcmp(commands[i]->name, words[1]) == 0)
            return run_command(commands[i], words + 1);
    return become_helper(words);
}
