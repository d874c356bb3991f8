/* The plane is cut into square cells, which are hashed into buckets: a galaxy costs the same
 * whether it is compact or scattered over the whole range of coordinates. */
#include "empire/model/grid.h"

#include "base/array.h"

enum { CELL_BITS = 3, BATCH_SIZE = 64 };

typedef struct {
    Point at;
    StarId star;
} GridEntry;

struct Grid {
    GridEntry *entries; /* by bucket */
    int32_t *first;     /* each bucket's first entry, then their count */
    int32_t count;
    int bucket_bits;
};

static int32_t cell_of(int32_t coordinate)
{
    return (coordinate + MAX_COORDINATE) >> CELL_BITS;
}

static size_t bucket_of(const Grid *grid, Point cell)
{
    uint64_t key = (uint64_t)cell.x * UINT64_C(0x9E3779B97F4A7C15) +
                   (uint64_t)cell.y * UINT64_C(0xC2B2AE3D27D4EB4F);
    return key >> (64 - grid->bucket_bits);
}

static size_t bucket_at(const Grid *grid, Point at)
{
    return bucket_of(grid, (Point){cell_of(at.x), cell_of(at.y)});
}

Grid *grid_new(const Star *stars, int32_t count)
{
    Grid *grid = g_new(Grid, 1);
    grid->count = count;
    grid->bucket_bits = (int)g_bit_storage((gulong)count / 2);
    size_t buckets = (size_t)1 << grid->bucket_bits;
    grid->entries = g_new(GridEntry, (size_t)count);
    grid->first = g_new0(int32_t, buckets + 1);

    for (StarId star = 0; star < count; star++)
        grid->first[bucket_at(grid, stars[star].at)]++;
    for (size_t bucket = 1; bucket <= buckets; bucket++)
        grid->first[bucket] += grid->first[bucket - 1];
    for (StarId star = count - 1; star >= 0; star--)
        grid->entries[--grid->first[bucket_at(grid, stars[star].at)]] =
            (GridEntry){stars[star].at, star};
    return grid;
}

void grid_free(Grid *grid)
{
    if (!grid)
        return;
    g_free(grid->entries);
    g_free(grid->first);
    g_free(grid);
}

/* Appending stars one by one would cost more than finding them, so they go in batches. */
typedef struct {
    Point centre;
    int64_t radius_squared;
    GArray *found;
    StarId batch[BATCH_SIZE];
    guint batched;
} Search;

static void flush(Search *search)
{
    g_array_append_vals(search->found, search->batch, search->batched);
    search->batched = 0;
}

static bool is_near(const Search *search, Point at)
{
    int64_t dx = at.x - search->centre.x;
    int64_t dy = at.y - search->centre.y;
    return dx * dx + dy * dy <= search->radius_squared;
}

/* With no branch on `wanted`, which the processor could not foresee. */
static void keep_if(Search *search, StarId star, bool wanted)
{
    search->batch[search->batched] = star;
    search->batched += wanted;
    if (search->batched == BATCH_SIZE)
        flush(search);
}

static void search_cell(const Grid *grid, Point cell, Search *search)
{
    const int32_t *first = &grid->first[bucket_of(grid, cell)];
    EACH_IN (const GridEntry, entry, grid->entries + first[0], first[1] - first[0]) {
        int32_t elsewhere = (cell_of(entry->at.x) ^ cell.x) | (cell_of(entry->at.y) ^ cell.y);
        keep_if(search, entry->star, is_near(search, entry->at) & !elsewhere);
    }
}

void grid_within(const Grid *grid, Point centre, int32_t radius, GArray *found)
{
    Search search = {.centre = centre, .radius_squared = (int64_t)radius * radius, .found = found};
    Point low = {cell_of(MAX(centre.x - radius, -MAX_COORDINATE)),
                 cell_of(MAX(centre.y - radius, -MAX_COORDINATE))};
    Point high = {cell_of(centre.x + radius), cell_of(centre.y + radius)};
    g_array_set_size(found, 0);

    if ((int64_t)(high.x - low.x) * (high.y - low.y) > grid->count) {
        EACH_IN (const GridEntry, entry, grid->entries, grid->count)
            keep_if(&search, entry->star, is_near(&search, entry->at));
    } else {
        for (int32_t y = low.y; y <= high.y; y++)
            for (int32_t x = low.x; x <= high.x; x++)
                search_cell(grid, (Point){x, y}, &search);
    }
    flush(&search);
}
