/* The last turn's record. Unlike the rest of an export, it leaves out what is 0 or none. */
#include "empire/scenario/writer.h"

#include "base/array.h"
#include "empire/model/event_forms.h"
#include "empire/model/formulas.h"

static void put_if_named(json_t *map, const char *key, json_t *name)
{
    if (!json_is_null(name))
        put(map, key, name);
}

static void put_if_any(json_t *map, const char *key, int64_t number)
{
    if (number)
        put_int(map, key, number);
}

static void put_if_ships(json_t *map, const char *key, const Ships *ships)
{
    if (ships_total(ships))
        put(map, key, write_ships(ships));
}

static json_t *write_event(const void *source, size_t index)
{
    const World *world = source;
    const Event *event = &ITEMS(Event, world->events)[index];
    json_t *map = json_object();
    put_if_named(map, "domain", write_domain_id(world, event->domain));
    put(map, "kind", json_string(event_forms[event->kind].name));
    put_if_named(map, "other", write_domain_id(world, event->other));
    put_if_named(map, "star", write_star_name(world, event->star));
    put_if_any(map, "line", event->line);
    put_if_any(map, "amount", event->amount);
    put_if_any(map, "extra", event->extra);
    put_if_ships(map, "ships", &event->ships);
    put_if_named(map, "text", write_text(event->text));
    return map;
}

static json_t *write_camp(const World *world, StarId star, BattleKind kind, int32_t camp)
{
    return json_pack("{s:o, s:s, s:i}", "star", write_star_name(world, star), "kind",
                     battle_kind_names[kind], "camp", camp);
}

static json_t *write_combatant(const void *source, size_t index)
{
    const World *world = source;
    const Combatant *combatant = &ITEMS(Combatant, world->combatants)[index];
    json_t *map = write_camp(world, combatant->star, combatant->kind, combatant->camp);
    put_if_named(map, "domain", write_domain_id(world, combatant->domain));
    if (combatant->is_ground)
        put(map, "ground", json_true());
    put_if_any(map, "points", combatant->points);
    put_if_any(map, "points_lost", combatant->points_lost);
    put_if_ships(map, "ships", &combatant->ships);
    put_if_ships(map, "lost", &combatant->lost);
    put(map, "fate", json_string(fate_names[combatant->fate]));
    return map;
}

static json_t *write_volley(const void *source, size_t index)
{
    const World *world = source;
    const Volley *volley = &ITEMS(Volley, world->volleys)[index];
    json_t *map = write_camp(world, volley->star, volley->kind, volley->camp);
    put_int(map, "phase", volley->phase);
    put_if_any(map, "attack", volley->attack);
    put_if_any(map, "defense", volley->defense);
    put_if_any(map, "chance", volley->chance);
    put_if_any(map, "roll", volley->roll);
    put_if_any(map, "points_lost", volley->points_lost);
    put_if_ships(map, "lost", &volley->lost);
    put_if_any(map, "retreats", volley->retreats);
    return map;
}

json_t *write_record(const World *world, GArray *lazy)
{
    json_t *map = json_object();
    put(map, "events", lazy_list_new(lazy, world->events->len, write_event, world));
    put(map, "combatants", lazy_list_new(lazy, world->combatants->len, write_combatant, world));
    put(map, "volleys", lazy_list_new(lazy, world->volleys->len, write_volley, world));
    return map;
}
