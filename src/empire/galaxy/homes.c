/* The galaxy is cut into rings, and the rings into slices, so that every seat has a territory of
 * the same area. Its home is near the middle of it, away from rivals and from the rim. */
#include "empire/galaxy/homes.h"

#include "base/array.h"
#include "empire/galaxy/balance.h"
#include "empire/model/formulas.h"

enum {
    FINE = 16,          /* parts of a cell, for middles that fall between cells */
    ELBOW_ROOM = 2,     /* cells around a home in which a rival is unwelcome */
    RIM_COST = 2,       /* of a side with no neighbour, as a squared distance in cells */
    CROWDING_COST = 64, /* of a rival one cell away, likewise; it falls as the 4th power */
    MOST_PLANS = 24,
    PLANNING_WORK = 200000, /* stars times seats, over all plans */
};

typedef struct {
    Point at; /* in fine parts, from the middle of the galaxy */
    ConstellationId cell;
} Plot;

static Point middle_of(const Plot *plots, int32_t count)
{
    int64_t x = 0;
    int64_t y = 0;
    EACH_IN (const Plot, plot, plots, count) {
        x += plot->at.x;
        y += plot->at.y;
    }
    return (Point){(int32_t)(x / count), (int32_t)(y / count)};
}

static int compare_radii(const void *one, const void *other)
{
    const Plot *a = one;
    const Plot *b = other;
    int order = COMPARE(distance_squared(a->at, (Point){0}), distance_squared(b->at, (Point){0}));
    return order ? order : COMPARE(a->cell, b->cell);
}

/* 0 for the middle itself, then 1 for the upper half turn and 2 for the lower. */
static int half_turn(Point at)
{
    if (at.x == 0 && at.y == 0)
        return 0;
    return at.y > 0 || (at.y == 0 && at.x > 0) ? 1 : 2;
}

static int compare_bearings(const void *one, const void *other)
{
    Point a = ((const Plot *)one)->at;
    Point b = ((const Plot *)other)->at;
    int order = COMPARE(half_turn(a), half_turn(b));
    if (!order)
        order = COMPARE((int64_t)a.y * b.x, (int64_t)a.x * b.y);
    return order ? order : compare_radii(one, other);
}

/* From the middle outward. */
static Plot *survey_plots(const Lattice *lattice)
{
    Plot *plots = g_new0(Plot, (size_t)lattice->count);
    for (ConstellationId id = 0; id < lattice->count; id++)
        plots[id] = (Plot){{lattice->cells[id].at.x * FINE, lattice->cells[id].at.y * FINE}, id};
    Point middle = middle_of(plots, lattice->count);
    EACH_IN (Plot, plot, plots, lattice->count)
        plot->at = (Point){plot->at.x - middle.x, plot->at.y - middle.y};
    qsort(plots, (size_t)lattice->count, sizeof(Plot), compare_radii);
    return plots;
}

static int64_t drawbacks(const Lattice *lattice, const Cell *cell)
{
    int64_t cost = 0;
    for (int32_t y = -ELBOW_ROOM; y <= ELBOW_ROOM; y++) {
        for (int32_t x = -ELBOW_ROOM; x <= ELBOW_ROOM; x++) {
            const Cell *near = lattice_beside(lattice, cell, (Point){x, y});
            int32_t squared = x * x + y * y;
            if (!near && squared == 1)
                cost += (int64_t)RIM_COST * FINE * FINE;
            else if (near && near != cell && near->role == ROLE_HOME)
                cost += CROWDING_COST * FINE * FINE / (squared * squared);
        }
    }
    return cost;
}

typedef struct {
    const Plot *plots;
    int32_t count;
} Territory;

static ConstellationId best_home(const Lattice *lattice, Territory territory)
{
    Point middle = middle_of(territory.plots, territory.count);
    ConstellationId best = NONE;
    int64_t least = INT64_MAX;
    EACH_IN (const Plot, plot, territory.plots, territory.count) {
        int64_t cost = distance_squared(plot->at, middle);
        if (cost < least)
            cost += drawbacks(lattice, &lattice->cells[plot->cell]);
        if (cost < least) {
            least = cost;
            best = plot->cell;
        }
    }
    return best;
}

static Territory territory_of(const Plot *plots, int32_t plot_count, int32_t seat, int32_t seats)
{
    int32_t first = plot_count * seat / seats;
    return (Territory){plots + first, plot_count * (seat + 1) / seats - first};
}

/* Orders the plots so that each seat's equal share of the list is a slice of a ring. About
 * sqrt(seats / pi) rings make the slices as deep as they are wide. */
static void cut_rings(Plot *plots, int32_t plot_count, int32_t seats)
{
    int32_t rings = ((int32_t)square_root_down(seats * 14 / 11) + 1) / 2;
    int32_t first = 0;
    for (int32_t ring = 1; ring <= rings; ring++) {
        int32_t end = plot_count * (seats * ring * ring / (rings * rings)) / seats;
        qsort(plots + first, (size_t)(end - first), sizeof(Plot), compare_bearings);
        first = end;
    }
}

static void mark_approaches(const Lattice *lattice, const Cell *home)
{
    for (unsigned side = 0; side < SIDES; side++) {
        Cell *approach = lattice_beside(lattice, home, side_steps[side]);
        if (approach && approach->role == ROLE_WILD)
            approach->role = ROLE_APPROACH + side;
    }
}

static ConstellationId *place_homes(Lattice *lattice, int32_t seats)
{
    g_autofree Plot *plots = survey_plots(lattice);
    cut_rings(plots, lattice->count, seats);
    ConstellationId *homes = g_new0(ConstellationId, (size_t)seats);
    /* Each is placed, then moved twice, so that the first make way for the last. */
    for (int32_t move = 0; move < 3 * seats; move++) {
        int32_t seat = move % seats;
        if (move >= seats)
            lattice->cells[homes[seat]].role = ROLE_WILD;
        homes[seat] = best_home(lattice, territory_of(plots, lattice->count, seat, seats));
        lattice->cells[homes[seat]].role = ROLE_HOME;
    }
    return homes;
}

Plan plan_draw(int32_t stars, int32_t seats, Dice *dice)
{
    Plan best = {0};
    int64_t best_merit = -1;
    for (int32_t left = CLAMP(PLANNING_WORK / (stars * seats), 1, MOST_PLANS); left > 0; left--) {
        Plan plan = {.lattice = lattice_for(stars, dice)};
        plan.homes = place_homes(&plan.lattice, seats);
        int64_t merit = homes_balance(&plan.lattice, plan.homes, seats);
        plan_clear(merit > best_merit ? &best : &plan);
        if (merit > best_merit) {
            best = plan;
            best_merit = merit;
        }
    }
    EACH_IN (const ConstellationId, home, best.homes, seats)
        mark_approaches(&best.lattice, &best.lattice.cells[*home]);
    lattice_share_stars(&best.lattice, stars, dice);
    dice_shuffle(dice, best.homes, (size_t)seats, sizeof *best.homes);
    return best;
}

void plan_clear(Plan *plan)
{
    lattice_clear(&plan->lattice);
    g_free(plan->homes);
}
