/* The archive as static pages: what is public while the game runs, and all once it is over. */
#pragma once

#include "host/repair/replay.h"

typedef struct {
    Language language;
    const char *deadline; /* worded, or NULL */
    bool paused;
    bool served;               /* with no record and no report beside it to link to */
    ProgressFunction progress; /* or NULL */
} SiteOptions;

/* `path` must be absent, empty, or a site that this wrote. */
bool site_write(Folder *folder, const char *path, const SiteOptions *options, GError **error);

/* These append one page of it. The front page reads every turn of the game. It links to the rules
 * as SITE_RULES_PAGE and, once the game is over, to record.json and reports/ID.html. */
bool site_render_index(Folder *folder, const SiteOptions *options, GString *out, GError **error);
bool site_render_rules(Folder *folder, Language language, GString *out, GError **error);
/* A few lines for a list of games: its progress and its free seats, under a link to `target`. */
void site_render_entry(Folder *folder, const SiteOptions *options, const char *target,
                       GString *out);

#define SITE_INDEX_PAGE "index.html"
#define SITE_RULES_PAGE "rules.html"
#define SITE_RECORD_FILE "record.json"
#define SITE_REPORTS_FOLDER "reports"
