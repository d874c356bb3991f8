#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"

#define USAGE "usage: stellaire COMMAND [ARGUMENT...]\n"
#define COMMAND_ADDRESS(name) &name##_command,

enum { KEPT_HEAP_BYTES = 32 << 20 };

static const Command *const commands[] = {COMMANDS(COMMAND_ADDRESS)};

static void print_commands(FILE *stream)
{
    g_autoptr(GString) text = g_string_new(USAGE "\nHosts strategy games played by email.\n\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    g_string_append(text, "\n`stellaire COMMAND --help` says more. Exit status: 0 done, 1 refused "
                          "or found\nwrong, 2 bad usage, 75 try again later.\n");
    (void)fputs(text->str, stream);
}

static const Command *find_command(const char *name)
{
    g_autofree char *typed = text_line_of_bytes(name);
    Speller speller = speller_for(typed);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
        speller_offer(&speller, commands[i]->name, commands[i]->name);
    }
    if (speller.best)
        cli_warn("there is no command \"%s\": did you mean %s?", typed, speller.best);
    else
        cli_warn("there is no command \"%s\": `stellaire --help` lists them", typed);
    (void)fputs(USAGE, stderr);
    return NULL;
}

static int run(const Command *command, char **words)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Call call = {.command = command, .words = words, .out = out};
    bool done = command->run(&call, &error) || call.helped;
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

static bool asks_for_help(const char *word)
{
    return g_strv_contains((const char *const[]){"help", "--help", "-h", NULL}, word);
}

static void tune_libraries(void)
{
    /* The first touch of a page costs more than its use, so freed memory is kept. */
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_BYTES);
    /* Counting its memory would cost SQLite a lock for each allocation. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

int main(int count, char **words)
{
    /* A write past the file size limit then fails like any other. */
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A mail server may pass this on as ignored, and no child's exit status could then be read. */
    (void)signal(SIGCHLD, SIG_DFL);
    tune_libraries();
    if (count < 2) {
        print_commands(stderr);
        return FAILURE_USAGE;
    }
    if (strcmp(words[1], "--version") == 0)
        return puts("stellaire " STELLAIRE_VERSION) < 0;
    bool help = asks_for_help(words[1]);
    if (help && count == 2) {
        print_commands(stdout);
        return EXIT_SUCCESS;
    }
    const Command *command = find_command(words[help ? 2 : 1]);
    if (!command)
        return FAILURE_USAGE;
    char help_option[] = "--help";
    return run(command, help ? (char *[]){words[2], help_option, NULL} : words + 1);
}
