#include "mail/cron/deadline.h"

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/mail.h"
#include "host/orders/pending_orders.h"
#include "host/turn/run_turn.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

/* Whether somebody is expected to send this seat's orders. */
static bool is_awaited(const MailContext *context, int32_t seat)
{
    const Player *player = folder_player(context->folder, seat);
    return player->controller == CONTROLLER_PERSON &&
           (player->away_until < mail_context_next_turn(context) ||
            substitute_of(context->folder, seat).email) &&
           !turn_log_is_out(context->db, context->folder->latest.turn, seat);
}

static bool all_are_ready(const MailContext *context, const PendingOrders *pending)
{
    int32_t ready = 0;
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++) {
        if (!is_awaited(context, seat))
            continue;
        if (!pending->seats[seat].ready)
            return false;
        ready++;
    }
    return ready > 0;
}

static void remind(MailContext *context, int32_t seat, const Message *text)
{
    const Player *player = folder_player(context->folder, seat);
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, player->language,
                     PHRASE(text, player->name, mail_context_next_turn(context)));
    mail_context_say_deadline(context, player->language, body);
    seat_post(
        context, seat,
        (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_REMINDER, mail_context_next_turn(context)),
                     .body = body->str,
                     .enclosure = ENCLOSE_BLOCK});
}

static bool remind_the_silent(MailContext *context, const PendingOrders *pending, GError **error)
{
    db_begin(context->db);
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        if (pending->seats[seat].source == SOURCE_NONE && is_awaited(context, seat))
            remind(context, seat, &MAIL_REMINDER);
    context->timetable.reminded = true;
    return mail_context_commit(context, error);
}

static bool run_turn(MailContext *context, GError **error)
{
    g_clear_pointer(&context->loaded, loaded_state_free);
    g_autoptr(Summary) summary = run_next_turn(context->folder, TURN_FOR_REAL, error);
    return summary != NULL;
}

/* The grace is not for one who missed the last turn too, or he would hold up every turn. */
static GArray *late_seats(const MailContext *context, const PendingOrders *pending)
{
    const Folder *folder = context->folder;
    g_autofree int32_t *missed = turn_log_missed_turns(folder, folder->latest.turn);
    GArray *seats = ARRAY_OF(int32_t);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (pending->seats[seat].source == SOURCE_NONE && missed[seat] == 0 &&
            is_awaited(context, seat))
            g_array_append_val(seats, seat);
    return seats;
}

static bool attend_grace(MailContext *context, GError **error)
{
    Timetable *timetable = &context->timetable;
    g_autoptr(PendingOrders) pending = pending_orders_survey(context->folder, error);
    if (!pending)
        return false;
    g_autoptr(GArray) late = late_seats(context, pending);
    if (late->len == 0)
        return run_turn(context, error);
    if (timetable->in_grace)
        return true;
    db_begin(context->db);
    timetable->deadline += context->schedule->grace;
    timetable->in_grace = timetable->reminded = true;
    EACH (const int32_t, seat, late)
        remind(context, *seat, &CLUB_GRACE);
    return mail_context_commit(context, error);
}

bool deadline_attend(MailContext *context, GError **error)
{
    const Timetable *timetable = &context->timetable;
    if (!timetable_is_running(timetable) || context->folder->latest.over)
        return true;
    bool due = timetable->deadline && context->now >= timetable->deadline;
    int64_t grace_left = timetable->in_grace ? 0 : context->schedule->grace;
    if (due && context->now >= timetable->deadline + grace_left)
        return run_turn(context, error);
    if (due || timetable->in_grace)
        return attend_grace(context, error);

    bool may_be_early = context->schedule->early && !timetable->held;
    bool time_to_remind = timetable->deadline && !timetable->reminded &&
                          context->now >= timetable->deadline - context->schedule->reminder;
    if (!may_be_early && !time_to_remind)
        return true;
    g_autoptr(PendingOrders) pending = pending_orders_survey(context->folder, error);
    if (!pending)
        return false;
    if (may_be_early && all_are_ready(context, pending))
        return run_turn(context, error);
    return !time_to_remind || remind_the_silent(context, pending, error);
}
