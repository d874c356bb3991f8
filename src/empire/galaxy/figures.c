/* Figures are scattered at random until one is good. One always exists: a star in the middle, and
 * one toward each side, can meet any neighbours that come near their own sides. */
#include "empire/galaxy/figures.h"

#include "base/array.h"

enum {
    SPREAD = CELL_WIDTH / 2 - 1, /* which leaves a lane between two cells */
    NEAR_SIDE = SPREAD - 1,
    CLOSEST = 2,
};

static bool are_within(Point one, Point other, int32_t distance_squared)
{
    int32_t dx = one.x - other.x;
    int32_t dy = one.y - other.y;
    return dx * dx + dy * dy <= distance_squared;
}

static bool has_star_within(const Figure *figure, Point at, int32_t distance_squared)
{
    EACH_IN (const Point, star, figure->stars, figure->count)
        if (are_within(*star, at, distance_squared))
            return true;
    return false;
}

/* Adds stars up to `size`, anywhere but in the corners. It gives up on a crowded figure. */
static bool scatter(Figure *figure, int32_t size, Dice *dice)
{
    enum { SIDE = 2 * SPREAD + 1, TRIES = 48 };
    for (int tries = 0; figure->count < size && tries < TRIES; tries++) {
        int32_t spot = dice_between(dice, 0, SIDE * SIDE - 1);
        Point at = {spot % SIDE - SPREAD, spot / SIDE - SPREAD};
        if (are_within(at, (Point){0}, HOP * HOP) &&
            !has_star_within(figure, at, CLOSEST * CLOSEST - 1))
            figure->stars[figure->count++] = at;
    }
    return figure->count == size;
}

static bool is_connected(const Figure *figure)
{
    Figure reached = {{figure->stars[0]}, 1};
    unsigned taken = 1;
    for (int32_t from = 0; from < reached.count; from++) {
        for (int32_t to = 1; to < figure->count; to++) {
            if (!(taken & 1U << to) &&
                are_within(reached.stars[from], figure->stars[to], HOP * HOP)) {
                taken |= 1U << to;
                reached.stars[reached.count++] = figure->stars[to];
            }
        }
    }
    return reached.count == figure->count;
}

/* Whether a star is near that side and, if a figure is drawn beyond it, a hop from that one. */
static bool opens_toward(const Figure *figure, Point side, const Figure *beyond)
{
    EACH_IN (const Point, star, figure->stars, figure->count) {
        Point from_beyond = {star->x - side.x * CELL_WIDTH, star->y - side.y * CELL_WIDTH};
        if (star->x * side.x + star->y * side.y >= NEAR_SIDE &&
            (!beyond || !beyond->count || has_star_within(beyond, from_beyond, HOP * HOP)))
            return true;
    }
    return false;
}

static bool fits(const Figure *figure, const Figure *const *neighbours)
{
    for (int side = 0; side < SIDES; side++)
        if (!opens_toward(figure, side_steps[side], neighbours[side]))
            return false;
    return true;
}

static Figure draw(const Figure *start, int32_t size, const Figure *const *neighbours, Dice *dice)
{
    for (;;) {
        Figure figure = *start;
        if (scatter(&figure, size, dice) && fits(&figure, neighbours) && is_connected(&figure))
            return figure;
    }
}

/* It repeats the `model` if that fits. */
static void draw_cell(const Lattice *lattice, Figure *figures, ConstellationId id,
                      const Figure *model, Dice *dice)
{
    const Cell *cell = &lattice->cells[id];
    const Figure *neighbours[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const Cell *beside = lattice_beside(lattice, cell, side_steps[side]);
        neighbours[side] = beside ? &figures[beside - lattice->cells] : NULL;
    }
    bool repeats = model->count == cell->size && fits(model, neighbours);
    figures[id] = repeats ? *model : draw(&(Figure){0}, cell->size, neighbours, dice);
}

/* One for each role. An approach meets its home, and the facing approach of the next home. */
static void draw_models(Figure *models, Dice *dice)
{
    models[ROLE_HOME] =
        draw(&(Figure){.count = 1}, USUAL_CELL_STARS, (const Figure *[SIDES]){0}, dice);
    for (int side = 0; side < SIDES; side++) {
        int back = (side + SIDES / 2) % SIDES;
        const Figure *neighbours[SIDES] = {0};
        neighbours[back] = &models[ROLE_HOME];
        neighbours[side] = &models[ROLE_APPROACH + back];
        models[ROLE_APPROACH + side] = draw(&(Figure){0}, USUAL_CELL_STARS, neighbours, dice);
    }
}

Figure *figures_draw(const Lattice *lattice, Dice *dice)
{
    Figure *figures = g_new0(Figure, (size_t)lattice->count);
    Figure models[ROLE_WILD] = {0};
    draw_models(models, dice);
    for (ConstellationId id = 0; id < lattice->count; id++)
        if (lattice->cells[id].role == ROLE_HOME)
            figures[id] = models[ROLE_HOME];
    for (ConstellationId id = 0; id < lattice->count; id++)
        if (lattice->cells[id].role != ROLE_HOME && lattice->cells[id].role != ROLE_WILD)
            draw_cell(lattice, figures, id, &models[lattice->cells[id].role], dice);
    /* Small figures have the least freedom, so they go while they have the fewest neighbours. */
    for (int32_t size = FEWEST_CELL_STARS; size <= MOST_CELL_STARS; size++)
        for (ConstellationId id = 0; id < lattice->count; id++)
            if (lattice->cells[id].role == ROLE_WILD && lattice->cells[id].size == size)
                draw_cell(lattice, figures, id, &(Figure){0}, dice);
    return figures;
}
