/* A home's room is the cells that are nearer to it than to any other. The work is capped, so only
 * games of up to about a hundred seats, where one cramped seat matters most, are balanced in full.
 */
#include "empire/galaxy/balance.h"

#include <string.h>

#include "base/array.h"
#include "empire/model/formulas.h"

enum {
    WHOLE_CELL = 12,       /* so that two, three or four homes can share one */
    MOST_WORK = 100000000, /* distances measured */
};

typedef struct {
    Lattice *lattice;
    Point *homes;
    int64_t *rooms;
    int32_t seats;
    int64_t closest; /* the least squared distance allowed between two homes */
    int64_t work;
} Balance;

/* The squared distance to the nearest home but that of the seat `except`. */
static int64_t nearest_home(const Balance *balance, Point at, int32_t except)
{
    int64_t nearest = INT64_MAX;
    for (int32_t seat = 0; seat < balance->seats; seat++)
        if (seat != except)
            nearest = MIN(nearest, distance_squared(at, balance->homes[seat]));
    return nearest;
}

static void share_cell(Balance *balance, Point at)
{
    int64_t nearest = nearest_home(balance, at, NONE);
    int32_t sharers[MAX_DOMAINS];
    int32_t count = 0;
    for (int32_t seat = 0; seat < balance->seats; seat++)
        if (distance_squared(at, balance->homes[seat]) == nearest)
            sharers[count++] = seat;
    for (int32_t sharer = 0; sharer < count; sharer++)
        balance->rooms[sharers[sharer]] += WHOLE_CELL / count;
}

static void measure_rooms(Balance *balance)
{
    memset(balance->rooms, 0, (size_t)balance->seats * sizeof *balance->rooms);
    EACH_IN (const Cell, cell, balance->lattice->cells, balance->lattice->count)
        share_cell(balance, cell->at);
    balance->work += 2 * (int64_t)balance->lattice->count * balance->seats;
}

/* The sum of the rooms' squares, which is least when they are equal. */
static int64_t inequality(Balance *balance)
{
    measure_rooms(balance);
    int64_t sum = 0;
    EACH_IN (const int64_t, room, balance->rooms, balance->seats)
        sum += *room * *room;
    return sum;
}

static int open_sides(const Lattice *lattice, const Cell *cell)
{
    int count = 0;
    EACH_IN (const Point, step, side_steps, SIDES)
        count += !lattice_beside(lattice, cell, *step);
    return count;
}

static int64_t merit(Balance *balance, const ConstellationId *homes)
{
    measure_rooms(balance);
    int64_t smallest = INT64_MAX;
    int64_t largest = 1;
    EACH_IN (const int64_t, room, balance->rooms, balance->seats) {
        smallest = MIN(smallest, *room);
        largest = MAX(largest, *room);
    }
    int rim = 0;
    EACH_IN (const ConstellationId, home, homes, balance->seats)
        rim += open_sides(balance->lattice, &balance->lattice->cells[*home]);
    return square_root_down(balance->closest * PERCENT) * smallest * PERCENT / largest * SIDES /
           (SIDES + rim);
}

/* The cell at or next to `home` that makes the rooms the most equal; `least` follows. */
static Cell *best_move(Balance *balance, int32_t seat, Cell *home, int64_t *least)
{
    Cell *best = home;
    for (int32_t step = 0; step < 3 * 3; step++) {
        Cell *cell = lattice_beside(balance->lattice, home, (Point){step % 3 - 1, step / 3 - 1});
        if (!cell || cell == home || nearest_home(balance, cell->at, seat) < balance->closest ||
            open_sides(balance->lattice, cell) > open_sides(balance->lattice, home))
            continue;
        balance->homes[seat] = cell->at;
        int64_t result = inequality(balance);
        if (result < *least) {
            *least = result;
            best = cell;
        }
    }
    balance->homes[seat] = best->at;
    return best;
}

int64_t homes_balance(Lattice *lattice, ConstellationId *homes, int32_t seats)
{
    g_autofree Point *points = g_new(Point, (size_t)seats);
    g_autofree int64_t *rooms = g_new0(int64_t, (size_t)seats);
    Balance balance = {lattice, points, rooms, seats, .closest = INT32_MAX};
    for (int32_t seat = 0; seat < seats; seat++)
        points[seat] = lattice->cells[homes[seat]].at;
    for (int32_t seat = 0; seat < seats; seat++) {
        int64_t rival = nearest_home(&balance, points[seat], seat);
        balance.closest = MIN(balance.closest, rival);
    }

    int64_t least = inequality(&balance);
    for (int32_t seat = 0, unmoved = 0; unmoved < seats && balance.work < MOST_WORK;
         seat = (seat + 1) % seats) {
        Cell *home = &lattice->cells[homes[seat]];
        Cell *best = best_move(&balance, seat, home, &least);
        unmoved = best == home ? unmoved + 1 : 0;
        home->role = ROLE_WILD;
        best->role = ROLE_HOME;
        homes[seat] = (ConstellationId)(best - lattice->cells);
    }
    return merit(&balance, homes);
}
