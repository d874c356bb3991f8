#include "quadrant/report/sections.h"
#include "render/text_layout.h"

enum { CELL_WIDTH = 3 };

typedef struct {
    char text[2 * CELL_WIDTH];
} Glyph;

static char building_mark(const QuadPlanet *planet, char for_none)
{
    const char marks[2][2] = {{for_none, '*'}, {'#', '%'}};
    return marks[planet->buildings[QUAD_BASE]][planet->buildings[QUAD_MEGAPOLIS]];
}

static Glyph planet_glyph(const QuadView *view, const QuadPlanet *planet)
{
    bool awaits_home = view->position.turn < QUAD_SET_UP_TURN &&
                       quad_site(&view->rules->board, planet->cell)->for_home;
    char size = (char)(quad_is_home(&view->position, planet) ? 'H' : '0' + planet->level);
    if (quad_is_unexplored(view, planet))
        return (Glyph){{'?', size, '?'}};
    if (planet->owner == QUAD_NOBODY)
        return (Glyph){{'(', (char)(awaits_home ? 'h' : size), ')'}};
    if (planet->owner == view->own->id)
        return (Glyph){{'[', size, building_mark(planet, ']')}};
    return (Glyph){{quad_letter(planet->owner), building_mark(planet, ':'), size}};
}

static Glyph ship_glyph(const QuadView *view, const QuadShip *ship)
{
    static const char marks[QUAD_SHIP_KINDS] = {'^', '$', 'Z', 'A'};
    Glyph glyph = {
        {view->in_sight[ship->cell] ? ' ' : '?', quad_letter(ship->owner), marks[ship->kind]}};
    if (ship->owner == view->own->id)
        g_snprintf(glyph.text, sizeof glyph.text, " %-2d", ship->number);
    return glyph;
}

static Glyph glyph_of(const QuadView *view, QuadCell cell)
{
    const QuadPlanet *planet = quad_planet_at(&view->position, cell);
    if (planet)
        return planet_glyph(view, planet);
    if (quad_is_portal(&view->rules->board, cell))
        return (Glyph){"<O>"};
    EACH_IN (const QuadShip, spied, view->spied, view->spied_count)
        if (spied->cell == cell)
            return ship_glyph(view, spied);
    if (!view->in_sight[cell])
        return (Glyph){" · "};
    const QuadShip *ship = quad_ship_at(&view->position, cell);
    return ship ? ship_glyph(view, ship) : (Glyph){" + "};
}

static void draw_letters(GString *out, int32_t side)
{
    layout_fill(out, ' ', CELL_WIDTH);
    for (int32_t column = 1; column <= side; column++)
        g_string_append_printf(out, " %c %s", 'A' + column - 1, column == side / 2 ? " " : "");
    layout_end_line(out);
}

static void draw_divide(GString *out, int32_t side)
{
    layout_fill(out, ' ', CELL_WIDTH);
    layout_fill(out, '-', CELL_WIDTH * side + 1);
    layout_end_line(out);
}

/* Those of the two segments that hold a row, each at its own edge. */
static void draw_segment_names(const QuadView *view, GString *out, int32_t row)
{
    const QuadBoard *board = &view->rules->board;
    int half = CELL_WIDTH * board->side / 2;
    g_autofree char *left = said(view->language, &QUAD_REPORT_SEGMENT_LABEL,
                                 quad_segment_names[quad_segment(board, quad_cell(1, row))]);
    g_autofree char *right =
        said(view->language, &QUAD_REPORT_SEGMENT_LABEL,
             quad_segment_names[quad_segment(board, quad_cell(board->side, row))]);
    layout_fill(out, ' ', CELL_WIDTH + 1);
    layout_left(out, left, half);
    layout_right(out, right, half - 1);
    layout_end_line(out);
}

void quad_draw_text_map(const QuadView *view, GString *out)
{
    int32_t side = view->rules->board.side;
    draw_segment_names(view, out, 1);
    draw_letters(out, side);
    for (int32_t row = 1; row <= side; row++) {
        layout_number(out, row, CELL_WIDTH - 1);
        g_string_append_c(out, '|');
        for (int32_t column = 1; column <= side; column++) {
            g_string_append(out, glyph_of(view, quad_cell(column, row)).text);
            if (column == side / 2 || column == side)
                g_string_append_c(out, '|');
        }
        layout_end_line(out);
        if (row == side / 2)
            draw_divide(out, side);
    }
    draw_letters(out, side);
    draw_segment_names(view, out, side);
}
