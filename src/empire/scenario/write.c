#include "empire/scenario/scenario.h"

#include "base/array.h"
#include "empire/model/names.h"
#include "empire/scenario/writer.h"

static json_t *write_sector(const void *source, size_t index)
{
    const World *world = source;
    const Sector *sector = &world->sectors[index];
    json_t *names = json_array();
    EACH_IN (const Constellation, place, world->constellations + sector->first, sector->count)
        json_array_append_new(names, json_string(place->name));
    return json_pack("{s:s, s:o}", "name", sector->name, "constellations", names);
}

static json_t *write_star(const void *source, size_t index)
{
    const World *world = source;
    StarId id = (StarId)index;
    const Star *star = &world->stars[id];
    const Works *works = &star->works;
    json_t *map = json_object();
    put(map, "name", write_star_name(world, id));
    put_int(map, "x", star->at.x);
    put_int(map, "y", star->at.y);
    put(map, "owner", write_domain_id(world, star->owner));
    put_int(map, "industry_level", works->industry_level);
    put_int(map, "environment_level", works->environment_level);
    put_int(map, "industry", works->industry);
    put_int(map, "environment", works->environment);
    put_int(map, "population", works->population);
    put_int(map, "defense", works->defense);
    put_int(map, "stability", works->stability);
    put(map, "efficiency",
        json_pack("{s:i, s:i, s:i}", "industry", works->efficiency.industry, "environment",
                  works->efficiency.environment, "defense", works->efficiency.defense));
    return map;
}

static json_t *write_detachment(const void *source, size_t index)
{
    const World *world = source;
    const Detachment *detachment = &ITEMS(Detachment, world->detachments)[index];
    json_t *map = json_object();
    put(map, "owner", write_domain_id(world, detachment->owner));
    put(map, "star", write_star_name(world, detachment->arrives ? NONE : detachment->star));
    if (detachment->arrives) {
        put(map, "destination", write_star_name(world, detachment->star));
        put_int(map, "arrives", detachment->arrives);
    }
    put(map, "origin", write_star_name(world, detachment->origin));
    put(map, "ships", write_ships(&detachment->ships));
    put_int(map, "fatigue", detachment->fatigue);
    put(map, "order", json_string(mission_names[detachment->mission]));
    put(map, "operation", json_string(operation_names[detachment->operation]));
    return map;
}

json_t *scenario_write_lazily(const World *world, GArray *lazy)
{
    json_t *root = json_object();
    put_int(root, "turn", world->turn);
    put(root, "winner", write_domain_id(world, world->winner));
    put(root, "victory", write_text(victory_names[world->victory]));
    put(root, "rules", rules_write(&world->rules));
    put(root, "sectors", lazy_list_new(lazy, (size_t)world->sector_count, write_sector, world));
    put(root, "stars", lazy_list_new(lazy, (size_t)world->star_count, write_star, world));
    put(root, "domains", lazy_list_new(lazy, (size_t)world->domain_count, write_domain, world));
    put(root, "detachments", lazy_list_new(lazy, world->detachments->len, write_detachment, world));
    put(root, "last_turn", write_record(world, lazy));
    return root;
}

json_t *scenario_write(const World *world)
{
    return scenario_write_lazily(world, NULL);
}
