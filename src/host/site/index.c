/* The site's front page. */
#include "base/array.h"
#include "catalogs/site.h"
#include "host/site/pages.h"
#include "host/turn/summary.h"
#include "render/html.h"
#include "render/text_layout.h"

static void append_phrase(const Site *site, GString *out, const char *tag, const Phrase *phrase)
{
    g_autofree char *text = phrase_text(site->language, phrase);
    html_element(out, tag, text);
    g_string_append_c(out, '\n');
}

void site_add_news(Site *site, const LoadedState *loaded)
{
    g_autoptr(GString) news = g_string_new(NULL);
    site->folder->game->gazette(loaded->state, site->language, news);
    if (news->len == 0)
        return;
    g_auto(GStrv) lines = g_strsplit(g_strchomp(news->str), "\n", -1);
    g_autoptr(GString) out = g_string_new(NULL);
    append_phrase(site, out, "dt", PHRASE(&SITE_TURN, loaded->revision.turn));
    for (char **line = lines; *line; line++)
        html_element(out, "dd", *line);
    g_string_prepend(site->gazette, out->str);
}

static void append_heading(const Site *site, GString *out)
{
    const Folder *folder = site->folder;
    const Revision *latest = &folder->latest;
    append_phrase(site, out, "h1", PHRASE(&SITE_TITLE, folder->setup.name, folder->game->title));
    if (!latest->over)
        append_phrase(site, out, "p", PHRASE(&SITE_RUNNING, latest->turn));
    else if (latest->winner == NO_SEAT)
        append_phrase(site, out, "p", PHRASE(&SITE_DRAWN, latest->turn));
    else
        append_phrase(site, out, "p",
                      PHRASE(&SITE_WON, latest->turn, folder_player(folder, latest->winner)->name));
    if (!latest->over && site->options->deadline)
        append_phrase(site, out, "p", PHRASE(&SITE_DEADLINE, site->options->deadline));
}

/* The measures are private until the end. */
static int measures_shown(const Site *site)
{
    int count = 0;
    while (site->folder->latest.over && count < MEASURE_MAX && site->folder->game->measures[count])
        count++;
    return count;
}

static void append_standing(const Site *site, GString *out, const Summary *summary, guint place)
{
    bool over = site->folder->latest.over;
    /* So is the ranking, which they decide. */
    int32_t seat = over ? ITEMS(int32_t, summary->ranking)[place] : (int32_t)place;
    const Standing *standing = &summary->seats[seat].standing;
    layout_number(html_markup(out, "<tr data-seat=\""), seat, 0);
    html_markup(out, "\"><td class=\"text\">");
    if (over) {
        site_append_colour(html_markup(out, "<i"), place);
        html_markup(out, "></i>");
    }
    html_text(out, folder_player(site->folder, seat)->name);
    html_text(html_markup(out, "</td><td class=\"text\">"),
              standing->out ? SITE_OUT.text[site->language] : standing->rank);
    for (int measure = 0; measure < measures_shown(site); measure++)
        layout_number(html_markup(out, "</td><td>"), standing->measures[measure], 0);
    html_markup(out, "</td></tr>\n");
}

static void append_standings(const Site *site, GString *out, const Summary *summary)
{
    append_phrase(site, out, "h2", PHRASE(&SITE_PLAYERS));
    html_markup(out,
                "<div class=\"scroll\"><table class=\"sortable\"><thead><tr><th class=\"text\">");
    html_text(out, SITE_NAME.text[site->language]);
    html_text(html_markup(out, "</th><th class=\"text\">"), SITE_RANK.text[site->language]);
    html_markup(out, "</th>");
    for (int measure = 0; measure < measures_shown(site); measure++)
        append_phrase(site, out, "th", PHRASE(site->folder->game->measures[measure]));
    html_markup(out, "</tr></thead><tbody>\n");
    for (guint place = 0; place < summary->ranking->len; place++)
        append_standing(site, out, summary, place);
    html_markup(out, "</tbody></table></div>\n");
}

static void append_report_links(const Site *site, GString *out, const GArray *ranking)
{
    append_phrase(site, out, "h2", PHRASE(&SITE_REPORTS));
    EACH (const int32_t, seat, ranking) {
        html_element(html_markup(out, "<details>"), "summary",
                     folder_player(site->folder, *seat)->name);
        for (int32_t turn = site->first_turn; turn <= site->folder->latest.turn; turn++) {
            g_autofree char *name = site_report_name(site, turn, *seat);
            html_attribute(html_markup(out, "<a"), "href", name);
            layout_number(html_markup(out, ">"), turn, 0);
            html_markup(out, "</a> ");
        }
        html_markup(out, "</details>\n");
    }
}

static void append_gazette(const Site *site, GString *out)
{
    append_phrase(site, out, "h2", PHRASE(&SITE_GAZETTE));
    if (site->gazette->len == 0)
        append_phrase(site, out, "p", PHRASE(&SITE_NO_NEWS));
    else
        html_markup(g_string_append(html_markup(out, "<dl>\n"), site->gazette->str), "</dl>\n");
}

static void append_proof(const Site *site, GString *out)
{
    const Seed *seed = &site->folder->setup.seed;
    SeedHex commitment = seed_commitment(seed);
    append_phrase(site, out, "h2", PHRASE(&SITE_DICE));
    append_phrase(site, out, "p", PHRASE(&SITE_COMMITMENT));
    html_element(out, "pre", commitment.digits);
    if (!site->folder->latest.over)
        return;
    SeedHex revealed = seed_reveal(seed);
    append_phrase(site, out, "p", PHRASE(&SITE_SEED));
    html_element(out, "pre", revealed.digits);
    append_phrase(site, out, "p", PHRASE(&SITE_RECORD));
    html_markup(out, "<pre>stellaire verify <a href=\"record.json\">record.json</a></pre>\n");
}

void site_append_index(const Site *site, GString *out)
{
    static const char *const scripts[] = {"data/pages/tables.js", "data/pages/site/atlas.js", NULL};
    const Folder *folder = site->folder;
    g_autoptr(Summary) summary = summary_load(folder, folder->latest);
    html_open_page(out, site->language, folder->setup.name, site_stylesheets);
    append_heading(site, html_markup(out, "<main>\n"));
    if (folder->latest.over)
        site_append_atlas(site, out);
    append_standings(site, out, summary);
    if (folder->latest.over) {
        site_append_curves(site, summary->ranking, out);
        append_report_links(site, out, summary->ranking);
    }
    append_gazette(site, out);
    append_proof(site, out);
    html_close_page(html_markup(out, "</main>\n"), folder->latest.over ? scripts : NULL);
}
