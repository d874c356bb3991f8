#include "empire/scenario/writer.h"

#include "base/array.h"
#include "base/emit.h"
#include "empire/model/chart.h"
#include "empire/model/names.h"
#include "empire/scenario/ties.h"

static void put_rank(json_t *map, const Rank *rank)
{
    put(map, "title", write_text(title_names[rank->title]));
    put(map, "title_with_vassals", write_text(title_names[rank->title_with_vassals]));
    put(map, "imperial_since",
        rank->imperial_since == NEVER ? json_null() : json_integer(rank->imperial_since));
    put(map, "out", json_boolean(rank->out));
}

static void put_treasury(json_t *map, const Treasury *treasury)
{
    json_t *research = json_object();
    json_t *paid = json_object();
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const char *name = budget_line_names[BUDGET_RESEARCH][field];
        put_int(research, name, treasury->research[field]);
        put(paid, name, json_decimal(treasury->research_paid[field], 2));
    }
    json_t *budgets = json_object();
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        put(budgets, budget_names[kind], budget_write(&treasury->budgets[kind], kind));
    put(map, "research", research);
    put(map, "research_paid", paid);
    put(map, "budgets", budgets);
    put(map, "imperial_pool", json_decimal(treasury->imperial_pool, 2));
    put(map, "research_pool", json_decimal(treasury->research_pool, 2));
}

static void put_diplomacy(json_t *map, const World *world, const Domain *domain)
{
    for (Tie tie = 0; tie < TIE_KINDS; tie++)
        put(map, tie_keys[tie], json_array());
    EACH (const Relation, relation, domain->relations) {
        const bool holds[TIE_KINDS] = {
            [TIE_CONTACT] = true,
            [TIE_WAR] = relation->at_war,
            [TIE_ALLIANCE] = domain->alliance != NONE &&
                             domain->alliance == world->domains[relation->other].alliance,
            [TIE_PEACE_OFFER] = relation->offers_peace,
            [TIE_ALLIANCE_OFFER] = relation->offers_alliance,
        };
        for (Tie tie = 0; tie < TIE_KINDS; tie++)
            if (holds[tie])
                json_array_append_new(json_object_get(map, tie_keys[tie]),
                                      write_domain_id(world, relation->other));
    }
    put(map, "suzerain", write_domain_id(world, domain->suzerain));
}

static json_t *write_fleet(const World *world, const Fleet *fleet)
{
    return json_pack("{s:s, s:i, s:s, s:o?}", "sector", world->sectors[fleet->sector].name,
                     "number", fleet->number, "directive", posture_names[fleet->directive],
                     "budget",
                     fleet->has_budget ? budget_write(&fleet->budget, BUDGET_PLANETARY) : NULL);
}

static json_t *write_squadron(const World *world, const Squadron *squadron)
{
    const char *name = world->constellations[squadron->constellation].name;
    json_t *standing = NULL;
    if (squadron->standing_target != NONE)
        standing =
            json_pack("{s:s, s:i}", "to", world->constellations[squadron->standing_target].name,
                      "percent", squadron->standing_percent);
    json_t *passed_over = json_array();
    for (int letter = 0; letter < MAX_CONSTELLATION_STARS; letter++)
        if (squadron->passed_over & (1 << letter))
            json_array_append_new(passed_over, json_sprintf("%s %c", name, 'a' + letter));
    return json_pack("{s:s, s:i, s:s, s:o?, s:o}", "constellation", name, "number",
                     squadron->number, "mode", posture_names[squadron->mode], "standing", standing,
                     "passed_over", passed_over);
}

static void put_units(json_t *map, const World *world, const Domain *domain)
{
    json_t *fleets = json_array();
    EACH (const Fleet, fleet, domain->fleets)
        json_array_append_new(fleets, write_fleet(world, fleet));
    json_t *squadrons = json_array();
    EACH (const Squadron, squadron, domain->squadrons)
        json_array_append_new(squadrons, write_squadron(world, squadron));
    put(map, "fleets", fleets);
    put(map, "squadrons", squadrons);
}

static json_t *write_survey(const World *world, const Sighting *sighting)
{
    if (sighting->surveyed == NEVER)
        return json_null();
    json_t *map = json_object();
    put_int(map, "turn", sighting->surveyed);
    put(map, "owner", write_domain_id(world, sighting->owner));
    put_int(map, "industry", sighting->industry);
    put_int(map, "environment", sighting->environment);
    put_int(map, "population", sighting->population);
    put_int(map, "stability", sighting->stability);
    return map;
}

static void put_chart(json_t *map, const World *world, const Domain *domain)
{
    json_t *charted = json_array();
    json_t *sightings = json_array();
    EACH (const Sighting, sighting, domain->chart) {
        json_t *name = write_star_name(world, sighting->star);
        json_array_append_new(charted, name);
        if (!sighting_is_derived(sighting))
            json_array_append_new(sightings, json_pack("{s:O, s:i, s:i, s:o}", "star", name, "seen",
                                                       sighting->seen, "defense", sighting->defense,
                                                       "survey", write_survey(world, sighting)));
    }
    put(map, "charted", charted);
    put(map, "sightings", sightings);
}

json_t *write_domain(const void *source, size_t index)
{
    const World *world = source;
    const Domain *domain = &world->domains[index];
    json_t *map = json_object();
    put(map, "home", write_star_name(world, domain->home));
    put_rank(map, &domain->rank);
    put_treasury(map, &domain->treasury);
    put_diplomacy(map, world, domain);
    put_units(map, world, domain);
    put_chart(map, world, domain);
    put_memories(map, world, domain);
    return map;
}
