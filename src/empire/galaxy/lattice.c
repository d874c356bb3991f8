#include "empire/galaxy/lattice.h"

#include "base/array.h"

const Point side_steps[SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

enum {
    SECTOR_STARS = SECTOR_CELLS * USUAL_CELL_STARS,
    /* Rounding the sectors up a little leaves the smallest galaxies enough cells to resize. */
    ROUNDING = SECTOR_STARS * 2 / 3,
    FINE = 16, /* parts of a cell, for placing the galaxy's centre */
};

typedef struct {
    Point at;
    int64_t distance;
} Hub;

static int compare_hubs(const void *one, const void *other)
{
    return COMPARE(((const Hub *)one)->distance, ((const Hub *)other)->distance);
}

/* The middle cells of the sectors that are nearest to a point near the origin. */
static GArray *choose_hubs(int32_t sectors, Dice *dice)
{
    GArray *hubs = ARRAY_OF(Hub);
    Point centre = {0};
    centre.x = dice_between(dice, -FINE, FINE);
    centre.y = dice_between(dice, -FINE, FINE);
    int32_t span = (int32_t)square_root_up(sectors) + 1;
    for (int32_t i = -span; i <= span; i++) {
        for (int32_t j = -span; j <= span; j++) {
            Point at = {2 * i + j, 2 * j - i};
            int64_t dx = at.x * FINE - centre.x;
            int64_t dy = at.y * FINE - centre.y;
            g_array_append_vals(hubs, &(Hub){at, dx * dx + dy * dy}, 1);
        }
    }
    g_array_sort(hubs, compare_hubs);
    g_array_set_size(hubs, (guint)sectors);
    dice_shuffle(dice, hubs->data, hubs->len, sizeof(Hub));
    return hubs;
}

static ConstellationId *slot_at(const Lattice *lattice, Point at)
{
    int32_t side = 2 * lattice->reach + 1;
    return &lattice->slots[(at.y + lattice->reach) * side + at.x + lattice->reach];
}

static void fill_slots(Lattice *lattice)
{
    EACH_IN (const Cell, cell, lattice->cells, lattice->count)
        lattice->reach = MAX(lattice->reach, MAX(abs(cell->at.x), abs(cell->at.y)));
    int32_t slots = (2 * lattice->reach + 1) * (2 * lattice->reach + 1);
    lattice->slots = g_new(ConstellationId, (size_t)slots);
    EACH_IN (ConstellationId, slot, lattice->slots, slots)
        *slot = NONE;
    for (ConstellationId id = 0; id < lattice->count; id++)
        *slot_at(lattice, lattice->cells[id].at) = id;
}

Lattice lattice_for(int32_t stars, Dice *dice)
{
    int32_t sectors = (stars + ROUNDING) / SECTOR_STARS;
    g_autoptr(GArray) hubs = choose_hubs(sectors, dice);
    Lattice lattice = {.count = sectors * SECTOR_CELLS};
    Cell *cross = lattice.cells = g_new0(Cell, (size_t)lattice.count);
    EACH (const Hub, hub, hubs) {
        for (int arm = 0; arm < SECTOR_CELLS; arm++) {
            Point step = arm < SIDES ? side_steps[arm] : (Point){0};
            cross[arm] =
                (Cell){{hub->at.x + step.x, hub->at.y + step.y}, ROLE_WILD, USUAL_CELL_STARS};
        }
        dice_shuffle(dice, cross, SECTOR_CELLS, sizeof(Cell));
        cross += SECTOR_CELLS;
    }
    fill_slots(&lattice);
    return lattice;
}

void lattice_clear(Lattice *lattice)
{
    g_free(lattice->cells);
    g_free(lattice->slots);
}

Cell *lattice_beside(const Lattice *lattice, const Cell *cell, Point step)
{
    Point at = {cell->at.x + step.x, cell->at.y + step.y};
    if (abs(at.x) > lattice->reach || abs(at.y) > lattice->reach || *slot_at(lattice, at) == NONE)
        return NULL;
    return &lattice->cells[*slot_at(lattice, at)];
}

/* Moves one star in or out of each cell from that role on, while any are `missing` or too many. */
static int32_t even_out(Lattice *lattice, Role first_role, int32_t missing)
{
    EACH_IN (Cell, cell, lattice->cells, lattice->count) {
        int32_t change = COMPARE(missing, 0);
        int32_t size = cell->size + change;
        if (cell->role >= first_role && size >= FEWEST_CELL_STARS && size <= MOST_CELL_STARS) {
            cell->size = size;
            missing -= change;
        }
    }
    return missing;
}

void lattice_share_stars(Lattice *lattice, int32_t stars, Dice *dice)
{
    int32_t missing = stars;
    EACH_IN (Cell, cell, lattice->cells, lattice->count) {
        if (cell->role == ROLE_WILD)
            cell->size = dice_between(dice, FEWEST_CELL_STARS, MOST_CELL_STARS);
        missing -= cell->size;
    }
    for (int pass = FEWEST_CELL_STARS; pass < MOST_CELL_STARS; pass++)
        missing = even_out(lattice, ROLE_WILD, missing);
    for (int pass = FEWEST_CELL_STARS; pass < MOST_CELL_STARS; pass++)
        missing = even_out(lattice, ROLE_APPROACH, missing);
    g_assert(missing == 0);
}
