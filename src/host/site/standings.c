/* The table of players. While the game runs, both its figures and its order are the public ones. */
#include "base/array.h"
#include "base/digits.h"
#include "catalogs/site.h"
#include "host/site/pages.h"
#include "render/html.h"
#include "render/text_layout.h"

static int best_first(const void *one, const void *other)
{
    const SiteRow *a = one;
    const SiteRow *b = other;
    if (a->won != b->won)
        return COMPARE(b->won, a->won);
    if (a->standing.out != b->standing.out)
        return COMPARE(a->standing.out, b->standing.out);
    int order = COMPARE(b->rank.score, a->rank.score);
    for (int measure = 0; order == 0 && measure < MEASURE_MAX; measure++)
        order = COMPARE(b->standing.measures[measure], a->standing.measures[measure]);
    return order;
}

GArray *site_standings(const Story *story, const LoadedState *loaded)
{
    const Game *game = story->folder->game;
    GArray *rows = ARRAY_OF(SiteRow);
    for (int32_t seat = 0; seat < story->folder->setup.seat_count; seat++) {
        Standing standing = game->standing(loaded->state, seat);
        SiteRow row = {.seat = seat,
                       .won = loaded->revision.over && loaded->revision.winner == seat,
                       .rank = game->archive->rank(loaded->state, seat, story->language),
                       .standing = story->over ? standing : (Standing){.out = standing.out}};
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, best_first);
    return rows;
}

int site_measure_count(const Game *game)
{
    int count = 0;
    while (count < MEASURE_MAX && game->measures[count])
        count++;
    return count;
}

const char *site_row_label(const SiteRow *row, Language language)
{
    return row->standing.out ? SITE_OUT.text[language] : row->rank.label;
}

bool site_seat_is_free(const Story *story, int32_t seat)
{
    return !story->over && folder_player(story->folder, seat)->controller == CONTROLLER_OPEN;
}

static void append_heading(GString *out, const char *class, const char *text)
{
    html_attribute(html_markup(out, "<th"), "class", class);
    html_text(html_markup(out, ">"), text);
    html_markup(out, "</th>");
}

static void append_headings(const Story *story, GString *out)
{
    const Game *game = story->folder->game;
    Language language = story->language;
    append_heading(out, "text", SITE_PLAYER.text[language]);
    append_heading(out, "text", game->archive->label_heading->text[language]);
    if (!story->over && game->archive->score_heading)
        append_heading(out, "score", game->archive->score_heading->text[language]);
    for (int measure = 0; story->over && measure < site_measure_count(game); measure++)
        append_heading(out, "measure", game->measures[measure]->text[language]);
    if (story->over && !story->options->served)
        append_heading(out, "text", SITE_REPORT.text[language]);
}

static void append_row(const Story *story, const SiteRow *row, GString *out)
{
    const Game *game = story->folder->game;
    g_string_append_printf(out, "<tr data-seat=%d><th scope=row class=text>", row->seat);
    html_text(out, folder_player(story->folder, row->seat)->name);
    html_text(html_markup(out, "<td class=text>"), site_row_label(row, story->language));
    if (!story->over && game->archive->score_heading)
        digits_append_quantity(html_markup(out, "<td>"), story->language, row->rank.score, 0);
    for (int measure = 0; story->over && measure < site_measure_count(game); measure++)
        digits_append_quantity(html_markup(out, "<td class=measure>"), story->language,
                               row->standing.measures[measure], 0);
    if (story->over && !story->options->served) {
        g_autofree char *page = site_report_name(story->folder, row->seat);
        site_append_link(html_markup(out, "<td class=text>"), page,
                         SITE_READ.text[story->language]);
    }
    html_markup(out, "\n");
}

void site_append_standings(const Story *story, GString *out)
{
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GArray) rows = site_standings(story, story->last);
    EACH (const SiteRow, row, rows)
        if (!site_seat_is_free(story, row->seat))
            append_row(story, row, body);
    if (body->len == 0) {
        site_append_phrase(out, story->language, "p", PHRASE(&SITE_NO_PLAYERS));
        return;
    }
    append_headings(story, html_markup(out, "<div id=standings><table><thead><tr>"));
    g_string_append(html_markup(out, "<tbody>\n"), body->str);
    html_markup(out, "</table></div>\n");
}
