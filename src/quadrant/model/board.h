/* The grid and what stands still on it. All of it is public. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/yaml_reader.h"

/* 100 × column + row, both from 1: C12 is 312. */
typedef int32_t QuadCell;

/* Clockwise from the top left. */
typedef int32_t QuadSegment;

enum {
    QUAD_NOWHERE = 0,
    QUAD_COLUMN = 100,
    QUAD_MIN_SIDE = 8,
    QUAD_MAX_SIDE = 24, /* what a report has room to draw */
    QUAD_CELLS = (QUAD_MAX_SIDE + 1) * QUAD_COLUMN,
    QUAD_SEGMENTS = 4,
    QUAD_MAX_PLANETS = 64, /* more would overlap */
    QUAD_MAX_LEVEL = 3,
    QUAD_ORBIT_CELLS = 8,
};

typedef struct {
    QuadCell cell;
    int32_t level;
    bool for_home;
} QuadSite;

typedef struct {
    int32_t side;
    QuadSite planets[QUAD_MAX_PLANETS]; /* by rising cell */
    int32_t planet_count;
    QuadCell portals[QUAD_SEGMENTS];
    QuadCell hubs[QUAD_CELLS]; /* the planet or portal that a cell holds or orbits, if any */
} QuadBoard;

typedef struct {
    char text[8];
} QuadCellName;

typedef struct {
    QuadCell cells[QUAD_ORBIT_CELLS];
    int32_t count;
} QuadOrbit;

/* "I" to "IV" */
extern const char *const quad_segment_names[QUAD_SEGMENTS];

QuadCell quad_cell(int32_t column, int32_t row);
int32_t quad_column(QuadCell cell);
int32_t quad_row(QuadCell cell);

/* "C12", or "" for nowhere. */
QuadCellName quad_cell_name(QuadCell cell);
/* Takes either case, and a Cyrillic letter for its Latin twin. The cell may be off the board. */
QuadCell quad_cell_parse(const char *word);

/* Orthogonal steps, as ships fly. */
int32_t quad_steps(QuadCell from, QuadCell to);
/* With diagonals, as ships see and shoot. */
int32_t quad_range(QuadCell from, QuadCell to);
/* One step along the longer side of what is left; sideways on a tie. */
QuadCell quad_step_towards(QuadCell from, QuadCell to);

bool quad_on_board(const QuadBoard *board, QuadCell cell);
/* Whether a ship may stop there: on the board, and neither planet nor portal. */
bool quad_is_space(const QuadBoard *board, QuadCell cell);
bool quad_is_portal(const QuadBoard *board, QuadCell cell);
bool quad_near_edge(const QuadBoard *board, QuadCell cell);
QuadSegment quad_segment(const QuadBoard *board, QuadCell cell);
/* Of the four cells in the middle of the board, the one in the same segment. */
QuadCell quad_middle(const QuadBoard *board, QuadCell cell);
QuadOrbit quad_orbit(const QuadBoard *board, QuadCell hub);
/* NULL where there is no planet. */
const QuadSite *quad_site(const QuadBoard *board, QuadCell cell);
int32_t quad_home_sites(const QuadBoard *board);

/* The cell's character in board.yaml. */
char quad_board_mark(const QuadBoard *board, QuadCell cell);
void quad_board_read(QuadBoard *board, Node *rows);
json_t *quad_board_write(const QuadBoard *board);
