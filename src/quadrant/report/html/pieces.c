/* What the page's card says of each planet, portal and ship. */
#include "catalogs/quad_page.h"
#include "quadrant/report/html/parts.h"

static void add_sentence(const QuadView *view, GString *text, const Phrase *phrase)
{
    phrase_append(g_string_append(text, text->len > 0 ? " " : ""), view->language, phrase);
}

#define ADD(view, text, ...) add_sentence(view, text, PHRASE(__VA_ARGS__))

static void describe_owner(const QuadView *view, GString *text, const QuadPlanet *planet)
{
    const QuadPosition *position = &view->position;
    bool is_home = quad_is_home(position, planet);
    if (planet->owner == view->own->id)
        ADD(view, text, is_home ? &QUAD_PAGE_OWN_HOME : &QUAD_PAGE_OWN_PLANET);
    else if (planet->owner != QUAD_NOBODY)
        ADD(view, text, is_home ? &QUAD_PAGE_HOME_OF : &QUAD_PAGE_PLANET_OF,
            view->names.empires[planet->owner]);
    else if (quad_is_unexplored(view, planet))
        ADD(view, text, &QUAD_PAGE_UNEXPLORED);
    else
        ADD(view, text, &QUAD_PAGE_FREE);
    for (QuadBuilding building = 0; building < QUAD_BUILDING_KINDS; building++)
        if (planet->buildings[building])
            ADD(view, text, &QUAD_PAGE_HAS_BUILDING, quad_building_terms[building]);
    if (!is_home && quad_sighting(view, planet->cell) == QUAD_SEEN_EARLIER)
        ADD(view, text, &QUAD_PAGE_LAST_SEEN, view->own->chart[planet - position->planets].seen);
}

static void describe_planet(const QuadView *view, GString *text, const QuadPlanet *planet)
{
    const QuadPosition *position = &view->position;
    QuadCellName cell = quad_cell_name(planet->cell);
    ADD(view, text, &QUAD_PAGE_PLANET, cell.text, planet->level,
        quad_segment_names[quad_segment(&view->rules->board, planet->cell)]);
    describe_owner(view, text, planet);
    if (!quad_is_home(position, planet))
        ADD(view, text, &QUAD_PAGE_WORTH, view->rules->points.planet[planet->level]);
    if (position->turn >= QUAD_SET_UP_TURN && planet->owner != view->own->id)
        ADD(view, text,
            planet->owner == QUAD_NOBODY ? &QUAD_PAGE_TO_COLONIZE : &QUAD_PAGE_TO_CAPTURE,
            quad_ships_needed(position, planet));
}

static void set_text(json_t *cells, QuadCell cell, GString *text)
{
    json_object_set_new(cells, quad_cell_name(cell).text, json_string(text->str));
    g_string_truncate(text, 0);
}

static void describe_foreigner(const QuadView *view, json_t *cells, const QuadShip *ship)
{
    g_autoptr(GString) text = g_string_new(NULL);
    QuadCellName cell = quad_cell_name(ship->cell);
    ADD(view, text, view->in_sight[ship->cell] ? &QUAD_PAGE_FOREIGN_SHIP : &QUAD_PAGE_SPIED_SHIP,
        cell.text, view->names.empires[ship->owner], quad_ship_terms[ship->kind]);
    set_text(cells, ship->cell, text);
}

static json_t *describe_cells(const QuadView *view)
{
    json_t *cells = json_object();
    g_autoptr(GString) text = g_string_new(NULL);
    QUAD_EACH_PLANET (const QuadPlanet, planet, &view->position) {
        describe_planet(view, text, planet);
        set_text(cells, planet->cell, text);
    }
    EACH_IN (const QuadCell, portal, view->rules->board.portals, QUAD_SEGMENTS) {
        QuadCellName cell = quad_cell_name(*portal);
        ADD(view, text, &QUAD_PAGE_PORTAL, cell.text);
        set_text(cells, *portal, text);
    }
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &view->position)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (empire != view->own)
                describe_foreigner(view, cells, ship);
    EACH_IN (const QuadShip, ship, view->spied, view->spied_count)
        describe_foreigner(view, cells, ship);
    return cells;
}

static json_t *describe_own_ship(const QuadView *view, const QuadShip *ship)
{
    QuadCellName cell = quad_cell_name(ship->cell);
    bool is_flying = ship->cell != QUAD_NOWHERE;
    g_autofree char *text =
        said(view->language, is_flying ? &QUAD_PAGE_SHIP : &QUAD_PAGE_RESERVE_SHIP, ship->number,
             quad_ship_terms[ship->kind], cell.text, quad_speed(&view->position, ship));
    return json_pack("{si ss ss sb}", "number", ship->number, "cell", cell.text, "text", text,
                     "inConvoy", is_flying && ship->kind == QUAD_TRADER);
}

json_t *quad_page_pieces(const QuadView *view)
{
    json_t *ships = json_array();
    QUAD_EACH_SHIP (const QuadShip, ship, view->own)
        json_array_append_new(ships, describe_own_ship(view, ship));
    return json_pack("{so so}", "cells", describe_cells(view), "ships", ships);
}
