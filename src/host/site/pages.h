/* What the site's files share. */
#pragma once

#include "host/site/site.h"
#include "stellaire/archive.h"

/* One line of the standings. */
typedef struct {
    int32_t seat;
    bool won;
    PublicRank rank;
    Standing standing; /* its measures are 0 until the game is over */
} SiteRow;

/* What one pass over the game's turns gathers for the front page. */
typedef struct {
    Folder *folder;
    const SiteOptions *options;
    Language language;
    bool over;
    LoadedState *last; /* the latest state that was read */
    GString *news;     /* HTML */
    GString *frames;   /* JSON values with commas between; see data/pages/site/replay.js */
    json_t *places;    /* as of the last frame */
} Story;

/* Every player's reports, while they are written: one page a player. */
typedef struct ReportPages ReportPages;

extern const char *const site_stylesheets[];

/* For the files of a site, which anyone may read. */
enum { PUBLIC_FILE = 0666, PUBLIC_DIRECTORY = 0777 };

/* site_render_index. If there are `reports`, it adds each turn to them on its way. */
bool site_tell_story(Folder *folder, const SiteOptions *options, ReportPages *reports, GString *out,
                     GError **error);

/* <tag>phrase</tag> */
void site_append_phrase(GString *out, Language language, const char *tag, const Phrase *phrase);
void site_append_link(GString *out, const char *target, const char *label);
void site_append_index(const Story *story, GString *out);

/* For the turn that led from story->last to `loaded`. */
void site_add_news(Story *story, const LoadedState *loaded);
void site_append_news(const Story *story, GString *out);

/* SiteRow, the best first. They borrow from the state. */
GArray *site_standings(const Story *story, const LoadedState *loaded);
/* Of story->last. */
void site_append_standings(const Story *story, GString *out);
int site_measure_count(const Game *game);
const char *site_row_label(const SiteRow *row, Language language);
bool site_seat_is_free(const Story *story, int32_t seat);

void site_add_frame(Story *story, const LoadedState *loaded);
void site_append_replay(const Story *story, GString *out);

/* A new text: "reports/vega.html". */
char *site_report_name(const Folder *folder, int32_t seat);
ReportPages *report_pages_start(const Folder *folder, const char *site_path, Language language,
                                GError **error);
bool report_pages_add_turn(ReportPages *pages, const LoadedState *loaded, GError **error);
bool report_pages_finish(ReportPages *pages, GError **error);
void report_pages_free(ReportPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportPages, report_pages_free)

/* Prints a report as the lines that data/pages/site/report.js reads. */
extern const Printer site_line_printer;
