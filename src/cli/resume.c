#include "catalogs/mail.h"
#include "cli/commands.h"
#include "cli/post.h"
#include "mail/herald.h"

static bool resume_game(Office *office, Call *call, const void *data G_GNUC_UNUSED, GError **error)
{
    Timetable *timetable = &office->timetable;
    Timetable before = *timetable;
    if (!folder_is_running(office->folder, error))
        return false;
    timetable_resume(timetable, office->schedule, office->now);
    timetable_follow(timetable, office->schedule, office->folder->latest, office->now);
    /* At the start, the deadline goes out with the first report. */
    if (before.run > 0 && (before.paused_at || before.deadline != timetable->deadline))
        herald_announce_deadline(office, PHRASE(&MAIL_RESUMED));
    paragraph(call->out, LANGUAGE_EN, PHRASE(&MAIL_RESUMED));
    office_say_deadline(office, LANGUAGE_EN, call->out);
    return true;
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) && cli_change_office(call, resume_game, NULL, error);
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
