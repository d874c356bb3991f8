#include "mail/deadline.h"

#include "catalogs/mail.h"
#include "host/advance.h"
#include "host/tray.h"
#include "mail/seats.h"

/* Whether somebody is expected to send this seat's orders. */
static bool is_awaited(const Office *office, int32_t seat)
{
    const Player *player = folder_player(office->folder, seat);
    return player->controller == CONTROLLER_PERSON &&
           (player->away_until < office_next_turn(office) || seat_substitute(office, seat).email) &&
           !ledger_is_out(office->db, office->folder->latest.turn, seat);
}

/* Orders given in advance do not count: their author has not seen the last report. */
static bool is_ready(const Office *office, const Tray *tray, int32_t seat)
{
    return tray->entries[seat].file ||
           db_integer(office->db, "SELECT ready_turn = ? FROM mail_players WHERE seat = ?",
                      DB_INT(office_next_turn(office)), DB_INT(seat));
}

static bool all_are_ready(const Office *office, const Tray *tray)
{
    int32_t ready = 0;
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++) {
        if (!is_awaited(office, seat))
            continue;
        if (!is_ready(office, tray, seat))
            return false;
        ready++;
    }
    return ready > 0;
}

static void remind(Office *office, int32_t seat)
{
    const Player *player = folder_player(office->folder, seat);
    g_autoptr(GString) body = g_string_new("");
    paragraph(body, player->language,
              PHRASE(&MAIL_REMINDER, player->name, office_next_turn(office)));
    office_say_deadline(office, player->language, body);
    seat_post(office, seat,
              (Post){.subject = PHRASE(&MAIL_SUBJECT_REMINDER, office_next_turn(office)),
                     .body = body->str,
                     .enclosure = ENCLOSE_BLOCK});
}

static bool remind_the_silent(Office *office, const Tray *tray, GError **error)
{
    db_begin(office->db);
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++)
        if (tray->entries[seat].source == SOURCE_NONE && is_awaited(office, seat))
            remind(office, seat);
    office->timetable.reminded = true;
    return office_commit(office, error);
}

static bool run_turn(Office *office, GError **error)
{
    g_clear_pointer(&office->moment, moment_free);
    g_autoptr(Summary) summary = advance_turn(office->folder, ADVANCE_FOR_REAL, error);
    return summary != NULL;
}

bool deadline_attend(Office *office, GError **error)
{
    const Timetable *timetable = &office->timetable;
    if (!timetable_is_running(timetable) || office->folder->latest.over)
        return true;
    if (timetable->deadline && office->now >= timetable->deadline)
        return run_turn(office, error);

    bool may_be_early = office->schedule->early && !timetable->held;
    bool time_to_remind = timetable->deadline && !timetable->reminded &&
                          office->now >= timetable->deadline - office->schedule->reminder;
    if (!may_be_early && !time_to_remind)
        return true;
    g_autoptr(Tray) tray = tray_survey(office->folder, error);
    if (!tray)
        return false;
    if (may_be_early && all_are_ready(office, tray))
        return run_turn(office, error);
    return !time_to_remind || remind_the_silent(office, tray, error);
}
