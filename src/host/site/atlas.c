/* The whole map, turn by turn: one frame a turn, which lists only the places that changed. */
#include "base/blot.h"
#include "base/emit.h"
#include "catalogs/site.h"
#include "host/site/pages.h"
#include "render/html.h"

static json_t *changed_places(Site *site, json_t *places)
{
    json_t *changes = json_array();
    for (size_t i = 0; i < json_array_size(places); i++) {
        json_t *place = json_array_get(places, i);
        if (!json_equal(place, json_array_get(site->places, i)))
            json_array_append_new(changes, json_pack("[IO]", (json_int_t)i, place));
    }
    json_array_clear(site->places);
    json_array_extend(site->places, places);
    return changes;
}

void site_add_frame(Site *site, const LoadedState *loaded)
{
    g_autoptr(json_t) frame = site->folder->game->atlas(loaded->state);
    json_t *places = json_object_get(frame, "places");
    json_object_set_new(frame, "count", json_integer((json_int_t)json_array_size(places)));
    json_object_set_new(frame, "places", changed_places(site, places));
    json_object_set_new(frame, "turn", json_integer(loaded->revision.turn));
    blot_tree(frame);
    if (site->frames->len > 0)
        g_string_append_c(site->frames, ',');
    emit_script_json(site->frames, frame);
}

static void append_label(GString *out, const char *markup, const char *label)
{
    html_attribute(g_string_append(out, markup), "aria-label", label);
    g_string_append_c(out, '>');
}

void site_append_atlas(const Site *site, GString *out)
{
    Language language = site->language;
    html_markup(out, "<section id=\"atlas\" hidden>");
    html_element(out, "h2", SITE_ATLAS.text[language]);
    append_label(out, "<canvas role=\"img\"", SITE_ATLAS.text[language]);
    append_label(out, "</canvas>\n<p class=\"controls\"><button", SITE_PLAY.text[language]);
    append_label(out, "▶</button><input type=\"range\" min=\"0\"", SITE_TURN_CHOICE.text[language]);
    html_markup(out, "<output></output></p>\n<p class=\"note\">");
    html_text(out, SITE_ATLAS_KEY.text[language]);
    html_markup(out, "</p>\n<script type=\"application/json\">[");
    html_markup(g_string_append(out, site->frames->str), "]</script></section>\n");
}
