/* The `stellaire-helper` program: every command, and the help. See commands.h. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/run_command.h"

#define USAGE "usage: stellaire COMMAND [ARGUMENT...]\n"

static const Command *const commands[] = {COMMANDS(COMMAND_ADDRESS, COMMAND_ADDRESS)};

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

static bool asks_for_help(const char *word)
{
    return g_strv_contains((const char *const[]){"help", "--help", "-h", NULL}, word);
}

int main(int count, char **words)
{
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
    return run_command(command, help ? (char *[]){words[2], help_option, NULL} : words + 1);
}
