/* The site's front page. */
#include "catalogs/host.h"
#include "catalogs/site.h"
#include "host/folder/turn_log.h"
#include "host/site/pages.h"
#include "render/html.h"

const char *const site_stylesheets[] = {"data/pages/site/site.css", NULL};

void site_append_phrase(GString *out, Language language, const char *tag, const Phrase *phrase)
{
    g_autofree char *text = phrase_text(language, phrase);
    html_element(out, tag, text);
    g_string_append_c(out, '\n');
}

void site_append_link(GString *out, const char *target, const char *label)
{
    html_attribute(html_markup(out, "<a"), "href", target);
    html_text(html_markup(out, ">"), label);
    html_markup(out, "</a>");
}

#define SAY(tag, ...) site_append_phrase(out, story->language, tag, PHRASE(__VA_ARGS__))

static void append_progress(const Story *story, GString *out)
{
    int32_t turn = story->folder->latest.turn;
    Language language = story->language;
    html_phrase(out, language, turn > 0 ? PHRASE(&SITE_RUNNING, turn) : PHRASE(&SITE_NOT_STARTED));
    if (story->options->paused)
        html_element(html_markup(out, " "), "strong", SITE_PAUSED.text[language]);
    else if (story->options->deadline)
        html_phrase(html_markup(out, " "), language,
                    PHRASE(&SITE_DEADLINE, story->options->deadline));
}

static void append_outcome(const Story *story, GString *out)
{
    const Revision *latest = &story->folder->latest;
    if (latest->winner == NO_SEAT) {
        html_phrase(out, story->language, PHRASE(&SITE_DRAWN, latest->turn));
        return;
    }
    g_autoptr(GString) reason = g_string_new(NULL);
    story->folder->game->archive->victory(story->last->state, story->language, reason);
    html_element(out, "strong", reason->str);
    html_phrase(html_markup(out, " "), story->language, PHRASE(&SITE_ENDED, latest->turn));
}

static void append_header(const Story *story, GString *out)
{
    html_markup(out, "<header>");
    SAY("h1", &SITE_TITLE, story->folder->setup.name, story->folder->game->title);
    (story->over ? append_outcome : append_progress)(story, html_markup(out, "<p>"));
    site_append_link(html_markup(out, " "), SITE_RULES_PAGE, SITE_RULES.text[story->language]);
    html_markup(out, "</p></header>\n");
}

static void append_free_seats(const Story *story, const char *heading, GString *out)
{
    const Folder *folder = story->folder;
    int32_t count = 0;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        count += site_seat_is_free(story, seat) &&
                 !turn_log_is_out(folder->db, folder->latest.turn, seat);
    if (count == 0)
        return;
    SAY(heading, &SITE_FREE_SEATS);
    SAY("p", &SITE_FREE_COUNT, count, folder->setup.seat_count);
    if (folder->public_letters)
        SAY("p", &HOST_PUBLIC_LETTERS);
    if (!folder->public_address) {
        SAY("p", &SITE_ASK_MASTER);
        return;
    }
    g_autofree char *address = g_uri_escape_string(folder->public_address, "@", FALSE);
    g_autofree char *line = g_uri_escape_string(SITE_JOIN_LINE.text[story->language], NULL, FALSE);
    g_autofree char *target = g_strdup_printf("mailto:%s?body=%s", address, line);
    html_text(html_markup(out, "<p>"), SITE_JOIN.text[story->language]);
    site_append_link(html_markup(out, " "), target, folder->public_address);
    html_markup(out, "</p>\n");
    SAY("pre", &SITE_JOIN_LINE);
    SAY("p", &SITE_JOIN_NEXT);
}

static void append_proof(const Story *story, GString *out)
{
    const Seed *seed = &story->folder->setup.seed;
    SeedHex commitment = seed_commitment(seed);
    SAY("h2", &SITE_DICE);
    SAY("p", &SITE_COMMITMENT);
    html_element(out, "pre", commitment.digits);
    if (!story->over)
        return;
    SeedHex revealed = seed_reveal(seed);
    SAY("p", &SITE_SEED);
    html_element(out, "pre", revealed.digits);
    if (story->options->served)
        return;
    SAY("p", &SITE_RECORD);
    site_append_link(html_markup(out, "<p><code>stellaire verify "), SITE_RECORD_FILE,
                     SITE_RECORD_FILE);
    html_markup(out, "</code></p>\n");
}

void site_append_index(const Story *story, GString *out)
{
    static const char *const scripts[] = {
        "data/pages/dom.js",          "data/pages/svg.js",          "data/pages/camera.js",
        "data/pages/site/address.js", "data/pages/site/colours.js", "data/pages/site/atlas.js",
        "data/pages/site/curves.js",  "data/pages/site/replay.js",  NULL};
    html_open_page(out, story->language, story->folder->setup.name, site_stylesheets);
    if (story->over) {
        append_header(story, html_markup(out, "<main class=wide><div id=screen>\n"));
        site_append_replay(story, out);
        html_markup(out, "</div><div id=curves class=curves></div>\n");
    } else {
        append_header(story, html_markup(out, "<main>\n"));
        append_free_seats(story, "h2", out);
        SAY("h2", &SITE_PLAYERS);
        site_append_standings(story, out);
    }
    site_append_news(story, out);
    append_proof(story, out);
    html_close_page(html_markup(out, "</main>\n"), story->over ? scripts : NULL);
}

void site_render_entry(Folder *folder, const SiteOptions *options, const char *target, GString *out)
{
    Story story = {.folder = folder,
                   .options = options,
                   .language = options->language,
                   .over = folder->latest.over};
    g_autofree char *title =
        said(story.language, &SITE_TITLE, folder->setup.name, folder->game->title);
    site_append_link(html_markup(out, "<h2>"), target, title);
    html_markup(out, "</h2>\n<p>");
    if (story.over)
        html_phrase(out, story.language, PHRASE(&SITE_ENDED, folder->latest.turn));
    else
        append_progress(&story, out);
    append_free_seats(&story, "h3", html_markup(out, "</p>\n"));
}
