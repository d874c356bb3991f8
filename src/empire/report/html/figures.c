/* The data of the page's scripts. Words go in attributes, escaped as any text; the rest is
 * numbers and unit ids, written as JSON with no tree in between since there are so many. */
#include "base/array.h"
#include "catalogs/composer.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/words.h"
#include "render/html.h"
#include "render/text_layout.h"

void append_numbers(GString *out, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        layout_number(i ? g_string_append_c(out, ',') : out, numbers[i], 0);
}

GString *open_array(GString *out)
{
    if (out->str[out->len - 1] != '[')
        g_string_append_c(out, ',');
    return g_string_append_c(out, '[');
}

static void write_words(GString *out, Language language)
{
    static const struct {
        const char *attribute;
        const Message *message;
    } words[] = {
        {"data-seen", &COMPOSER_SEEN},
        {"data-surveyed", &COMPOSER_SURVEYED},
        {"data-levels", &COMPOSER_LEVELS},
        {"data-works", &COMPOSER_WORKS},
        {"data-fatigue", &COMPOSER_FATIGUE},
        {"data-quotas", &COMPOSER_QUOTAS},
        {"data-pick", &COMPOSER_PICK},
        {"data-remove", &COMPOSER_REMOVE},
        {"data-copied", &COMPOSER_COPIED},
        {"data-total", &COMPOSER_TOTAL},
        {"data-password", &COMPOSER_PASSWORD_HOLE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        html_attribute(out, words[i].attribute, words[i].message->text[language]);
}

/* Each name is one word, or has no line end: they are parted by line ends. */
static void add_name(GString *out, const char *name)
{
    html_text(out, name);
    g_string_append_c(out, '\n');
}

static void write_names(const View *view, GString *out)
{
    html_markup(out, " data-sectors=\"");
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        add_name(out, sector->name);
    html_markup(out, "\" data-constellations=\"");
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        add_name(out, constellation->name);
    html_markup(out, "\" data-owners=\"");
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        add_name(out, view->domains[contact->domain].id);
    html_markup(out, "\" data-sides=\"");
    for (Side side = 0; side < SIDE_COUNT; side++)
        add_name(out, side_words[side]->text[view->language]);
    html_markup(out, "\" data-classes=\"");
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        add_name(out, ship_class_names[i]);
    g_string_append_c(out, '"');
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

static void write_force(const View *view, const Detachment *force, GString *out)
{
    bool in_flight = force->arrives > 0;
    APPEND_NUMBERS(open_array(out), star_index(view, force->star), domain_side(view, force->owner),
                   contact_index(view, force->owner),
                   in_flight ? star_index(view, force->origin) : NONE, force->arrives,
                   force->fatigue, ships_attack(view->rules, &force->ships));
    append_numbers(g_string_append_c(out, ','), force->ships.count, SHIP_CLASS_COUNT);
    html_markup(out, "]\n");
}

static void write_forces(const View *view, GString *out)
{
    EACH_IN (const Detachment, own, view->detachments, view->detachment_count)
        write_force(view, own, out);
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        EACH_IN (const Detachment, foreign, star->foreign, star->foreign_count)
            write_force(view, foreign, out);
}

void write_figures(const View *view, GString *out)
{
    html_markup(out, "<script id=figures type=application/json");
    write_words(out, view->language);
    write_names(view, out);
    layout_number(html_markup(out, ">{\"turn\":"), view->turn, 0);
    layout_number(html_markup(out, ",\"range\":"), view_range(view), 0);
    layout_number(html_markup(out, ",\"detectors\":"),
                  detector_radius_of(view->rules, view->treasury.research), 0);
    write_constellations(view, html_markup(out, ",\n\"constellations\":["));
    write_stars(view, html_markup(out, "],\n\"stars\":["));
    write_forces(view, html_markup(out, "],\n\"forces\":["));
    html_markup(out, "],\n\"battles\":[");
    EACH_IN (const Battle, battle, view->battles, view->battle_count)
        layout_number(battle == view->battles ? out : g_string_append_c(out, ','),
                      star_index(view, battle->star), 0);
    write_legal_moves(view, html_markup(out, "],\n"));
    html_markup(out, "}</script>\n");
}
