#include "base/array.h"
#include "base/emit.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "host/turn/folder_sync.h"
#include "host/turn/rule_list.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/repair_news.h"

static bool list_rules(Call *call, GError **error)
{
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    g_autoptr(LoadedState) loaded =
        folder ? loaded_state_load_part(folder, folder->latest, WITHOUT_CHRONICLE, 0, error) : NULL;
    if (!loaded)
        return false;
    g_autoptr(json_t) tree = folder->game->write_rules(loaded->state);
    g_autoptr(json_t) rules = rule_list_of(tree);
    for (void *at = json_object_iter(rules); at; at = json_object_iter_next(rules, at)) {
        g_autofree char *value = rule_value_text(json_object_iter_value(at));
        g_string_append_printf(call->out, "%s=%s\n", json_object_iter_key(at), value);
    }
    return true;
}

static bool change_rules(MailContext *context, Call *call, const void *reason, GError **error)
{
    cli_progress(0, 1); /* the largest galaxies take seconds */
    g_autoptr(RuleEdit) edit = rule_edit_new(context->folder, call->operands + 1, reason, error);
    cli_progress(1, 1);
    if (!edit || !notifications_catch_up(context, error))
        return false;
    if (edit->changes->len == 0) {
        g_string_append(call->out, "The game has these values already, so nothing has changed.\n");
        return true;
    }
    db_begin(context->db);
    bool stored = rule_edit_store(edit, error);
    if (stored)
        repair_news_of_rules(context, edit);
    if (!folder_sync_conclude(context->folder, stored, error))
        return false;
    EACH (const RuleChange, change, edit->changes)
        g_string_append_printf(call->out, "%s: from %s to %s\n", change->key, change->before,
                               change->after);
    g_string_append(call->out,
                    "The players are told at the next cron or send. The deadline has not moved.\n");
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("reason", &given, "TEXT", "why, for the players and the log"), {0}};
    if (!cli_parse(call, options, error))
        return false;
    if (call->operand_count == 1)
        return list_rules(call, error);
    g_autofree char *reason = cli_reason(given, error);
    return reason && cli_run_mail_task(call, ACCESS_WAIT, change_rules, reason, error);
}

const Command rules_command = {
    .name = "rules",
    .usage = "DIR [KEY=VALUE... --reason TEXT]",
    .summary = "Show the game's constants, or change some",
    .details = "A change, such as ships.Cr.cost=12, counts from the next turn. Players are told "
               "the old value, the new one and your "
               "reason. It is logged as an edit, and moves no deadline.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
