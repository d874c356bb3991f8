#include "host/repair/rerun.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/inbox/reread_mail.h"

static bool add_mail(Rerun *rerun, const MailContext *context, const char *typed, GError **error)
{
    int32_t number = 0;
    if (!cli_number("--mail", typed, 1, G_MAXINT32, &number, error))
        return false;
    g_autoptr(RereadMail) mail = reread_mail_orders(context, number, error);
    if (!mail)
        return false;
    if (!mail->proven || mail->block->owner.seat == NO_SEAT)
        return fail(
            error,
            "mail %d has no right password: `mail-log DIR %d --orders` gives a file to correct",
            number, number);
    g_autofree char *name = g_strdup_printf("mail-%d", number);
    return rerun_add_block(rerun, mail->block, name, error);
}

static bool run_again(MailContext *context, Call *call, const void *mails, GError **error)
{
    Folder *folder = context->folder;
    if (folder->finished_turn && folder->latest.replaces) {
        g_string_append_printf(call->out,
                               "The rerun of turn %d had been interrupted, and is now finished.\n",
                               folder->latest.turn);
        return true;
    }
    g_autoptr(Rerun) rerun = rerun_open(folder, error);
    bool ready = rerun != NULL;
    for (char *const *mail = mails; ready && mail && *mail; mail++)
        ready = add_mail(rerun, context, *mail, error);
    for (char **path = call->operands + 1; ready && *path; path++)
        ready = rerun_add_file(rerun, *path, error);
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(Summary) summary = ready ? rerun_run(rerun, remarks, error) : NULL;
    if (!summary)
        return false;
    g_string_append_printf(
        call->out,
        "Turn %d has run again. The next cron or send mails the corrected reports.\n%s\n",
        folder->latest.turn, remarks->str);
    summary_print(summary, folder, call->out);
    cli_warn_all(summary->remarks);
    return true;
}

static bool run(Call *call, GError **error)
{
    g_auto(GStrv) mails = NULL;
    const GOptionEntry options[] = {
        CLI_OPTION("mail", G_OPTION_ARG_FILENAME_ARRAY, &mails, "N",
                   "a late mail, by its number in mail-log; it may be given again"),
        {0},
    };
    return cli_parse(call, options, error) &&
           cli_run_mail_task(call, ACCESS_WAIT, run_again, mails, error);
}

const Command rerun_command = {
    .name = "rerun",
    .usage = "DIR [--mail N]... [FILE...]",
    .summary = "Run the last turn again, with late orders",
    .details = "The turn runs with the orders that it had, and the late ones replace those of "
               "their players. A late mail that was "
               "held for the next turn no longer is, so it runs once. If this is interrupted, give "
               "the same command again.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
