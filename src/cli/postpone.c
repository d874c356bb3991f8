#include "catalogs/mail.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/notifications.h"

enum { MAX_HOURS = 24 * 366 };

static bool read_deadline(const MailContext *context, const char *when, int64_t *deadline,
                          GError **error)
{
    int64_t from = MAX(context->timetable.deadline, context->now);
    gint64 hours = 0;
    if (!when)
        *deadline = schedule_slot_from(context->schedule, from + 1);
    else if (g_ascii_string_to_signed(when, 10, 1, MAX_HOURS, &hours, NULL))
        *deadline = from + hours * HOUR;
    else if (!schedule_parse_time(context->schedule, when, deadline))
        return fail_as(error, FAILURE_USAGE,
                       "expected a number of hours, or a date such as \"2030-03-01 18:00\"");
    return (*deadline > from && *deadline <= from + (int64_t)MAX_HOURS * HOUR) ||
           fail(error, "the new deadline must be after the present one, by a year at most");
}

static bool postpone(MailContext *context, Call *call, const void *reason, GError **error)
{
    int64_t deadline = 0;
    if (context->timetable.deadline == 0 || context->timetable.paused_at)
        return fail(error, "there is no deadline to postpone: see `stellaire status`");
    if (!notifications_check_clock(context, error) ||
        !read_deadline(context, call->operands[1], &deadline, error))
        return false;
    timetable_delay(&context->timetable, deadline);
    context->timetable.held = true;
    notifications_announce_deadline(context, PHRASE(&MAIL_POSTPONED), reason);
    mail_context_say_deadline(context, LANGUAGE_EN, call->out);
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {CLI_TEXT("reason", &given, "TEXT", "why, for the players"),
                                    {0}};
    g_autofree char *reason = NULL;
    return cli_parse(call, options, error) && (!given || (reason = cli_reason(given, error))) &&
           cli_commit_mail_task(call, postpone, reason, error);
}

const Command postpone_command = {
    .name = "postpone",
    .usage = "DIR [HOURS | DATE] [--reason TEXT]",
    .summary = "Move the deadline later, and tell the players",
    .details = "By default it moves to the schedule's next day. A date is in the schedule's zone: "
               "2030-03-01, or \"2030-03-01 18:00\". A postponed turn does not run early.",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
