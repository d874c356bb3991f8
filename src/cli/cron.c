#include <unistd.h>

#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/cron/cron.h"

static void raise_alarm(const char *path, const char *problem, void *data G_GNUC_UNUSED)
{
    cli_warn_of_game(path, problem);
}

static bool run(Call *call, GError **error)
{
    gboolean verbose = isatty(STDERR_FILENO);
    const GOptionEntry options[] = {
        CLI_FLAG("verbose", &verbose, "repeat problems already told, as on a terminal"), {0}};
    if (!cli_parse(call, options, error))
        return false;
    Cron cron = {.games = cli_games, .now = cli_now(), .verbose = verbose, .alarm = raise_alarm};
    int status = cron_run(&cron, (const char *const *)call->operands);
    /* An error with no text sets the exit status, and gives cron nothing to mail. */
    return status == 0 || fail_as(error, (Failure)status, "%s", "");
}

const Command cron_command = {
    .name = "cron",
    .usage = "DIR... [--verbose]",
    .summary = "Fetch mail, answer, remind, run the turn if it is due, and send",
    .details = "Run it every few minutes. It prints only what needs the game master, and a lasting "
               "problem only once a day. Give all the games that share a mailbox to one command.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
