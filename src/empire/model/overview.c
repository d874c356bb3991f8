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
