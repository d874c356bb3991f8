#include "empire/model/faults.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"

static bool is_budget(const Budget *budget, BudgetKind kind)
{
    int32_t total = 0;
    for (int line = 0; line < FIELD_COUNT; line++) {
        if (!is_between(budget->share[line], 0, line < budget_line_counts[kind] ? PERCENT : 0))
            return false;
        total += budget->share[line];
    }
    return total == PERCENT;
}

static const char *treasury_fault(const Treasury *treasury)
{
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        if (!is_budget(&treasury->budgets[kind], kind))
            return "a budget does not total 100";
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (!is_between(treasury->research[field], 1, MAX_EFFICIENCY) ||
            !is_between(treasury->research_paid[field], 0, MAX_POOL))
            return "its research is out of bounds";
    if (!is_between(treasury->imperial_pool, 0, MAX_POOL) ||
        !is_between(treasury->research_pool, 0, MAX_POOL))
        return "a pool is out of bounds";
    return NULL;
}

static const char *rank_fault(const World *world, const Rank *rank)
{
    if (!is_between(rank->title, TITLE_NONE, TITLE_EMPEROR) ||
        !is_id(rank->title_with_vassals, TITLE_KINDS) ||
        !is_between(rank->imperial_since, NEVER, world->turn))
        return "a title or its date is out of bounds";
    if (title_rank(rank->title_with_vassals) < rank->title)
        return "its title with vassals is below its real title";
    return NULL;
}

static bool are_allies(const Domain *one, const Domain *other)
{
    return one->alliance != NONE && one->alliance == other->alliance;
}

static const char *relation_fault(const World *world, DomainId id, const Relation *relation)
{
    if (!is_id(relation->other, world->domain_count) || relation->other == id)
        return "a contact is not another domain";
    if (!is_between(relation->met, NEVER, world->turn) ||
        !is_id_or_none(relation->met_at, world->star_count))
        return "the date or the place of a contact is out of bounds";
    const Domain *domain = &world->domains[id];
    const Domain *other = &world->domains[relation->other];
    const Relation *mirror = domain_relation(other, id);
    if (!mirror || mirror->at_war != relation->at_war)
        return "a contact or a war is on one side only";
    if (relation->at_war && are_allies(domain, other))
        return "it is at war with an ally";
    if (relation->at_war && domain->suzerain == relation->other)
        return "it is at war with its suzerain";
    return NULL;
}

static int32_t count_allied_contacts(const World *world, const Domain *domain)
{
    int32_t count = 0;
    EACH (const Relation, relation, domain->relations)
        count += is_id(relation->other, world->domain_count) &&
                 are_allies(domain, &world->domains[relation->other]);
    return count;
}

static const char *alliance_fault(const World *world, DomainId id)
{
    const Domain *domain = &world->domains[id];
    if (domain->alliance == NONE)
        return NULL;
    if (!is_between(domain->alliance, 0, id) ||
        !are_allies(domain, &world->domains[domain->alliance]))
        return "its alliance is not named after its first member";
    int32_t allies = count_allied_contacts(world, domain);
    if (allies == 0)
        return "it is alone in its alliance";
    if ((domain->alliance != id && !domain_relation(domain, domain->alliance)) ||
        allies != count_allied_contacts(world, &world->domains[domain->alliance]))
        return "an ally is not a contact";
    return NULL;
}

static const char *allegiance_fault(const World *world, const Domain *domain)
{
    if (domain->suzerain != NONE && !domain_relation(domain, domain->suzerain))
        return "its suzerain is not a contact";
    int32_t steps = 0;
    for (DomainId liege = domain->suzerain; is_id(liege, world->domain_count);
         liege = world->domains[liege].suzerain)
        if (++steps > world->domain_count)
            return "its allegiances form a cycle";
    return NULL;
}

static const char *diplomacy_fault(const World *world, DomainId id)
{
    const Domain *domain = &world->domains[id];
    EACH (const Relation, relation, domain->relations) {
        const char *fault = relation_fault(world, id, relation);
        if (fault)
            return fault;
    }
    const char *fault = alliance_fault(world, id);
    return fault ? fault : allegiance_fault(world, domain);
}

static bool is_fleet(const World *world, const Fleet *fleet)
{
    return is_id(fleet->sector, world->sector_count) &&
           is_between(fleet->number, 0, world->sector_count) &&
           is_id(fleet->directive, POSTURE_COUNT) &&
           (!fleet->has_budget || is_budget(&fleet->budget, BUDGET_PLANETARY));
}

static bool is_squadron(const World *world, const Domain *domain, const Squadron *squadron)
{
    return is_id(squadron->constellation, world->constellation_count) &&
           domain_fleet(domain, world->constellations[squadron->constellation].sector) &&
           is_between(squadron->number, 0, world->constellation_count) &&
           is_id(squadron->mode, POSTURE_COUNT) &&
           is_id_or_none(squadron->standing_target, world->constellation_count) &&
           squadron->standing_target != squadron->constellation &&
           is_between(squadron->standing_percent, 0, PERCENT) &&
           is_id(squadron->passed_over, 1 << MAX_CONSTELLATION_STARS);
}

static bool is_sighting(const World *world, const Sighting *sighting)
{
    return is_id(sighting->star, world->star_count) && is_between(sighting->seen, 0, world->turn) &&
           is_between(sighting->surveyed, NEVER, sighting->seen) &&
           is_id_or_none(sighting->owner, world->domain_count) &&
           is_between(sighting->defense, 0, MAX_WORKS) &&
           is_between(sighting->industry, 0, MAX_WORKS) &&
           is_between(sighting->environment, 0, MAX_WORKS) &&
           is_between(sighting->population, 0, MAX_POPULATION) &&
           is_between(sighting->stability, 0, MAX_STABILITY);
}

static const char *lists_fault(const World *world, const Domain *domain)
{
    EACH (const Fleet, fleet, domain->fleets)
        if (!is_fleet(world, fleet))
            return "a fleet has a value out of bounds";
    EACH (const Squadron, squadron, domain->squadrons)
        if (!is_squadron(world, domain, squadron))
            return "a squadron has no fleet, redeploys to itself or has a value out of bounds";
    EACH (const Sighting, sighting, domain->chart)
        if (!is_sighting(world, sighting))
            return "its chart has a value out of bounds";
    return NULL;
}

static bool is_date(const World *world, int32_t turn)
{
    return is_between(turn, NEVER, world->turn);
}

static bool is_ship_sighting(const World *world, const ShipSighting *sighting)
{
    EACH_IN (const int64_t, count, sighting->ships.count, SHIP_CLASS_COUNT)
        if (!is_between(*count, 0, MAX_SHIPS))
            return false;
    return is_id(sighting->star, world->star_count) && is_between(sighting->seen, 0, world->turn) &&
           is_id(sighting->source, SIGHTING_SOURCES) && ships_total(&sighting->ships) > 0;
}

static bool are_dealings(const World *world, const Dealings *past)
{
    return is_date(world, past->since) && is_date(world, past->peace_signed) &&
           is_date(world, past->declared_war) && is_date(world, past->broke_peace) &&
           is_date(world, past->attacked) && is_date(world, past->took_star) &&
           is_between(past->stars_taken, 0, MAX_STARS_TAKEN) &&
           is_date(world, past->efficiency_seen) &&
           is_between(past->ship_efficiency, past->efficiency_seen != NEVER, MAX_EFFICIENCY);
}

static const char *memory_fault(const World *world, const Domain *domain)
{
    EACH (const ShipSighting, sighting, domain->ship_sightings) {
        if (!domain_relation(domain, sighting->owner))
            return "it remembers the ships of a domain that is not a contact";
        if (!is_ship_sighting(world, sighting))
            return "a sighting of ships has no ship, or a value out of bounds";
    }
    EACH (const Dealings, past, domain->dealings)
        if (!domain_relation(domain, past->other) || !are_dealings(world, past))
            return "it has dealings with a stranger, or with a value out of bounds";
    EACH (const Tenure, tenure, domain->tenures)
        if (!is_id(tenure->star, world->star_count) || !is_date(world, tenure->won) ||
            !is_date(world, tenure->lost))
            return "a star that it won or lost has a value out of bounds";
    return NULL;
}

const char *domain_fault(const World *world, DomainId id)
{
    const Domain *domain = &world->domains[id];
    if (!is_id(domain->home, world->star_count))
        return "its home does not exist";
    const char *fault = rank_fault(world, &domain->rank);
    if (!fault)
        fault = treasury_fault(&domain->treasury);
    if (!fault)
        fault = diplomacy_fault(world, id);
    if (!fault)
        fault = lists_fault(world, domain);
    return fault ? fault : memory_fault(world, domain);
}
