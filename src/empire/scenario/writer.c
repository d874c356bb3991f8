#include "empire/scenario/writer.h"

#include "empire/model/names.h"

void put(json_t *map, const char *key, json_t *value)
{
    json_object_set_new_nocheck(map, key, value);
}

void put_int(json_t *map, const char *key, int64_t number)
{
    put(map, key, json_integer(number));
}

json_t *write_text(const char *text)
{
    return text ? json_string(text) : json_null();
}

json_t *write_star_name(const World *world, StarId star)
{
    g_autofree char *name = star == NONE ? NULL : world_star_name(world, star);
    return write_text(name);
}

json_t *write_domain_id(const World *world, DomainId domain)
{
    return write_text(domain == NONE ? NULL : world->setup->seats[domain].id);
}

json_t *write_ships(const Ships *ships)
{
    json_t *map = json_object();
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        put_int(map, ship_class_names[kind], ships->count[kind]);
    return map;
}
