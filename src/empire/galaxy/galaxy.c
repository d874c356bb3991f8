#include "empire/galaxy/galaxy.h"

#include "base/array.h"
#include "base/error.h"
#include "empire/galaxy/figures.h"
#include "empire/galaxy/homes.h"
#include "empire/galaxy/natives.h"
#include "empire/galaxy/scaling.h"
#include "empire/galaxy/star_names.h"
#include "empire/model/faults.h"
#include "empire/model/formulas.h"

/* Each part has its own dice, so that changing one constant leaves the rest of a galaxy alone. */
typedef enum { STAGE_PLAN, STAGE_FIGURES, STAGE_NAMES, STAGE_WORKS } Stage;

static Dice dice_of(const Setup *setup, Stage stage, int64_t place)
{
    return dice_for(&setup->seed, 0, (int32_t)stage, place);
}

static int32_t fewest_stars(int32_t seats)
{
    return MAX(GALAXY_MIN_STARS, GALAXY_MIN_STARS_PER_SEAT * seats);
}

static int32_t default_stars(const Rules *rules, int32_t seats)
{
    int64_t stars = MAX(rules->galaxy.min_stars, (int64_t)rules->galaxy.stars_per_seat * seats);
    return (int32_t)MIN(stars, MAX_STARS);
}

static bool check_wishes(const World *world, int32_t stars, GError **error)
{
    const Rules *rules = &world->rules;
    int32_t seats = world->domain_count;
    if (!is_between(seats, 1, MAX_DOMAINS))
        return fail(error, "a galaxy has 1 to %d seats, not %d", MAX_DOMAINS, seats);
    if (stars > MAX_STARS)
        return fail(error, "a galaxy has at most %d stars, not %d", MAX_STARS, stars);
    if (stars < fewest_stars(seats))
        return fail(error, "%d stars are too few to keep %d homes apart: ask for at least %d",
                    stars, seats, fewest_stars(seats));
    if (rules->galaxy.independent.min_level > rules->galaxy.independent.max_level)
        return fail(error, "in the rules' galaxy.independent, min_level is above max_level");
    Works home = home_works(rules);
    return works_excess(rules, &home) == 0 ||
           fail(error,
                "the rules' galaxy.home has industry, environment or defence above its ceiling");
}

static void lay_out_places(World *world, const Lattice *lattice, int32_t stars)
{
    world_lay_out(world, lattice->count / SECTOR_CELLS, lattice->count, stars);
    for (SectorId id = 0; id < world->sector_count; id++)
        world->sectors[id] = (Sector){.first = id * SECTOR_CELLS, .count = SECTOR_CELLS};
    StarId next = 0;
    for (ConstellationId id = 0; id < lattice->count; id++) {
        world->constellations[id] = (Constellation){
            .sector = id / SECTOR_CELLS, .first = next, .count = lattice->cells[id].size};
        next += lattice->cells[id].size;
    }
    Dice dice = dice_of(world->setup, STAGE_NAMES, 0);
    name_places(world, &dice);
}

static void light_stars(World *world, ConstellationId id, const Cell *cell, const Figure *figure)
{
    /* Cells with one role share their dice, and so their stars. */
    Dice dice = dice_of(world->setup, STAGE_WORKS,
                        cell->role + (cell->role == ROLE_WILD ? (unsigned)id : 0));
    for (int32_t letter = 0; letter < cell->size; letter++)
        world->stars[world->constellations[id].first + letter] = (Star){
            .constellation = id,
            .letter = letter,
            .at = {cell->at.x * CELL_WIDTH + figure->stars[letter].x,
                   cell->at.y * CELL_WIDTH + figure->stars[letter].y},
            .owner = NONE,
            .works = independent_works(&world->rules, &dice),
        };
}

static void found_domain(World *world, DomainId domain, StarId home)
{
    world->domains[domain].home = home;
    world->stars[home].owner = domain;
    world->stars[home].works = home_works(&world->rules);
    Detachment guard = {.owner = domain, .star = home, .origin = NONE};
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        guard.ships.count[kind] = world->rules.galaxy.home.ships[kind];
    if (ships_total(&guard.ships) > 0)
        g_array_append_val(world->detachments, guard);
}

static void build(World *world, int32_t stars)
{
    Dice planning = dice_of(world->setup, STAGE_PLAN, 0);
    g_auto(Plan) plan = plan_draw(stars, world->domain_count, &planning);
    lay_out_places(world, &plan.lattice, stars);

    Dice drawing = dice_of(world->setup, STAGE_FIGURES, 0);
    g_autofree Figure *figures = figures_draw(&plan.lattice, &drawing);
    for (ConstellationId id = 0; id < plan.lattice.count; id++)
        light_stars(world, id, &plan.lattice.cells[id], &figures[id]);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        found_domain(world, domain, world->constellations[plan.homes[domain]].first);
}

World *galaxy_generate(const Setup *setup, const Wishes *wishes, GString *remarks, GError **error)
{
    Rules rules = rules_read(wishes->rules);
    if (wishes->rules && node_failed(wishes->rules))
        return NULL;
    g_autoptr(World) world = world_new(setup, &rules);
    int32_t stars = wishes->stars ? wishes->stars : default_stars(&rules, setup->seat_count);
    if (!check_wishes(world, stars, error))
        return NULL;

    build(world, stars);
    g_string_append_printf(remarks, "The galaxy has %d stars, %d constellations and %d sectors.\n",
                           stars, world->constellation_count, world->sector_count);
    if (world->constellation_count < rules.galaxy.scale_below && !node_get(wishes->rules, "titles"))
        titles_scale(&world->rules, world->constellation_count, remarks);
    world_settle(world);
    return g_steal_pointer(&world);
}
