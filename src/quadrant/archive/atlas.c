/* The board as the archive draws it. Its y runs upward, and the board's rows downward. */
#include "catalogs/quad_archive.h"
#include "catalogs/quad_event.h"
#include "quadrant/archive/archive.h"
#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "quadrant/view/words.h"

static json_t *map_planet(const QuadPosition *position, const QuadPlanet *planet, Language language)
{
    static const char *const building_marks[QUAD_BUILDING_KINDS] = {"■", "✦"};
    bool is_home = quad_is_home(position, planet);
    QuadCellName cell = quad_cell_name(planet->cell);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) marks = g_string_new(is_home ? "★" : "");
    say(name, language, is_home ? &QUAD_ARCHIVE_HOME : &QUAD_ARCHIVE_PLANET, cell.text,
        planet->level);
    for (QuadBuilding building = 0; building < QUAD_BUILDING_KINDS; building++)
        if (planet->buildings[building]) {
            say(g_string_append(name, ", "), language, quad_building_terms[building]);
            g_string_append(marks, building_marks[building]);
        }
    return json_pack("[siiiis]", name->str, quad_column(planet->cell), -quad_row(planet->cell),
                     planet->owner - 1, is_home ? QUAD_MAX_LEVEL : planet->level, marks->str);
}

static json_t *map_places(const QuadPosition *position, Language language)
{
    json_t *places = json_array();
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        json_array_append_new(places, map_planet(position, planet, language));
    EACH_IN (const QuadCell, portal, position->rules->board.portals, QUAD_SEGMENTS) {
        QuadCellName cell = quad_cell_name(*portal);
        g_autofree char *name = said(language, &QUAD_ARCHIVE_PORTAL, cell.text);
        json_array_append_new(places, json_pack("[siiiis]", name, quad_column(*portal),
                                                -quad_row(*portal), NO_SEAT, 0, ""));
    }
    return places;
}

static json_t *map_ship(const QuadShip *ship, Language language)
{
    static const char *const symbols[QUAD_SHIP_KINDS] = {"▲", "◆", "Z", "A"};
    QuadCellName cell = quad_cell_name(ship->cell);
    g_autofree char *name =
        said(language, &QUAD_ARCHIVE_SHIP, cell.text, ship->number, quad_ship_terms[ship->kind]);
    return json_pack("[siiis]", name, quad_column(ship->cell), -quad_row(ship->cell),
                     ship->owner - 1, symbols[ship->kind]);
}

static json_t *map_board(const QuadBoard *board)
{
    json_t *columns = json_array();
    json_t *rows = json_array();
    for (int32_t index = 0; index < board->side; index++) {
        json_array_append_new(columns, json_sprintf("%c", 'A' + index));
        json_array_append_new(rows, json_sprintf("%d", index + 1));
    }
    json_t *parts = json_array();
    int32_t half = board->side / 2;
    for (int32_t column = 1; column <= half + 1; column += half)
        for (int32_t row = 1; row <= half + 1; row += half) {
            const char *name = quad_segment_names[quad_segment(board, quad_cell(column, row))];
            json_array_append_new(parts, json_pack("[siii]", name, column, -row, half));
        }
    return json_pack("{so, so, so}", "columns", columns, "rows", rows, "parts", parts);
}

static bool is_fight(const Message *what)
{
    return what == &QUAD_EVENT_KILLED || what == &QUAD_EVENT_MISSED ||
           what == &QUAD_EVENT_CAPTURED || what == &QUAD_EVENT_CAPTURE_FAILED ||
           what == &QUAD_EVENT_BOARDED || what == &QUAD_EVENT_HACKED;
}

json_t *quad_archive_atlas(const GameState *game, Language language)
{
    const QuadState *state = game;
    json_t *forces = json_array();
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &state->position)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (ship->cell != QUAD_NOWHERE)
                json_array_append_new(forces, map_ship(ship, language));
    json_t *fights = json_array();
    EACH (const QuadEvent, event, state->events)
        if (is_fight(event->what))
            json_array_append_new(
                fights, json_pack("[ii]", quad_column(event->cell), -quad_row(event->cell)));
    return json_pack("{so, so, so, so}", "places", map_places(&state->position, language), "forces",
                     forces, "fights", fights, "board", map_board(&state->rules->board));
}
