/* The replay of a finished game: its markup, and one frame a turn for data/pages/site/replay.js. */
#include "base/array.h"
#include "base/emit.h"
#include "catalogs/site.h"
#include "host/site/pages.h"
#include "render/html.h"

/* Where a place keeps what a turn may change. */
enum { PLACE_NAME, PLACE_X, PLACE_Y, PLACE_OWNER };

/* A place that stays where it was is given from its owner on. */
static json_t *place_change(size_t index, json_t *place, const json_t *former)
{
    size_t kept = 0;
    while (kept < PLACE_OWNER &&
           json_equal(json_array_get(place, kept), json_array_get(former, kept)))
        kept++;
    json_t *change = json_pack("[I]", (json_int_t)index);
    for (size_t part = kept; part < json_array_size(place); part++)
        json_array_append(change, json_array_get(place, part));
    return change;
}

static json_t *changed_places(Story *story, json_t *places)
{
    json_t *changes = json_array();
    for (size_t i = 0; i < json_array_size(places); i++) {
        json_t *place = json_array_get(places, i);
        const json_t *former = json_array_get(story->places, i);
        if (!json_equal(place, former))
            json_array_append_new(changes, place_change(i, place, former));
    }
    json_decref(story->places);
    story->places = json_incref(places);
    return changes;
}

static json_t *frame_standings(const Story *story, const LoadedState *loaded)
{
    json_t *list = json_array();
    g_autoptr(GArray) rows = site_standings(story, loaded);
    EACH (const SiteRow, row, rows) {
        json_t *item = json_pack("[is]", row->seat, site_row_label(row, story->language));
        for (int measure = 0; measure < site_measure_count(story->folder->game); measure++)
            json_array_append_new(item, json_integer(row->standing.measures[measure]));
        json_array_append_new(list, item);
    }
    return list;
}

void site_add_frame(Story *story, const LoadedState *loaded)
{
    g_autoptr(json_t) frame = story->folder->game->archive->atlas(loaded->state, story->language);
    json_t *places = json_object_get(frame, "places");
    json_object_set_new(frame, "count", json_integer((json_int_t)json_array_size(places)));
    json_object_set_new(frame, "places", changed_places(story, places));
    json_object_set_new(frame, "turn", json_integer(loaded->revision.turn));
    json_object_set_new(frame, "standings", frame_standings(story, loaded));
    if (story->frames->len > 0)
        g_string_append_c(story->frames, ',');
    emit_script_json(story->frames, frame);
}

/* Opens an element that `markup` begins, and that has no words of its own. */
static void open_labelled(GString *out, const char *markup, const char *label)
{
    html_attribute(g_string_append(out, markup), "aria-label", label);
    g_string_append_c(out, '>');
}

static void append_map(const Story *story, GString *out)
{
    Language language = story->language;
    html_markup(out, "<div id=controls hidden>");
    open_labelled(out, "<button id=play aria-pressed=false", SITE_PLAY.text[language]);
    open_labelled(out, "</button><input id=turn type=range autocomplete=off",
                  SITE_TURN_CHOICE.text[language]);
    html_text(html_markup(out, "<span>"), SITE_TURN_CHOICE.text[language]);
    html_markup(out, " <output for=turn></output></span>");
    open_labelled(out, "<button class=zoom", SITE_ZOOM_IN.text[language]);
    open_labelled(out, "+</button><button class=zoom", SITE_ZOOM_OUT.text[language]);
    html_markup(out, "−</button></div>\n<div id=atlas hidden>");
    open_labelled(out, "<canvas tabindex=0 role=img", SITE_ATLAS.text[language]);
    html_markup(out, "</canvas><p id=picked aria-live=polite></p></div>\n"
                     "<p id=legend class=note hidden>");
    html_text(out, story->folder->game->archive->atlas_key->text[language]);
    html_text(html_markup(out, " "), SITE_ATLAS_HELP.text[language]);
    html_markup(out, "</p>\n");
}

void site_append_replay(const Story *story, GString *out)
{
    open_labelled(out, "<section id=replay", SITE_ATLAS.text[story->language]);
    append_map(story, out);
    site_append_standings(story, out);
    open_labelled(out, "<div id=today role=region tabindex=0 hidden",
                  SITE_GAZETTE.text[story->language]);
    site_append_phrase(html_markup(out, "<div></div>"), story->language, "p", PHRASE(&SITE_QUIET));
    html_markup(out, "</div></section>\n<script id=frames type=\"application/json\">[");
    html_markup(g_string_append(out, story->frames->str), "]</script>\n");
}
