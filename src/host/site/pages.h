/* What the site's files share. */
#pragma once

#include "host/site/site.h"

typedef struct {
    Folder *folder;
    const char *path;
    const SiteOptions *options;
    Language language;
    int32_t first_turn;
    GString *gazette; /* HTML, the latest turn first */
    GString *frames;  /* JSON values with commas between; see atlas.js */
    json_t *places;   /* as of the last frame */
} Site;

extern const char *const site_stylesheets[];

/* Writes a file that anyone may read. */
bool site_publish(const Site *site, const char *name, const GString *text, GError **error);

/* A new text: "reports/0003/vega.html". */
char *site_report_name(const Site *site, int32_t turn, int32_t seat);
bool site_write_reports(const Site *site, const LoadedState *loaded, GError **error);

void site_add_news(Site *site, const LoadedState *loaded);
void site_add_frame(Site *site, const LoadedState *loaded);

void site_append_atlas(const Site *site, GString *out);
/* `ranking` lists the seats, the best first. */
void site_append_curves(const Site *site, const GArray *ranking, GString *out);
void site_append_index(const Site *site, GString *out);

/* The class that gives a seat its colour, by its place in the final ranking. */
void site_append_colour(GString *out, guint place);
