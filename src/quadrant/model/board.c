#include "quadrant/model/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

const char *const quad_segment_names[QUAD_SEGMENTS] = {"I", "II", "III", "IV"};

QuadCell quad_cell(int32_t column, int32_t row)
{
    return column * QUAD_COLUMN + row;
}

int32_t quad_column(QuadCell cell)
{
    return cell / QUAD_COLUMN;
}

int32_t quad_row(QuadCell cell)
{
    return cell % QUAD_COLUMN;
}

QuadCellName quad_cell_name(QuadCell cell)
{
    QuadCellName name = {""};
    if (cell != QUAD_NOWHERE)
        g_snprintf(name.text, sizeof name.text, "%c%d", 'A' + quad_column(cell) - 1,
                   quad_row(cell));
    return name;
}

static gunichar latin_twin(gunichar letter)
{
    static const char cyrillic[] = "авекмнорстух";
    static const char latin[] = "abekmhopctyx";
    const char *found = letter ? g_utf8_strchr(cyrillic, -1, letter) : NULL;
    return found ? (gunichar)latin[g_utf8_pointer_to_offset(cyrillic, found)] : letter;
}

QuadCell quad_cell_parse(const char *word)
{
    gunichar letter = latin_twin(g_unichar_tolower(g_utf8_get_char(word)));
    guint64 row = 0;
    if (letter < 'a' || letter > 'z' ||
        !g_ascii_string_to_unsigned(g_utf8_next_char(word), 10, 0, QUAD_COLUMN - 1, &row, NULL))
        return QUAD_NOWHERE;
    return quad_cell((int32_t)letter - 'a' + 1, (int32_t)row);
}

int32_t quad_steps(QuadCell from, QuadCell to)
{
    return abs(quad_column(to) - quad_column(from)) + abs(quad_row(to) - quad_row(from));
}

int32_t quad_range(QuadCell from, QuadCell to)
{
    return MAX(abs(quad_column(to) - quad_column(from)), abs(quad_row(to) - quad_row(from)));
}

QuadCell quad_step_towards(QuadCell from, QuadCell to)
{
    int32_t across = quad_column(to) - quad_column(from);
    int32_t down = quad_row(to) - quad_row(from);
    return from + (abs(across) >= abs(down) ? COMPARE(across, 0) * QUAD_COLUMN : COMPARE(down, 0));
}

bool quad_on_board(const QuadBoard *board, QuadCell cell)
{
    return quad_column(cell) >= 1 && quad_column(cell) <= board->side && quad_row(cell) >= 1 &&
           quad_row(cell) <= board->side;
}

bool quad_is_space(const QuadBoard *board, QuadCell cell)
{
    return quad_on_board(board, cell) && board->hubs[cell] != cell;
}

bool quad_is_portal(const QuadBoard *board, QuadCell cell)
{
    return cell != QUAD_NOWHERE && board->portals[quad_segment(board, cell)] == cell;
}

bool quad_near_edge(const QuadBoard *board, QuadCell cell)
{
    return MIN(quad_column(cell), quad_row(cell)) <= 2 ||
           MAX(quad_column(cell), quad_row(cell)) >= board->side - 1;
}

QuadSegment quad_segment(const QuadBoard *board, QuadCell cell)
{
    static const QuadSegment by_halves[2][2] = {{0, 1}, {3, 2}};
    return by_halves[quad_row(cell) > board->side / 2][quad_column(cell) > board->side / 2];
}

QuadCell quad_middle(const QuadBoard *board, QuadCell cell)
{
    int32_t half = board->side / 2;
    return quad_cell(half + (quad_column(cell) > half), half + (quad_row(cell) > half));
}

QuadOrbit quad_orbit(const QuadBoard *board, QuadCell hub)
{
    QuadOrbit orbit = {0};
    for (int32_t across = -1; across <= 1; across++) {
        for (int32_t down = -1; down <= 1; down++) {
            QuadCell cell = hub + across * QUAD_COLUMN + down;
            if (cell != hub && quad_on_board(board, cell))
                orbit.cells[orbit.count++] = cell;
        }
    }
    return orbit;
}

const QuadSite *quad_site(const QuadBoard *board, QuadCell cell)
{
    return array_find(board->planets, (size_t)board->planet_count, sizeof(QuadSite), cell);
}

int32_t quad_home_sites(const QuadBoard *board)
{
    int32_t count = 0;
    EACH_IN (const QuadSite, site, board->planets, board->planet_count)
        count += site->for_home;
    return count;
}
