/* The board as a drawing, styled by data/pages/quadrant/board.css. A cell is 10 units wide. */
#include "quadrant/report/html/parts.h"
#include "render/html.h"

enum { UNIT = 10 };

static void draw_grid(const QuadView *view, GString *out)
{
    int32_t side = view->rules->board.side;
    int32_t size = side * UNIT;
    g_string_append_printf(out, "<rect class=fog x=5 y=5 width=%d height=%d />", size, size);
    html_markup(out, "<path class=sight d=\"");
    for (int32_t column = 1; column <= side; column++)
        for (int32_t row = 1; row <= side; row++)
            if (view->in_sight[quad_cell(column, row)])
                g_string_append_printf(out, "M%d %dh10v10h-10z", column * UNIT - UNIT / 2,
                                       row * UNIT - UNIT / 2);
    html_markup(out, "\"/>\n<path class=grid d=\"");
    for (int32_t line = UNIT / 2; line < size + UNIT; line += UNIT)
        g_string_append_printf(out, "M5 %dh%dM%d 5v%d", line, size, line, size);
    int32_t middle = (size + UNIT) / 2;
    g_string_append_printf(out, "\"/>\n<path class=divide d=\"M5 %dh%dM%d 5v%d\"/>\n", middle, size,
                           middle, size);
    for (int32_t index = 1; index <= side; index++)
        g_string_append_printf(out,
                               "<text class=axis x=%d y=1>%c</text><text class=axis y=%d>%d</text>",
                               index * UNIT, 'A' + index - 1, index * UNIT, index);
}

/* Above and below the board, each segment's name stands over its middle. */
static void draw_segment_names(const QuadView *view, GString *out)
{
    const QuadBoard *board = &view->rules->board;
    int32_t size = board->side * UNIT;
    for (int32_t column = 1; column <= board->side; column += board->side - 1)
        for (int32_t row = 1; row <= board->side; row += board->side - 1) {
            QuadSegment segment = quad_segment(board, quad_cell(column, row));
            g_string_append_printf(out, "<text class=segment x=%d y=%d>",
                                   UNIT / 2 + (column == 1 ? size : 3 * size) / 4,
                                   row == 1 ? -UNIT / 2 : size + UNIT);
            html_phrase(out, view->language,
                        PHRASE(&QUAD_REPORT_SEGMENT_LABEL, quad_segment_names[segment]));
            html_markup(out, "</text>");
        }
}

/* Opens the group of one piece, centred on its cell, with a tooltip that `kind` may end. */
static void open_piece(const QuadView *view, GString *out, QuadCell cell, QuadEmpireId owner,
                       const Message *kind)
{
    g_string_append_printf(out, "\n<g class=\"of%d%s\" transform=\"translate(%d %d)\"><title>%s ",
                           owner, owner == view->own->id ? " own" : "", quad_column(cell) * UNIT,
                           quad_row(cell) * UNIT, quad_cell_name(cell).text);
    if (owner != QUAD_NOBODY)
        html_text(out, view->names.empires[owner]);
    if (kind)
        html_phrase(g_string_append_c(out, ' '), view->language, PHRASE(kind));
    html_markup(out, "</title>");
}

static void draw_planet(const QuadView *view, GString *out, const QuadPlanet *planet)
{
    static const char *const radii[QUAD_MAX_LEVEL + 1] = {"", "3.6", "4.4", "5.2"};
    bool is_home = quad_is_home(&view->position, planet) ||
                   (view->position.turn < QUAD_SET_UP_TURN &&
                    quad_site(&view->rules->board, planet->cell)->for_home);
    bool is_unexplored = quad_is_unexplored(view, planet);
    /* Everyone knows the homes. */
    const char *age =
        !is_home && quad_sighting(view, planet->cell) == QUAD_SEEN_EARLIER ? " stale" : "";
    open_piece(view, out, planet->cell, planet->owner, NULL);
    g_string_append_printf(out, "<circle class=\"planet%s\" r=%s /><text>",
                           is_unexplored ? " unexplored" : age,
                           radii[is_home ? QUAD_MAX_LEVEL : planet->level]);
    if (planet->owner != QUAD_NOBODY)
        g_string_append_c(out, quad_letter(planet->owner));
    g_string_append_printf(out, "%c%s</text>", is_home ? 'H' : '0' + planet->level,
                           is_unexplored ? "?" : "");
    if (planet->buildings[QUAD_BASE])
        html_markup(out, "<path class=works d=\"M-6.5-6.5h3.4v3.4h-3.4z\"/>");
    if (planet->buildings[QUAD_MEGAPOLIS])
        html_markup(
            out, "<path class=works d=\"M5-8l.9 2.1 2.1.9-2.1.9-.9 2.1-.9-2.1-2.1-.9 2.1-.9z\"/>");
    html_markup(out, "</g>");
}

static void draw_ship(const QuadView *view, GString *out, const QuadShip *ship)
{
    static const char hexagon[] = "M0-4.8l4.2 2.4v4.8L0 4.8l-4.2-2.4v-4.8z";
    static const char *const hulls[QUAD_SHIP_KINDS] = {"M0-5.4L4.8 3.4h-9.6z", "M0-5l5 5-5 5-5-5z",
                                                       hexagon, hexagon};
    open_piece(view, out, ship->cell, ship->owner, quad_ship_terms[ship->kind]);
    g_string_append_printf(out, "<path class=%s d=\"%s\"/><text>",
                           view->in_sight[ship->cell] ? "ship" : "spied", hulls[ship->kind]);
    if (ship->owner == view->own->id)
        g_string_append_printf(out, "%d", ship->number);
    else
        g_string_append_c(out, quad_letter(ship->owner));
    html_markup(out, "</text></g>");
}

void quad_draw_svg_map(const QuadView *view, GString *out)
{
    const QuadBoard *board = &view->rules->board;
    int32_t extent = (board->side + 1) * UNIT + 2;
    g_string_append_printf(out, "<svg class=board role=img viewBox=\"-4 -9 %d %d\"", extent,
                           extent + UNIT + 1);
    html_attribute(out, "aria-label", QUAD_REPORT_MAP.text[view->language]);
    html_markup(out, ">\n");
    draw_grid(view, out);
    draw_segment_names(view, out);
    EACH_IN (const QuadCell, portal, board->portals, QUAD_SEGMENTS) {
        open_piece(view, out, *portal, QUAD_NOBODY, NULL);
        html_markup(out, "<circle class=portal r=4.4 /><circle class=portal r=2.2 /></g>");
    }
    QUAD_EACH_PLANET (const QuadPlanet, planet, &view->position)
        draw_planet(view, out, planet);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &view->position)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (ship->cell != QUAD_NOWHERE)
                draw_ship(view, out, ship);
    EACH_IN (const QuadShip, ship, view->spied, view->spied_count)
        draw_ship(view, out, ship);
    html_markup(out, "\n</svg>\n");
}
