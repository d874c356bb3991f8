/* The gazette: each turn's news, as a list under the turn's heading. */
#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/site.h"
#include "host/folder/press.h"
#include "host/site/pages.h"
#include "render/html.h"

static const char *const kind_classes[GAZETTE_KINDS] = {
    [GAZETTE_VICTORY] = "victory", [GAZETTE_CONFLICT] = "conflict", [GAZETTE_TREATY] = "treaty",
    [GAZETTE_BATTLE] = "battle",   [GAZETTE_FORTUNE] = "fortune",   [GAZETTE_PRESS] = "press"};

static int by_kind(const void *one, const void *other)
{
    return COMPARE(((const GazetteItem *)one)->kind, ((const GazetteItem *)other)->kind);
}

static void add_press(const Story *story, int32_t turn, const Message *form, Gazette *gazette)
{
    g_autoptr(GArray) press = press_load(story->folder, turn);
    EACH (const PressItem, item, press)
        gazette_add(gazette, GAZETTE_PRESS, item->seat, NO_SEAT,
                    PHRASE(form, item->name, item->text));
}

static void gather_news(const Story *story, const LoadedState *loaded, Gazette *gazette)
{
    const GameArchive *archive = story->folder->game->archive;
    if (loaded->revision.over && loaded->revision.winner != NO_SEAT) {
        g_autoptr(GString) reason = g_string_new(NULL);
        archive->victory(loaded->state, story->language, reason);
        gazette_add(gazette, GAZETTE_VICTORY, loaded->revision.winner, NO_SEAT,
                    PHRASE(&SITE_AS_IS, reason->str));
    }
    archive->gazette(story->last->state, loaded->state, gazette);
    add_press(story, loaded->revision.turn, &CLUB_PRESS_ON_SITE, gazette);
    if (loaded->revision.over)
        add_press(story, loaded->revision.turn + 1, &CLUB_LAST_WORD_ON_SITE, gazette);
    g_array_sort(gazette->items, by_kind);
}

void site_add_news(Story *story, const LoadedState *loaded)
{
    g_auto(Gazette) gazette = gazette_new(story->language, story->over);
    gather_news(story, loaded, &gazette);
    if (gazette.items->len == 0)
        return;
    int32_t turn = loaded->revision.turn;
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "<div data-turn=%d>", turn);
    site_append_phrase(out, story->language, "h3", PHRASE(&SITE_TURN, turn));
    html_markup(out, "<ul class=news>\n");
    EACH (const GazetteItem, item, gazette.items) {
        g_string_append_printf(out, "<li class=%s data-seats=\"%d %d\">", kind_classes[item->kind],
                               item->seat, item->other);
        html_text(out, item->text);
        html_markup(out, "</li>\n");
    }
    html_markup(out, "</ul></div>\n");
    /* A finished game reads as a story, and a running one as a newspaper. */
    g_string_insert(story->news, story->over ? -1 : 0, out->str);
}

void site_append_news(const Story *story, GString *out)
{
    html_markup(out, "<section id=gazette>");
    site_append_phrase(out, story->language, "h2",
                       PHRASE(story->over ? &SITE_STORY : &SITE_GAZETTE));
    if (story->news->len == 0)
        site_append_phrase(out, story->language, "p", PHRASE(&SITE_NO_NEWS));
    html_markup(g_string_append(out, story->news->str), "</section>\n");
}
