#include "empire/model/overview.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/model/names.h"

Standing world_standing(const World *world, DomainId domain)
{
    const Rank *rank = &world->domains[domain].rank;
    const Holdings *holdings = &world->index->holdings[domain];
    const char *title = title_names[rank->title_with_vassals];
    Standing standing = {.rank = title ? title : "", .out = rank->out};
    standing.measures[MEASURE_CONSTELLATIONS] = holdings->constellations;
    standing.measures[MEASURE_STARS] = holdings->star_count;
    EACH_IN (const StarId, star, holdings->stars, holdings->star_count)
        standing.measures[MEASURE_PRODUCTION] +=
            production_capacity(&world->rules, &world->stars[*star].works);
    Wide navy = 0;
    EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
        navy += ships_attack(&world->rules, &detachment->ships);
    standing.measures[MEASURE_NAVY] = (int64_t)MIN(navy, INT64_MAX);
    return standing;
}

static json_t *map_places(const World *world)
{
    json_t *places = json_array();
    for (StarId id = 0; id < world->star_count; id++) {
        const Star *star = &world->stars[id];
        g_autofree char *name = world_star_name(world, id);
        json_int_t weight = gross_production(&world->rules, &star->works);
        json_array_append_new(
            places, json_pack("[s,i,i,i,I]", name, star->at.x, star->at.y, star->owner, weight));
    }
    return places;
}

/* Ships in flight are shown half-way. */
static json_t *map_forces(const World *world)
{
    json_t *forces = json_array();
    EACH (const Detachment, detachment, world->detachments) {
        Point at = world->stars[detachment->star].at;
        if (detachment->arrives && detachment->origin != NONE) {
            Point from = world->stars[detachment->origin].at;
            at = (Point){(at.x + from.x) / 2, (at.y + from.y) / 2};
        }
        json_int_t size = ships_attack(&world->rules, &detachment->ships);
        json_array_append_new(forces, json_pack("[i,i,i,I]", at.x, at.y, detachment->owner, size));
    }
    return forces;
}

static json_t *map_fights(const World *world)
{
    json_t *fights = json_array();
    StarId last = NONE;
    EACH (const Combatant, combatant, world->combatants) {
        Point at = world->stars[combatant->star].at;
        if (combatant->star != last)
            json_array_append_new(fights, json_pack("[i,i]", at.x, at.y));
        last = combatant->star;
    }
    return fights;
}

json_t *world_atlas(const World *world)
{
    return json_pack("{s:o, s:o, s:o}", "places", map_places(world), "forces", map_forces(world),
                     "fights", map_fights(world));
}
