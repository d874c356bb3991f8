#include "mail/context/mail_context.h"

#include "catalogs/mail.h"
#include "render/text_layout.h"

MailContext *mail_context_open(Folder *folder, int64_t now, GError **error)
{
    Node *root = yaml_reader_root(folder->settings);
    g_autoptr(MailContext) context = g_new0(MailContext, 1);
    context->folder = folder;
    context->db = folder->db;
    context->settings = mail_settings_read(root, folder->path);
    context->schedule = schedule_read(node_get(root, "schedule"));
    context->now = now;
    if (!yaml_reader_finish(folder->settings, error))
        return NULL;
    context->timetable = timetable_load(context->db, context->schedule, now);
    return db_ok(context->db, error) ? g_steal_pointer(&context) : NULL;
}

void mail_context_close(MailContext *context)
{
    g_clear_pointer(&context->loaded, loaded_state_free);
    schedule_free(context->schedule);
    g_free(context);
}

bool mail_context_commit(MailContext *context, GError **error)
{
    timetable_store(&context->timetable, context->db, context->schedule);
    return db_commit(context->db, error);
}

static bool serves(const LoadedState *loaded, Revision revision, Extent extent, int32_t seat)
{
    return loaded->revision.run == revision.run &&
           (extent == WITHOUT_CHRONICLE || loaded->extent == WITH_CHRONICLE) &&
           (loaded->seat == EVERY_SEAT || loaded->seat == seat);
}

const LoadedState *mail_context_state(MailContext *context, Revision revision, Extent extent,
                                      int32_t seat, GError **error)
{
    const LoadedState *held = context->loaded;
    if (held && !context->players_changed && serves(held, revision, extent, seat))
        return held;
    /* One player's mail needs only his part. A second player's is a sign of many more. */
    bool alone = !held || held->seat == seat;
    g_clear_pointer(&context->loaded, loaded_state_free);
    context->players_changed = false;
    context->loaded =
        loaded_state_load_part(context->folder, revision, extent, alone ? seat : EVERY_SEAT, error);
    return context->loaded;
}

int32_t mail_context_next_turn(const MailContext *context)
{
    return context->folder->latest.turn + 1;
}

int64_t mail_context_deadline(const MailContext *context)
{
    Timetable timetable = context->timetable;
    if (!timetable_is_running(&timetable))
        return 0;
    timetable_follow(&timetable, context->schedule, context->folder->latest, context->now);
    return timetable.deadline;
}

char *mail_context_time_text(const MailContext *context, Language language, int64_t time)
{
    g_autoptr(GDateTime) local = schedule_local_time(context->schedule, time);
    g_auto(GStrv) weekdays = g_strsplit(MAIL_WEEKDAYS.text[language], " ", -1);
    g_auto(GStrv) months = g_strsplit(MAIL_MONTHS.text[language], " ", -1);
    g_autofree char *hour = g_date_time_format(local, "%H:%M");
    g_autofree char *year = g_date_time_format(local, "%Y");
    return said(language, &MAIL_TIME, weekdays[g_date_time_get_day_of_week(local) - 1],
                g_date_time_get_day_of_month(local), months[g_date_time_get_month(local) - 1], year,
                hour, g_time_zone_get_identifier(context->schedule->zone));
}

void mail_context_say_deadline(const MailContext *context, Language language, GString *out)
{
    const Timetable *timetable = &context->timetable;
    if (context->folder->latest.over)
        return;
    if (timetable->paused_at) {
        layout_paragraph(out, language, PHRASE(&MAIL_PAUSED));
    } else if (timetable->run == 0) {
        layout_paragraph(out, language, PHRASE(&MAIL_NOT_STARTED));
    } else if (timetable->deadline) {
        g_autofree char *time = mail_context_time_text(context, language, timetable->deadline);
        layout_paragraph(out, language,
                         PHRASE(context->schedule->early && !timetable->held
                                    ? &MAIL_DEADLINE_OR_EARLIER
                                    : &MAIL_DEADLINE,
                                mail_context_next_turn(context), time));
    }
}
