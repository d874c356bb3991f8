/* The map in characters, centred on home, at the largest scale that shows every charted star. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "render/text_layout.h"

enum {
    HALF_WIDTH = 32,
    HALF_HEIGHT = 22,
    WIDTH = 2 * HALF_WIDTH + 3,
    HEIGHT = 2 * HALF_HEIGHT + 1,
    MARGIN = LAYOUT_WIDTH - WIDTH - 3, /* holds any coordinate */
    TICK_COLUMNS = 16,
    TICK_ROWS = 4,
    LABEL = '\x01', /* fills the cells under a label */
};

/* Where several stars share a cell, the later mark hides the earlier. */
static const char marks[] = ".+%=!*X@";
enum { MARK_ENEMY_SHIPS = SIDE_COUNT, MARK_HOME };

typedef struct {
    const View *view;
    int32_t rows, units; /* the scale: so many rows, or twice as many columns, for so many units */
    int32_t half_height;
    int32_t top, bottom; /* the first and last rows that have a star */
    char cells[HEIGHT][WIDTH];
    const char *labels[HEIGHT]; /* at most one a row */
} Map;

static int32_t scaled(const Map *map, int32_t length)
{
    int32_t cells = (2 * abs(length) * map->rows + map->units) / (2 * map->units);
    return length < 0 ? -cells : cells;
}

static int32_t row_of(const Map *map, Point at)
{
    return map->half_height - scaled(map, at.y);
}

static int32_t column_of(const Map *map, Point at)
{
    return HALF_WIDTH + 1 + scaled(map, 2 * at.x);
}

static void choose_scale(Map *map)
{
    Point reach = {1, 1};
    EACH_IN (const KnownStar, star, map->view->stars, map->view->star_count) {
        reach.x = MAX(reach.x, abs(star->at.x));
        reach.y = MAX(reach.y, abs(star->at.y));
    }
    map->units =
        (int32_t)MAX(divide_up(2 * (int64_t)reach.x, HALF_WIDTH), divide_up(reach.y, HALF_HEIGHT));
    map->rows = 4 * MAX(reach.x, reach.y) <= HALF_WIDTH ? 2 : 1;
    map->half_height = scaled(map, reach.y);
}

static bool shows_letters(const Map *map)
{
    return map->units == 1;
}

static void plot(Map *map, const KnownStar *star)
{
    int32_t row = row_of(map, star->at);
    map->top = MIN(map->top, row);
    map->bottom = MAX(map->bottom, row);
    char *cell = &map->cells[row][column_of(map, star->at)];
    int mark = has_enemy(map->view, star) ? MARK_ENEMY_SHIPS : (int)star_side(map->view, star);
    if (star->id == map->view->home)
        mark = MARK_HOME;
    if (*cell != ' ' && strchr(marks, *cell) > &marks[mark])
        return;
    cell[0] = marks[mark];
    if (shows_letters(map))
        cell[1] = (char)('a' + star->letter);
}

static bool try_label(Map *map, int32_t row, int32_t column, const char *name, int width)
{
    if (row < 0 || row > 2 * map->half_height || map->labels[row] || column < 1 ||
        column + width >= WIDTH)
        return false;
    for (int32_t i = column - 1; i <= column + width; i++)
        if (map->cells[row][i] != ' ')
            return false;
    memset(&map->cells[row][column], LABEL, (size_t)width);
    map->labels[row] = name;
    return true;
}

/* Writes a name beside the first of these stars that has room for it. */
static void label(Map *map, const char *name, const KnownConstellation *constellation)
{
    int width = text_width(name);
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count) {
        int32_t row = row_of(map, star->at);
        int32_t column = column_of(map, star->at);
        if (try_label(map, row, column + 3, name, width) ||
            try_label(map, row, column - 1 - width, name, width))
            return;
    }
}

static void label_places(Map *map)
{
    const View *view = map->view;
    if (shows_letters(map)) {
        EACH_IN (const KnownConstellation, constellation, view->constellations,
                 view->constellation_count)
            label(map, constellation->name, constellation);
    } else {
        EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
            label(map, sector->name, sector->constellations);
    }
}

static void print_row(const Map *map, int32_t row, GString *out)
{
    int32_t above_home = map->half_height - row;
    if (above_home % TICK_ROWS == 0)
        layout_number(out, (int64_t)above_home * map->units / map->rows, MARGIN);
    else
        layout_fill(out, ' ', MARGIN);
    g_string_append(out, " |");
    const char *cells = map->cells[row];
    int done = 0;
    if (map->labels[row]) {
        done = (int)((const char *)memchr(cells, LABEL, WIDTH) - cells);
        g_string_append(g_string_append_len(out, cells, done), map->labels[row]);
        done += text_width(map->labels[row]);
    }
    g_string_append(g_string_append_len(out, cells + done, WIDTH - done), "|\n");
}

static void print_border(GString *out)
{
    layout_fill(out, ' ', MARGIN);
    g_string_append(out, " +-");
    for (int column = 0; column < 2 * HALF_WIDTH; column += TICK_COLUMNS) {
        g_string_append_c(out, '+');
        layout_fill(out, '-', TICK_COLUMNS - 1);
    }
    g_string_append(out, "+-+\n");
}

static void print_abscissas(const Map *map, GString *out)
{
    for (int column = -HALF_WIDTH; column <= HALF_WIDTH; column += TICK_COLUMNS)
        layout_number(out, (int64_t)column / 2 * map->units / map->rows,
                      column == -HALF_WIDTH ? MARGIN + 4 : TICK_COLUMNS);
    layout_end_line(out);
}

void draw_text_map(const View *view, GString *out)
{
    Map map = {.view = view, .top = HEIGHT};
    memset(map.cells, ' ', sizeof map.cells);
    choose_scale(&map);
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        plot(&map, star);
    label_places(&map);

    print_border(out);
    for (int32_t row = map.top; row <= map.bottom; row++)
        print_row(&map, row, out);
    print_border(out);
    print_abscissas(&map, out);
}
