/* The galaxy as the page's scripts read it. */
#include "base/array.h"
#include "catalogs/forecast.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/html/rows.h"
#include "empire/report/words.h"
#include "render/html.h"
#include "render/page_data.h"
#include "render/text_layout.h"

static void add_name(json_t *names, const char *list, const char *name)
{
    json_array_append_new(json_object_get(names, list), json_string(name));
}

static json_t *names_json(const View *view)
{
    static const Message *const sources[SIGHTING_SOURCES] = {
        [SEEN_BY_PRESENCE] = &FORECAST_SEEN_BY_PRESENCE,
        [SEEN_BY_BATTLE] = &FORECAST_SEEN_IN_BATTLE,
        [SEEN_BY_SPIES] = &FORECAST_SEEN_BY_SPIES};
    json_t *names = json_pack("{s[] s[] s[] s[] s[] s[]}", "sectors", "constellations", "owners",
                              "sides", "classes", "sources");
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        add_name(names, "sectors", sector->name);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        add_name(names, "constellations", constellation->name);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        add_name(names, "owners", view->domains[contact->domain].id);
    for (Side side = 0; side < SIDE_COUNT; side++)
        add_name(names, "sides", side_words[side]->text[view->language]);
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        add_name(names, "classes", ship_class_names[i]);
    for (SightingSource source = 0; source < SIGHTING_SOURCES; source++)
        add_name(names, "sources", sources[source]->text[view->language]);
    return names;
}

static int64_t contact_index(const View *view, DomainId domain)
{
    const Contact *contact = domain == NONE ? NULL : view_contact(view, domain);
    return contact ? contact - view->contacts : NONE;
}

static int64_t star_index(const View *view, StarId id)
{
    const KnownStar *star = view_star(view, id);
    return star ? star - view->stars : NONE;
}

static void write_constellations(const View *view, GString *out)
{
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        const Squadron *squadron = constellation->squadron;
        const KnownConstellation *supplied =
            squadron ? view_constellation(view, squadron->standing_target) : NULL;
        APPEND_NUMBERS(open_array(out), constellation->sector - view->sectors, constellation->size,
                       constellation->owned, constellation_is_controlled(constellation),
                       supplied ? supplied - view->constellations : NONE);
        g_string_append_c(out, ']');
    }
}

static void write_stars(const View *view, GString *out)
{
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        const Works *works = &star->works;
        APPEND_NUMBERS(open_array(out), star->constellation - view->constellations, star->letter,
                       star->at.x, star->at.y, star_side(view, star), star->seen,
                       works->industry_level, works->environment_level, works->defense);
        if (star->surveyed != NEVER)
            APPEND_NUMBERS(g_string_append_c(out, ','), star->surveyed,
                           contact_index(view, star->owner), works->industry, works->environment,
                           works->population, works->stability);
        html_markup(out, "]\n");
    }
}

static void end_with_ships(const View *view, const Ships *ships, GString *out)
{
    APPEND_NUMBERS(next_item(out), ships_attack(view->rules, ships));
    append_numbers(next_item(out), ships->count, SHIP_CLASS_COUNT);
    html_markup(out, "]\n");
}

static void write_detachments(const View *view, GString *out)
{
    EACH_IN (const Detachment, own, view->detachments, view->detachment_count) {
        APPEND_NUMBERS(open_array(out), star_index(view, own->star),
                       own->arrives > 0 ? star_index(view, own->origin) : NONE, own->arrives,
                       own->fatigue);
        end_with_ships(view, &own->ships, out);
    }
}

static void write_sightings(const View *view, GString *out)
{
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
            APPEND_NUMBERS(open_array(out), star - view->stars, domain_side(view, sighting->owner),
                           contact_index(view, sighting->owner), sighting->seen, sighting->source);
            end_with_ships(view, &sighting->ships, out);
        }
}

void write_figures(const View *view, GString *out)
{
    page_data(out, "names", names_json(view));
    layout_number(html_markup(out, "<script id=figures type=application/json>{\"turn\":"),
                  view->turn, 0);
    layout_number(html_markup(out, ",\"range\":"), view_range(view), 0);
    layout_number(html_markup(out, ",\"detectors\":"),
                  detector_radius_of(view->rules, view->treasury.research), 0);
    write_constellations(view, html_markup(out, ",\n\"constellations\":["));
    write_stars(view, html_markup(out, "],\n\"stars\":["));
    write_detachments(view, html_markup(out, "],\n\"detachments\":["));
    write_sightings(view, html_markup(out, "],\n\"sightings\":["));
    html_markup(out, "],\n\"battles\":[");
    EACH_IN (const Battle, battle, view->battles, view->battle_count)
        layout_number(next_item(out), star_index(view, battle->star), 0);
    html_markup(out, "]}</script>\n");
}
