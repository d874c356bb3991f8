/* The galaxy as the archive draws it. */
#include "base/array.h"
#include "empire/archive/archive.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/report/words.h"

/* Nearly every star has a few ships. Only a detachment with this share of its navy is drawn. */
enum { MAIN_FORCE_PERCENT = 5 };

static int64_t mean_production(const World *world)
{
    int64_t total = 0;
    EACH_IN (const Star, star, world->stars, world->star_count)
        total += gross_production(&world->rules, &star->works);
    return total / MAX(world->star_count, 1);
}

static json_t *map_places(const World *world)
{
    json_t *places = json_array();
    int64_t mean = mean_production(world);
    for (StarId id = 0; id < world->star_count; id++) {
        const Star *star = &world->stars[id];
        g_autofree char *name = world_star_name(world, id);
        int64_t production = gross_production(&world->rules, &star->works);
        int size = 1 + (production > mean) + (production > 2 * mean);
        bool is_home = star->owner != NONE && world->domains[star->owner].home == id;
        json_array_append_new(places, json_pack("[s,i,i,i,i,s]", name, star->at.x, star->at.y,
                                                star->owner, size, is_home ? "★" : ""));
    }
    return places;
}

/* Ships in flight are shown half-way. */
static json_t *map_force(const World *world, const Detachment *detachment, Language language)
{
    Point at = world->stars[detachment->star].at;
    if (detachment->arrives && detachment->origin != NONE) {
        Point from = world->stars[detachment->origin].at;
        at = (Point){(at.x + from.x) / 2, (at.y + from.y) / 2};
    }
    g_autoptr(GString) ships = g_string_new(NULL);
    append_ships(ships, language, &detachment->ships);
    return json_pack("[s,i,i,i,s]", ships->str, at.x, at.y, detachment->owner, "▲");
}

static json_t *map_forces(const World *world, Language language)
{
    json_t *forces = json_array();
    EACH_IN (const Holdings, holdings, world->index->holdings, world->domain_count) {
        Wide navy = 0;
        EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
            navy += ships_attack(&world->rules, &detachment->ships);
        EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
            if (ships_attack(&world->rules, &detachment->ships) > navy * MAIN_FORCE_PERCENT / 100)
                json_array_append_new(forces, map_force(world, detachment, language));
    }
    return forces;
}

static json_t *map_fights(const World *world)
{
    json_t *fights = json_array();
    StarId last = NONE;
    EACH (const Combatant, combatant, world->combatants) {
        if (combatant->kind != BATTLE_SPACE || combatant->star == last)
            continue;
        last = combatant->star;
        Point at = world->stars[last].at;
        json_array_append_new(fights, json_pack("[i,i]", at.x, at.y));
    }
    return fights;
}

json_t *archive_atlas(const GameState *state, Language language)
{
    return json_pack("{s:o, s:o, s:o}", "places", map_places(state), "forces",
                     map_forces(state, language), "fights", map_fights(state));
}
