#include "cli/cli.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/mail_hooks.h"
#include "render/text_layout.h"

enum { OPTION_WIDTH = 20, BAR_WIDTH = 40 };

static void print_option(GString *out, const GOptionEntry *option)
{
    g_autofree char *form =
        g_strconcat("--", option->long_name, " ", option->arg_description, NULL);
    g_autofree char *prefix = g_strdup_printf("  %-*s", OPTION_WIDTH, form);
    g_autofree char *indent = g_strnfill(OPTION_WIDTH + 2, ' ');
    layout_wrap(out, prefix, indent, option->description);
}

/* GLib's own help needs a locale for its accents, and ends the process. */
static void print_help(const Command *command, const GOptionEntry *options, GString *out)
{
    g_autofree char *usage = g_strdup_printf("usage: stellaire %s ", command->name);
    layout_wrap(out, usage, "           ", command->usage);
    g_string_append_c(out, '\n');
    layout_wrap(out, "", "", command->summary);
    if (options)
        g_string_append_c(out, '\n');
    for (const GOptionEntry *option = options; option && option->long_name; option++)
        print_option(out, option);
    if (command->details) {
        g_string_append_c(out, '\n');
        layout_wrap(out, "", "", command->details);
    }
}

/* GLib leaves "--" among the operands if one of them starts with a dash. */
static void take_operands(Call *call, char **words, int count)
{
    call->operands = words + 1;
    bool separated = false;
    for (int i = 1; i < count; i++) {
        if (!separated && strcmp(words[i], "--") == 0)
            separated = true;
        else
            call->operands[call->operand_count++] = words[i];
    }
    call->operands[call->operand_count] = NULL;
}

static bool check_operands(const Call *call, GError **error)
{
    const Command *command = call->command;
    if (call->operand_count < command->min_operands)
        return fail_as(error, FAILURE_USAGE, "an argument is missing");
    if (call->operand_count > command->max_operands)
        return fail_as(error, FAILURE_USAGE, "one argument too many: %s",
                       call->operands[command->max_operands]);
    for (char **operand = call->operands; *operand; operand++)
        if (!**operand)
            return fail_as(error, FAILURE_USAGE, "an argument is empty");
    return true;
}

bool cli_parse(Call *call, const GOptionEntry *options, GError **error)
{
    gboolean help = FALSE;
    const GOptionEntry common[] = {{"help", 'h', 0, G_OPTION_ARG_NONE, &help, NULL, NULL}, {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, common, NULL);
    if (options)
        g_option_context_add_main_entries(context, options, NULL);
    int count = (int)g_strv_length(call->words);
    g_autoptr(GError) wrong = NULL;
    if (!g_option_context_parse(context, &count, &call->words, &wrong))
        return fail_as(error, FAILURE_USAGE, "%s", wrong->message);
    if (help) {
        print_help(call->command, options, call->out);
        call->helped = true;
        return false;
    }
    take_operands(call, call->words, count);
    return check_operands(call, error);
}

bool cli_number(const char *option, const char *text, int32_t low, int32_t high, int32_t *number,
                GError **error)
{
    if (!text)
        return true;
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, low, high, &value, NULL))
        return high == G_MAXINT32
                   ? fail_as(error, FAILURE_USAGE, "%s takes a whole number from %d, not \"%s\"",
                             option, low, text)
                   : fail_as(error, FAILURE_USAGE,
                             "%s takes a whole number from %d to %d, not \"%s\"", option, low, high,
                             text);
    *number = (int32_t)value;
    return true;
}

bool cli_choice(const char *option, const char *text, const char *const *names, int count,
                int *choice, GError **error)
{
    if (!text)
        return true;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(names[i], text) == 0) {
            *choice = i;
            return true;
        }
        g_string_append_printf(known, "%s%s", i ? ", " : "", names[i]);
    }
    return fail_as(error, FAILURE_USAGE, "%s takes one of %s, not \"%s\"", option, known->str,
                   text);
}

const Game *cli_game(const char *name, GError **error)
{
    g_autoptr(GError) unknown = NULL;
    const Game *game = name ? games_find(cli_games, name, &unknown) : cli_games[0];
    if (unknown)
        fail_as(error, FAILURE_USAGE, "%s", unknown->message);
    return game;
}

char *cli_reason(const char *argument, GError **error)
{
    g_autofree char *reason = text_line_of_bytes(argument);
    if (reason && *reason)
        return g_steal_pointer(&reason);
    fail_as(error, FAILURE_USAGE, "--reason is needed: it is logged with the change");
    return NULL;
}

Folder *cli_open(const char *path, Access access, GError **error)
{
    g_autoptr(Folder) folder = folder_open(path, access, cli_games, error);
    if (!folder)
        return NULL;
    hook_read_settings(folder);
    return yaml_reader_finish(folder->settings, error) ? g_steal_pointer(&folder) : NULL;
}

LoadedState *cli_load_state(Folder *folder, int32_t turn, int32_t seat, GError **error)
{
    Revision revision = folder->latest;
    if (turn != NOT_GIVEN && !folder_revision(folder, turn, &revision, error))
        return NULL;
    return loaded_state_load_part(folder, revision, WITH_CHRONICLE, seat, error);
}

void cli_warn(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = text_line_of_bytes(text);
    (void)fprintf(stderr, "%sstellaire: %s\n", isatty(STDERR_FILENO) ? "\r\033[K" : "", line);
}

void cli_warn_of_game(const char *path, const char *problem)
{
    if (g_str_has_prefix(problem, path))
        cli_warn("%s", problem);
    else
        cli_warn("%s: %s", path, problem);
}

void cli_warn_all(const Notices *remarks)
{
    EACH (const Notice, remark, remarks->items)
        cli_warn("%s", remark->text);
}

void cli_warn_of_files(const PendingOrders *pending)
{
    EACH (const Notice, notice, pending->notices->items)
        if (notice->seat == GAME_MASTER)
            cli_warn("at the next turn: %s", notice->text);
}

void cli_progress(int32_t done, int32_t total)
{
    if (!isatty(STDERR_FILENO))
        return;
    g_autoptr(GString) line = g_string_new("\r\033[K");
    if (done < total) {
        int filled = (int)((int64_t)done * BAR_WIDTH / total);
        g_string_append_c(line, '[');
        layout_fill(line, '#', filled);
        layout_fill(line, '.', BAR_WIDTH - filled);
        g_string_append_printf(line, "] %d/%d", done, total);
    }
    (void)fputs(line->str, stderr);
}
