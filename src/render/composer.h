/* The part of a report's page that is the same in every game: the list of the orders composed, the
 * letters, and the way to hand them in. A game adds its own forms between composer_open and
 * composer_close, and its scripts give them to the Composer of data/pages/composer/. */
#pragma once

#include "render/report_writer.h"

/* For the start of a page's lists of resources. */
#define COMPOSER_STYLESHEETS "data/pages/report.css", "data/pages/composer/composer.css"
#define COMPOSER_SCRIPTS                                                                          \
    "data/pages/tables.js", "data/pages/dom.js", "data/pages/words.js", "data/pages/contents.js", \
        "data/pages/search.js", "data/pages/composer/draft.js", "data/pages/composer/list.js",    \
        "data/pages/composer/choices.js", "data/pages/composer/letters.js",                       \
        "data/pages/composer/typed.js", "data/pages/composer/block.js",                           \
        "data/pages/composer/live.js", "data/pages/composer/composer.js"

/* Up to <body>, for a file or for the server, as the writer's context says. */
void composer_open_page(ReportWriter *writer, const char *title, const char *const *stylesheets);
/* What the server adds, if anything: for the end of <header>, and of <main>. */
void composer_header(ReportWriter *writer);
void composer_footer(ReportWriter *writer);
/* Whether the page is to have no composer, though its reader could give orders then. */
bool composer_is_closed(const ReportContext *context);

/* The words of those scripts, which a page needs even when it takes no orders. */
void composer_words(GString *out, Language language);
/* The field of data/pages/search.js. */
void composer_search(GString *out, const char *label);

/* Ends the writer's open section, and starts the composer's. */
void composer_open(ReportWriter *writer, const Message *how_to);
/* `turn` is the one that the orders are for. The section stays open, like any other. */
void composer_close(ReportWriter *writer, const char *seat_id, int32_t turn);

void composer_open_fold(ReportWriter *writer, const char *id, const Message *title);
void composer_close_fold(ReportWriter *writer);

/* One option of a choice. Only `order` and `label` are needed. */
typedef struct {
    const char *order; /* a whole line, or "" for the option that gives none */
    const char *label;
    const char *advice;
    /* Of all the choices' options in one group the draft keeps the last, and says why. */
    const char *group, *group_reason;
} ComposerOption;

/* A list of orders that exclude one another, and need no script of the game's. */
void composer_open_choice(ReportWriter *writer, const char *slot, const char *name,
                          const char *detail);
void composer_option(ReportWriter *writer, const ComposerOption *option);
void composer_close_choice(ReportWriter *writer);

/* Between these, one option for each recipient, whose order is the letter's first line. Public
 * press comes last by itself. */
void composer_open_letters(ReportWriter *writer);
void composer_close_letters(ReportWriter *writer);
