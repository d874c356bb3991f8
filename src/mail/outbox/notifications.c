#include "mail/outbox/notifications.h"

#include "base/error.h"
#include "catalogs/club.h"
#include "catalogs/host.h"
#include "catalogs/mail.h"
#include "host/turn/folder_sync.h"
#include "mail/context/mail_players.h"
#include "mail/context/mail_progress.h"
#include "mail/outbox/master.h"
#include "mail/outbox/seats.h"
#include "mail/outbox/waiting_list.h"
#include "render/text_layout.h"

void notifications_say_password(const MailContext *context, Recipient recipient, GString *out)
{
    const Player *player = folder_player(context->folder, recipient.seat);
    const char *password = recipient.substitute
                               ? substitute_of(context->folder, recipient.seat).password
                               : player->password;
    layout_paragraph(out, recipient.language, PHRASE(&MAIL_PASSWORD, player->id, password));
}

static void queue_welcome(MailContext *context, Recipient recipient)
{
    const Folder *folder = context->folder;
    const char *name = folder_player(folder, recipient.seat)->name;
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, recipient.language,
                     PHRASE(&MAIL_WELCOME, folder->setup.name, folder->game->title, name));
    if (recipient.substitute)
        layout_paragraph(body, recipient.language,
                         PHRASE(&MAIL_WELCOME_SUBSTITUTE,
                                substitute_of(context->folder, recipient.seat).last_turn));
    if (folder->public_letters)
        layout_paragraph(body, recipient.language, PHRASE(&HOST_PUBLIC_LETTERS));
    notifications_say_password(context, recipient, body);
    layout_paragraph(body, recipient.language,
                     PHRASE(&MAIL_WELCOME_STEPS, mail_settings_sender(&context->settings)));
    mail_context_say_deadline(context, recipient.language, body);
    queue_add(context, &(QueuedMail){.recipient = recipient,
                                     .subject = PHRASE(&MAIL_SUBJECT_WELCOME),
                                     .body = body->str,
                                     .enclosure = ENCLOSE_BLOCK_AND_RULES});
}

static void queue_latest_report(MailContext *context, Recipient recipient)
{
    const Revision *latest = &context->folder->latest;
    queue_add(context, &(QueuedMail){.recipient = recipient,
                                     .subject = PHRASE(&MAIL_SUBJECT_REPORT, latest->turn),
                                     .enclosure = ENCLOSE_REPORT,
                                     .run = latest->run});
}

void notifications_welcome(MailContext *context, Recipient recipient)
{
    queue_welcome(context, recipient);
    queue_latest_report(context, recipient);
}

static int32_t reported_run(const MailContext *context)
{
    return mail_progress_load(context->db).reported_run;
}

static void welcome_newcomers(MailContext *context)
{
    bool report_follows =
        context->timetable.run > 0 && reported_run(context) < context->folder->latest.run;
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++) {
        Recipient player = seat_recipient(context, seat);
        if (!player.email || !mail_players_add(context->db, seat))
            continue;
        queue_welcome(context, player);
        if (!report_follows)
            queue_latest_report(context, player);
    }
}

static void dismiss_expired_substitutes(MailContext *context)
{
    for (int32_t seat; (seat = substitute_seat_expired(context->folder)) != NO_SEAT;)
        seat_dismiss_substitute(context, seat);
}

/* One who is out hears of his fall and of the end, and is spared the turns between. */
static bool follows(const MailContext *context, int32_t seat, Revision revision)
{
    return revision.over || !turn_log_is_out(context->db, revision.turn - 1, seat);
}

static void queue_reports(MailContext *context, Revision revision)
{
    const Message *subject = revision.replaces ? &MAIL_SUBJECT_NEW_REPORT : &MAIL_SUBJECT_REPORT;
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        if (follows(context, seat, revision))
            seat_post(context, seat,
                      (QueuedMail){.subject = PHRASE(subject, revision.turn),
                                   .enclosure = ENCLOSE_OPENING_REPORT,
                                   .run = revision.run});
}

static void queue_owed_reports(MailContext *context)
{
    /* Mail that is set up in the middle of a game starts from the present. */
    int32_t run = reported_run(context) ? reported_run(context) : context->folder->latest.run - 1;
    for (Revision revision = revision_after_run(context->db, run); revision.number > 0;
         revision = revision_after_run(context->db, revision.run)) {
        queue_reports(context, revision);
        if (revision.cause == CAUSE_TURN)
            master_queue_digest(context, revision);
        mail_progress_set_reported_run(context->db, revision.run);
    }
}

void notifications_announce_deadline(MailContext *context, const Phrase *news, const char *reason)
{
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++) {
        Language language = folder_player(context->folder, seat)->language;
        g_autoptr(GString) body = g_string_new("");
        if (news)
            layout_paragraph(body, language, news);
        if (reason)
            layout_paragraph(body, language, PHRASE(&CLUB_REASON, reason));
        mail_context_say_deadline(context, language, body);
        if (body->len > 0 && follows(context, seat, context->folder->latest))
            seat_post(context, seat,
                      (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_DEADLINE,
                                                     mail_context_next_turn(context)),
                                   .body = body->str});
    }
}

bool notifications_give_newcomer_time(MailContext *context)
{
    Timetable *timetable = &context->timetable;
    if (!timetable_is_running(timetable) || timetable->deadline == 0 ||
        timetable->deadline >= context->now + DAY)
        return false;
    timetable_delay(timetable, schedule_slot_from(context->schedule, context->now + DAY));
    timetable_store(timetable, context->db, context->schedule);
    /* A deadline means nothing to one who has not yet been told of the game. */
    welcome_newcomers(context);
    notifications_announce_deadline(context, PHRASE(&CLUB_TIME_FOR_NEWCOMER), NULL);
    return true;
}

/* The backup may seat a player who has left since, so the game master looks before reports go. */
static void reopen_restored(MailContext *context)
{
    int32_t turn = context->folder->latest.turn;
    timetable_reopen(&context->timetable, context->schedule, context->now);
    notifications_announce_deadline(
        context, PHRASE(&MAIL_RESTORED, turn, mail_context_next_turn(context)), NULL);
    if (context->timetable.paused_at)
        master_tell(context, &MAIL_SUBJECT_ALERT, PHRASE(&MAIL_MASTER_RESTORED, turn));
}

static void follow_the_game(MailContext *context)
{
    Timetable *timetable = &context->timetable;
    Revision latest = context->folder->latest;
    if (timetable->run == 0 && latest.turn == 0 && seat_first_open(context) != NO_SEAT)
        return;
    bool rolled_back = latest.run < timetable->run;
    bool rescheduled = latest.run == timetable->run && !timetable->paused_at &&
                       timetable->deadline != timetable_deadline(context->folder);
    timetable_follow(timetable, context->schedule, latest, context->now);
    if (timetable->deadline && queue_holds_reports(context))
        timetable_delay(timetable, schedule_next_deadline(context->schedule, context->now));
    if (timetable->restored && !latest.over)
        reopen_restored(context);
    else if (rolled_back || rescheduled)
        notifications_announce_deadline(
            context, rolled_back ? PHRASE(&MAIL_ROLLED_BACK, latest.turn) : NULL, NULL);
}

static bool refresh_files(MailContext *context, GError **error)
{
    if (!mail_progress_load(context->db).stale_files)
        return true;
    if (!folder_sync_refresh(context->folder, error))
        return false;
    db_begin(context->db);
    mail_progress_set_stale_files(context->db, false);
    return db_commit(context->db, error);
}

bool notifications_catch_up(MailContext *context, GError **error)
{
    if (!timetable_believes(&context->timetable, context->now))
        return true;
    db_begin(context->db);
    follow_the_game(context);
    dismiss_expired_substitutes(context);
    waiting_list_make_offers(context);
    welcome_newcomers(context);
    if (context->timetable.run > 0)
        queue_owed_reports(context);
    return mail_context_commit(context, error) && refresh_files(context, error);
}

bool notifications_check_clock(const MailContext *context, GError **error)
{
    if (timetable_believes(&context->timetable, context->now))
        return true;
    g_autofree char *before =
        mail_context_time_text(context, LANGUAGE_EN, context->timetable.seen_at);
    g_autofree char *after = mail_context_time_text(context, LANGUAGE_EN, context->now);
    return fail(error,
                "the clock has jumped from %s to %s, so the game is stopped: set the clock or, if "
                "it is right, run `stellaire resume`",
                before, after);
}
