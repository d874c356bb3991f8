#include "empire/model/faults.h"

#include "base/array.h"
#include "empire/model/index.h"

static bool has_charted(const Domain *domain, StarId star)
{
    return star == NONE || domain_sighting(domain, star);
}

static bool knows_constellation(const World *world, const Domain *domain, ConstellationId id)
{
    const Constellation *place = &world->constellations[id];
    for (StarId star = place->first; star < place->first + place->count; star++)
        if (domain_sighting(domain, star))
            return true;
    return false;
}

static bool knows_sector(const World *world, const Domain *domain, SectorId id)
{
    const Sector *sector = &world->sectors[id];
    for (ConstellationId place = sector->first; place < sector->first + sector->count; place++)
        if (domain_squadron(domain, place) || knows_constellation(world, domain, place))
            return true;
    return false;
}

static const char *forces_fault(const Domain *domain, const Holdings *holdings)
{
    if (domain->rank.out && (holdings->star_count || holdings->detachment_count))
        return "it is out of the game, yet has a star or a ship";
    StarId last_orbit = NONE;
    EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count) {
        if (detachment->arrives) {
            if (!has_charted(domain, detachment->star) || !has_charted(domain, detachment->origin))
                return "it has ships in flight to or from a star that it has not charted";
        } else if (detachment->star == last_orbit) {
            return "it has two detachments at one star";
        } else {
            last_orbit = detachment->star;
        }
    }
    return NULL;
}

static const char *units_fault(const World *world, const Domain *domain)
{
    EACH (const Fleet, fleet, domain->fleets)
        if (!knows_sector(world, domain, fleet->sector))
            return "it has a fleet in a sector where it has charted no star";
    EACH (const Squadron, squadron, domain->squadrons)
        if (!knows_constellation(world, domain, squadron->constellation) ||
            (squadron->standing_target != NONE &&
             !knows_constellation(world, domain, squadron->standing_target)))
            return "a squadron is in, or redeploys to, a constellation that it has not charted";
    return NULL;
}

static const char *record_fault(const Domain *domain, const Holdings *holdings)
{
    EACH_IN (const Event, event, holdings->events, holdings->event_count)
        if (!has_charted(domain, event->star))
            return "it is told of an event at a star that it has not charted";
    EACH_IN (const Battle, battle, holdings->battles, holdings->battle_count)
        if (!has_charted(domain, battle->star))
            return "it is told of a battle at a star that it has not charted";
    StarId checked = NONE;
    EACH (const Relation, relation, domain->relations) {
        if (relation->met_at != checked && !has_charted(domain, relation->met_at))
            return "it met a domain at a star that it has not charted";
        checked = relation->met_at;
    }
    EACH (const ShipSighting, sighting, domain->ship_sightings)
        if (!has_charted(domain, sighting->star))
            return "it remembers ships at a star that it has not charted";
    EACH (const Tenure, tenure, domain->tenures)
        if (!has_charted(domain, tenure->star))
            return "it won or lost a star that it has not charted";
    return NULL;
}

const char *holdings_fault(const World *world, DomainId id)
{
    if (!world_has_whole(world, id))
        return NULL;
    const Domain *domain = &world->domains[id];
    const Holdings *holdings = &world->index->holdings[id];
    const char *fault = forces_fault(domain, holdings);
    if (!fault)
        fault = units_fault(world, domain);
    return fault ? fault : record_fault(domain, holdings);
}
