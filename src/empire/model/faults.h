/* What is wrong with one part of a world, as a static sentence, or NULL. Scenarios, stored rows
 * and the turn's result are all held to these. */
#pragma once

#include "empire/model/world.h"

/* Of any amount or number of ships in the record of a turn. */
#define MAX_RECORDED (MAX_SHIPS * MAX_STARS)

const char *place_name_fault(const char *name, int most_columns);

/* The points that stand above the rules' ceilings, which only a scenario can put there. */
int64_t works_excess(const Rules *rules, const Works *works);
int64_t world_excess(const World *world);

/* These trust no value of their part, so they can vouch for a world before it is settled. A
 * domain's check needs sound places, and every domain's relations in rising order. */
const char *progress_fault(const World *world);
const char *star_fault(const World *world, const Star *star);
const char *domain_fault(const World *world, DomainId id);
const char *detachment_fault(const World *world, const Detachment *detachment);
const char *event_fault(const World *world, const Event *event);
const char *combatant_fault(const World *world, const Combatant *combatant);
const char *volley_fault(const World *world, const Volley *volley);

/* In a settled world: what the domain holds and is told, against what it has charted. */
const char *holdings_fault(const World *world, DomainId id);

static inline bool is_between(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static inline bool is_id(int64_t id, int64_t count)
{
    return is_between(id, 0, count - 1);
}

static inline bool is_id_or_none(int64_t id, int64_t count)
{
    return is_between(id, NONE, count - 1);
}
