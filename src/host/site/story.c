/* Reads the game from its start, once, for all that the site tells of its turns. */
#include "base/array.h"
#include "host/repair/published.h"
#include "host/site/pages.h"
#include "storage/history.h"

static bool read_revision(Story *story, Revision revision, const Snapshot *rows,
                          ReportPages *reports, GError **error)
{
    LoadedState *loaded = published_state(story->folder, revision, rows, error);
    if (!loaded)
        return false;
    if (revision.cause == CAUSE_TURN && story->last)
        site_add_news(story, loaded);
    g_clear_pointer(&story->last, loaded_state_free);
    story->last = loaded;
    /* A turn is shown as its last edit left it. */
    if (!story->over ||
        revision_of_turn(story->folder->db, revision.turn).number != revision.number)
        return true;
    site_add_frame(story, loaded);
    return !reports || report_pages_add_turn(reports, loaded, error);
}

static bool read_revisions(Story *story, ReportPages *reports, GError **error)
{
    const Folder *folder = story->folder;
    g_autoptr(HistoryWalk) walk =
        history_walk_new(folder->db, folder->game->tables, folder->game->table_count);
    for (int32_t number = 1; number <= folder->latest.number; number++) {
        const Snapshot *rows = history_walk_next(walk);
        if (!read_revision(story, revision_get(folder->db, number), rows, reports, error))
            return false;
        if (story->options->progress)
            story->options->progress(number, folder->latest.number);
    }
    return true;
}

bool site_tell_story(Folder *folder, const SiteOptions *options, ReportPages *reports, GString *out,
                     GError **error)
{
    /* A report is in its seat's language, so here every seat speaks the site's. */
    size_t seat_count = (size_t)folder->setup.seat_count;
    g_autofree Seat *seats = g_memdup2(folder->setup.seats, seat_count * sizeof(Seat));
    EACH_IN (Seat, seat, seats, seat_count)
        seat->language = options->language;
    Folder translated = *folder;
    translated.setup.seats = seats;

    g_autoptr(GString) news = g_string_new(NULL);
    g_autoptr(GString) frames = g_string_new(NULL);
    Story story = {.folder = &translated,
                   .options = options,
                   .language = options->language,
                   .over = folder->latest.over,
                   .news = news,
                   .frames = frames};
    bool read = read_revisions(&story, reports, error);
    if (read)
        site_append_index(&story, out);
    g_clear_pointer(&story.last, loaded_state_free);
    json_decref(story.places);
    return read && db_ok(folder->db, error);
}

bool site_render_index(Folder *folder, const SiteOptions *options, GString *out, GError **error)
{
    return site_tell_story(folder, options, NULL, out, error);
}
