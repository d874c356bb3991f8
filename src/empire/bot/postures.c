/* Fleets' directives and squadrons' modes. */
#include "empire/bot/plans.h"

/* Whether more enemies are in sight than it could face. */
static bool is_outmatched(const Region *region)
{
    int64_t hostile = 0;
    EACH_IN (const Site, site, region->sites, region->site_count)
        hostile += site->hostile;
    return region->primary && hostile > region->strength.attack;
}

static Posture directive_for(const Mind *mind, const KnownSector *sector)
{
    const Region *regions = mind->regions + (sector->constellations - mind->view->constellations);
    bool exposed = false;
    bool outmatched = false;
    EACH_IN (const Region, region, regions, sector->constellation_count) {
        exposed |= region->primary && region->exposed;
        outmatched |= is_outmatched(region);
    }
    switch (mind->character->temper) {
    case TEMPER_CARETAKER:
        return exposed ? POSTURE_DEFEND : POSTURE_STANDARD;
    case TEMPER_RESERVED:
        return outmatched ? POSTURE_DEFEND : POSTURE_ATTACK;
    case TEMPER_SOCIABLE:
        return outmatched ? POSTURE_STANDARD : POSTURE_ATTACK;
    case TEMPER_HOSTILE:
        break;
    }
    return POSTURE_ATTACK;
}

void plan_directives(Mind *mind)
{
    EACH_IN (const KnownSector, sector, mind->view->sectors, mind->view->sector_count) {
        Posture posture = sector->fleet ? directive_for(mind, sector) : POSTURE_STANDARD;
        if (sector->fleet && posture != sector->fleet->directive)
            mind_order(mind,
                       &(Order){.kind = ORDER_DIRECTIVE, .sector = sector->id, .posture = posture});
    }
}

/* With the squadron orders that nothing else wanted. */
void plan_modes(Mind *mind)
{
    EACH_REGION(region, mind)
    {
        const Squadron *squadron = region->constellation->squadron;
        if (judge_squadron_orders_left(mind->judge) == 0)
            return;
        if (!squadron || region->ordered || region->campaigning || region->strength.attack == 0)
            continue;
        bool defends = is_outmatched(region);
        if (defends != (squadron->mode == POSTURE_DEFEND))
            mind_order(mind, &(Order){.kind = ORDER_SQUADRON_MODE,
                                      .constellation = region->constellation->id,
                                      .posture = defends ? POSTURE_DEFEND : POSTURE_STANDARD});
    }
}
