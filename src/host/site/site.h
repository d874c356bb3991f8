/* The archive as static pages: what is public while the game runs, and all once it is over. */
#pragma once

#include "host/repair/replay.h"

typedef struct {
    Language language;
    const char *deadline; /* worded, or NULL */
    ProgressFunction progress;
} SiteOptions;

/* `path` must be absent, empty, or a site that this wrote. */
bool site_write(Folder *folder, const char *path, const SiteOptions *options, GError **error);
