#include "mail/herald.h"

#include "base/array.h"
#include "base/error.h"
#include "catalogs/mail.h"
#include "host/archive.h"
#include "mail/master.h"
#include "mail/seats.h"

void herald_say_password(const Office *office, Reader reader, GString *out)
{
    const Player *player = folder_player(office->folder, reader.seat);
    const char *password =
        reader.substitute ? seat_substitute(office, reader.seat).password : player->password;
    paragraph(out, reader.language, PHRASE(&MAIL_PASSWORD, player->id, password));
}

static void queue_welcome(Office *office, Reader reader)
{
    const Folder *folder = office->folder;
    const char *name = folder_player(folder, reader.seat)->name;
    g_autoptr(GString) body = g_string_new("");
    paragraph(body, reader.language,
              PHRASE(&MAIL_WELCOME, folder->setup.name, folder->game->title, name));
    if (reader.substitute)
        paragraph(body, reader.language,
                  PHRASE(&MAIL_WELCOME_SUBSTITUTE, seat_substitute(office, reader.seat).last_turn));
    herald_say_password(office, reader, body);
    paragraph(body, reader.language,
              PHRASE(&MAIL_WELCOME_STEPS, mail_settings_sender(&office->settings)));
    office_say_deadline(office, reader.language, body);
    queue_add(office, &(Post){.reader = reader,
                              .subject = PHRASE(&MAIL_SUBJECT_WELCOME),
                              .body = body->str,
                              .enclosure = ENCLOSE_BLOCK_AND_RULES});
}

static void queue_latest_report(Office *office, Reader reader)
{
    const Revision *latest = &office->folder->latest;
    queue_add(office, &(Post){.reader = reader,
                              .subject = PHRASE(&MAIL_SUBJECT_REPORT, latest->turn),
                              .enclosure = ENCLOSE_REPORT,
                              .run = latest->run});
}

void herald_welcome(Office *office, Reader reader)
{
    queue_welcome(office, reader);
    queue_latest_report(office, reader);
}

/* The first values of a query, read whole so that the caller may then change its tables. */
static GArray *seats_of(Query *query)
{
    GArray *seats = ARRAY_OF(int32_t);
    while (query_next(query)) {
        int32_t seat = query_int(query, 0);
        g_array_append_val(seats, seat);
    }
    query_end(query);
    return seats;
}

static int32_t reported_run(const Office *office)
{
    return (int32_t)db_integer(office->db, "SELECT reported_run FROM mail_progress");
}

static void welcome_newcomers(Office *office)
{
    g_autoptr(GArray) seats = seats_of(
        db_query(office->db, "SELECT seat FROM players WHERE controller = 'person' AND email"
                             " IS NOT NULL AND seat NOT IN (SELECT seat FROM mail_players)"));
    bool report_follows =
        office->timetable.run > 0 && reported_run(office) < office->folder->latest.run;
    EACH (int32_t, seat, seats) {
        db_run(office->db, "INSERT INTO mail_players (seat) VALUES (?)", DB_INT(*seat));
        queue_welcome(office, seat_reader(office, *seat));
        if (!report_follows)
            queue_latest_report(office, seat_reader(office, *seat));
    }
}

static void dismiss_expired_substitutes(Office *office)
{
    g_autoptr(GArray) seats =
        seats_of(db_query(office->db, "SELECT seat FROM substitutes WHERE last_turn < ?",
                          DB_INT(office_next_turn(office))));
    EACH (int32_t, seat, seats)
        seat_dismiss_substitute(office, *seat);
}

/* One who is out hears of his fall and of the end, and is spared the turns between. */
static bool follows(const Office *office, int32_t seat, Revision revision)
{
    return revision.over || !ledger_is_out(office->db, revision.turn - 1, seat);
}

static void queue_reports(Office *office, Revision revision)
{
    const Message *subject = revision.replaces ? &MAIL_SUBJECT_NEW_REPORT : &MAIL_SUBJECT_REPORT;
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++)
        if (follows(office, seat, revision))
            seat_post(office, seat,
                      (Post){.subject = PHRASE(subject, revision.turn),
                             .enclosure = ENCLOSE_OPENING_REPORT,
                             .run = revision.run});
}

static void queue_owed_reports(Office *office)
{
    /* Mail that is set up in the middle of a game starts from the present. */
    int32_t run = reported_run(office) ? reported_run(office) : office->folder->latest.run - 1;
    for (Revision revision = revision_after_run(office->db, run); revision.number > 0;
         revision = revision_after_run(office->db, revision.run)) {
        queue_reports(office, revision);
        if (revision.cause == CAUSE_TURN)
            master_queue_digest(office, revision);
        db_run(office->db, "UPDATE mail_progress SET reported_run = ?", DB_INT(revision.run));
    }
}

void herald_announce_deadline(Office *office, const Phrase *news)
{
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++) {
        Language language = folder_player(office->folder, seat)->language;
        g_autoptr(GString) body = g_string_new("");
        if (news)
            paragraph(body, language, news);
        office_say_deadline(office, language, body);
        if (body->len > 0 && follows(office, seat, office->folder->latest))
            seat_post(office, seat,
                      (Post){.subject = PHRASE(&MAIL_SUBJECT_DEADLINE, office_next_turn(office)),
                             .body = body->str});
    }
}

/* The backup may seat a player who has left since, so the game master looks before reports go. */
static void reopen_restored(Office *office)
{
    int32_t turn = office->folder->latest.turn;
    timetable_reopen(&office->timetable, office->schedule, office->now);
    herald_announce_deadline(office, PHRASE(&MAIL_RESTORED, turn, office_next_turn(office)));
    if (office->timetable.paused_at)
        master_tell(office, &MAIL_SUBJECT_ALERT, PHRASE(&MAIL_MASTER_RESTORED, turn));
}

static void follow_the_game(Office *office)
{
    Timetable *timetable = &office->timetable;
    Revision latest = office->folder->latest;
    if (timetable->run == 0 && latest.turn == 0 && seat_first_open(office) != NO_SEAT)
        return;
    bool rolled_back = latest.run < timetable->run;
    bool rescheduled = latest.run == timetable->run && !timetable->paused_at &&
                       timetable->deadline != timetable_deadline(office->folder);
    timetable_follow(timetable, office->schedule, latest, office->now);
    if (timetable->deadline && queue_holds_reports(office))
        timetable_delay(timetable, schedule_next_deadline(office->schedule, office->now));
    if (timetable->restored && !latest.over)
        reopen_restored(office);
    else if (rolled_back || rescheduled)
        herald_announce_deadline(office,
                                 rolled_back ? PHRASE(&MAIL_ROLLED_BACK, latest.turn) : NULL);
}

static bool refresh_files(Office *office, GError **error)
{
    if (!db_integer(office->db, "SELECT stale_files FROM mail_progress"))
        return true;
    if (!archive_refresh(office->folder, error))
        return false;
    db_begin(office->db);
    db_run(office->db, "UPDATE mail_progress SET stale_files = 0");
    return db_commit(office->db, error);
}

bool herald_catch_up(Office *office, GError **error)
{
    if (!timetable_believes(&office->timetable, office->now))
        return true;
    db_begin(office->db);
    follow_the_game(office);
    dismiss_expired_substitutes(office);
    welcome_newcomers(office);
    if (office->timetable.run > 0)
        queue_owed_reports(office);
    return office_commit(office, error) && refresh_files(office, error);
}

bool herald_check_clock(const Office *office, GError **error)
{
    if (timetable_believes(&office->timetable, office->now))
        return true;
    g_autofree char *before = office_time_text(office, LANGUAGE_EN, office->timetable.seen_at);
    g_autofree char *after = office_time_text(office, LANGUAGE_EN, office->now);
    return fail(error,
                "the clock has jumped from %s to %s, so the game is stopped: set the clock or, if "
                "it is right, run `stellaire resume`",
                before, after);
}
