#include "catalogs/mail.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/notifications.h"
#include "render/text_layout.h"

static bool resume_game(MailContext *context, Call *call, const void *data G_GNUC_UNUSED,
                        GError **error)
{
    Timetable *timetable = &context->timetable;
    Timetable before = *timetable;
    if (!folder_is_running(context->folder, error))
        return false;
    timetable_resume(timetable, context->schedule, context->now);
    timetable_follow(timetable, context->schedule, context->folder->latest, context->now);
    /* At the start, the deadline goes out with the first report. */
    if (before.run > 0 && (before.paused_at || before.deadline != timetable->deadline))
        notifications_announce_deadline(context, PHRASE(&MAIL_RESUMED), NULL);
    layout_paragraph(call->out, LANGUAGE_EN, PHRASE(&MAIL_RESUMED));
    mail_context_say_deadline(context, LANGUAGE_EN, call->out);
    return true;
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) && cli_commit_mail_task(call, resume_game, NULL, error);
}

const Command resume_command = {
    .name = "resume",
    .usage = "DIR",
    .summary = "End a pause, accept a jump of the clock, or start with seats still open",
    .details = "Players get back the time that they had left, and are told the new deadline.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
