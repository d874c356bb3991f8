/* What the parts of the scenario writer share. Every result is a new reference. */
#pragma once

#include "base/lazy_list.h"
#include "empire/model/world.h"

/* Sets a key to a new value, whose reference the map takes. */
void put(json_t *map, const char *key, json_t *value);
void put_int(json_t *map, const char *key, int64_t number);

/* Each is null for NONE or NULL. */
json_t *write_text(const char *text);
json_t *write_star_name(const World *world, StarId star);
json_t *write_domain_id(const World *world, DomainId domain);

json_t *write_ships(const Ships *ships);
void put_memories(json_t *map, const World *world, const Domain *domain);
/* `source` is the world. */
ItemMaker write_domain;
json_t *write_record(const World *world, GArray *lazy);
