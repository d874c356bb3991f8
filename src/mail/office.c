#include "mail/office.h"

#include "base/page.h"
#include "catalogs/mail.h"

Office *office_open(Folder *folder, int64_t now, GError **error)
{
    Node *root = document_root(folder->settings);
    g_autoptr(Office) office = g_new0(Office, 1);
    office->folder = folder;
    office->db = folder->db;
    office->settings = mail_settings_read(root, folder->path);
    office->schedule = schedule_read(node_get(root, "schedule"));
    office->now = now;
    if (!document_finish(folder->settings, error))
        return NULL;
    office->timetable = timetable_load(office->db, office->schedule, now);
    return db_ok(office->db, error) ? g_steal_pointer(&office) : NULL;
}

void office_close(Office *office)
{
    g_clear_pointer(&office->moment, moment_free);
    schedule_free(office->schedule);
    g_free(office);
}

bool office_commit(Office *office, GError **error)
{
    timetable_store(&office->timetable, office->db, office->schedule);
    return db_commit(office->db, error);
}

static bool serves(const Moment *moment, Revision revision, Extent extent, int32_t seat)
{
    return moment->revision.run == revision.run &&
           (extent == WITHOUT_CHRONICLE || moment->extent == WITH_CHRONICLE) &&
           (moment->seat == EVERY_SEAT || moment->seat == seat);
}

const Moment *office_moment(Office *office, Revision revision, Extent extent, int32_t seat,
                            GError **error)
{
    const Moment *held = office->moment;
    if (held && !office->players_changed && serves(held, revision, extent, seat))
        return held;
    /* One player's mail needs only his part. A second player's is a sign of many more. */
    bool alone = !held || held->seat == seat;
    g_clear_pointer(&office->moment, moment_free);
    office->players_changed = false;
    office->moment =
        moment_load_part(office->folder, revision, extent, alone ? seat : EVERY_SEAT, error);
    return office->moment;
}

int32_t office_next_turn(const Office *office)
{
    return office->folder->latest.turn + 1;
}

int64_t office_deadline(const Office *office)
{
    Timetable timetable = office->timetable;
    if (!timetable_is_running(&timetable))
        return 0;
    timetable_follow(&timetable, office->schedule, office->folder->latest, office->now);
    return timetable.deadline;
}

char *office_time_text(const Office *office, Language language, int64_t time)
{
    g_autoptr(GDateTime) local = schedule_local_time(office->schedule, time);
    g_auto(GStrv) weekdays = g_strsplit(MAIL_WEEKDAYS.text[language], " ", -1);
    g_auto(GStrv) months = g_strsplit(MAIL_MONTHS.text[language], " ", -1);
    g_autofree char *hour = g_date_time_format(local, "%H:%M");
    g_autofree char *year = g_date_time_format(local, "%Y");
    return said(language, &MAIL_TIME, weekdays[g_date_time_get_day_of_week(local) - 1],
                g_date_time_get_day_of_month(local), months[g_date_time_get_month(local) - 1], year,
                hour, g_time_zone_get_identifier(office->schedule->zone));
}

void office_say_deadline(const Office *office, Language language, GString *out)
{
    const Timetable *timetable = &office->timetable;
    if (office->folder->latest.over)
        return;
    if (timetable->paused_at) {
        paragraph(out, language, PHRASE(&MAIL_PAUSED));
    } else if (timetable->run == 0) {
        paragraph(out, language, PHRASE(&MAIL_NOT_STARTED));
    } else if (timetable->deadline) {
        g_autofree char *time = office_time_text(office, language, timetable->deadline);
        paragraph(out, language,
                  PHRASE(office->schedule->early && !timetable->held ? &MAIL_DEADLINE_OR_EARLIER
                                                                     : &MAIL_DEADLINE,
                         office_next_turn(office), time));
    }
}

void paragraph(GString *out, Language language, const Phrase *phrase)
{
    if (out->len > 0)
        g_string_append_c(out, '\n');
    page_wrap_phrase(out, "", "", language, phrase);
}
