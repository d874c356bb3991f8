/* The board as it is drawn in YAML. */
#include "quadrant/model/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { MARK_SPACE = '.', MARK_HOME = 'H', MARK_PORTAL = 'O' };

char quad_board_mark(const QuadBoard *board, QuadCell cell)
{
    if (quad_is_space(board, cell))
        return MARK_SPACE;
    const QuadSite *site = quad_site(board, cell);
    if (!site)
        return MARK_PORTAL;
    return (char)(site->for_home ? MARK_HOME : '0' + site->level);
}

static bool claim_orbit(QuadBoard *board, Node *row, QuadCell hub)
{
    QuadOrbit orbit = quad_orbit(board, hub);
    EACH_IN (const QuadCell, cell, orbit.cells, orbit.count) {
        if (board->hubs[*cell] != QUAD_NOWHERE) {
            node_complain(row, "the orbits of %s and %s overlap",
                          quad_cell_name(board->hubs[*cell]).text, quad_cell_name(hub).text);
            return false;
        }
        board->hubs[*cell] = hub;
    }
    board->hubs[hub] = hub;
    return true;
}

static void place(QuadBoard *board, Node *row, QuadCell cell, char mark)
{
    if (mark == MARK_SPACE || !claim_orbit(board, row, cell))
        return;
    if (mark == MARK_PORTAL) {
        QuadCell *portal = &board->portals[quad_segment(board, cell)];
        if (*portal != QUAD_NOWHERE)
            node_complain(row, "%s is its segment's second portal", quad_cell_name(cell).text);
        *portal = cell;
        return;
    }
    bool for_home = mark == MARK_HOME;
    if (for_home && !quad_near_edge(board, cell))
        node_complain(row, "the home site %s is more than one cell from the edge",
                      quad_cell_name(cell).text);
    board->planets[board->planet_count++] = (QuadSite){cell, for_home ? 1 : mark - '0', for_home};
}

static void read_row(QuadBoard *board, Node *row, int32_t number)
{
    const char *marks = node_text(row, "");
    if (marks[strspn(marks, " .123HO")] != '\0') {
        node_complain(row, "a cell is one of . 1 2 3 H O, in Latin letters");
        return;
    }
    int32_t column = 0;
    for (const char *mark = marks; *mark; mark++)
        if (*mark != ' ' && ++column <= board->side)
            place(board, row, quad_cell(column, number), *mark);
    if (column != board->side)
        node_complain(row, "this row has %d cells, and the board has %d rows", column, board->side);
}

static int compare_sites(const void *one, const void *other)
{
    return COMPARE(((const QuadSite *)one)->cell, ((const QuadSite *)other)->cell);
}

void quad_board_read(QuadBoard *board, Node *rows)
{
    size_t side = node_count(rows);
    if (side < QUAD_MIN_SIDE || side > QUAD_MAX_SIDE || side % 2 != 0) {
        node_complain(rows, "a board is a list of an even number of rows, from %d to %d",
                      QUAD_MIN_SIDE, QUAD_MAX_SIDE);
        return;
    }
    *board = (QuadBoard){.side = (int32_t)side};
    int32_t number = 0;
    for (Node *row = node_items(rows); row; row = node_next(row))
        read_row(board, row, ++number);
    qsort(board->planets, (size_t)board->planet_count, sizeof(QuadSite), compare_sites);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++)
        if (board->portals[segment] == QUAD_NOWHERE)
            node_complain(rows, "segment %s has no portal", quad_segment_names[segment]);
}

json_t *quad_board_write(const QuadBoard *board)
{
    json_t *rows = json_array();
    for (int32_t row = 1; row <= board->side; row++) {
        char marks[2 * QUAD_MAX_SIDE];
        size_t length = 0;
        for (int32_t column = 1; column <= board->side; column++) {
            if (length > 0)
                marks[length++] = ' ';
            marks[length++] = quad_board_mark(board, quad_cell(column, row));
        }
        json_array_append_new(rows, json_stringn(marks, length));
    }
    return rows;
}
