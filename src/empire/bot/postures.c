/* Fleets' directives and squadrons' modes. */
#include "empire/bot/plans.h"

/* Rivals at its stars with so many times its own attack put a sector on the defensive. That is
 * seldom worth it, as it gives up a fifth more ships and every campaign from there. */
enum { OVERWHELMING = 4 };

static int64_t threat_to(const Region *region)
{
    int64_t hostile = 0;
    EACH_IN (const Site, site, region->sites, region->site_count)
        hostile += site->stance == STANCE_OWN ? site->hostile : 0;
    return hostile;
}

static Posture directive_for(const Mind *mind, const KnownSector *sector)
{
    const Region *regions = mind->regions + (sector->constellations - mind->view->constellations);
    bool exposed = false;
    int64_t margin = 0;
    EACH_IN (const Region, region, regions, sector->constellation_count) {
        exposed |= region->primary && region->exposed;
        margin += region->strength.attack * OVERWHELMING - threat_to(region);
    }
    Posture now = sector->fleet->directive;
    switch (mind->character->temper) {
    case TEMPER_CARETAKER:
        return exposed ? POSTURE_DEFEND : now;
    case TEMPER_GENTLE:
        return POSTURE_STANDARD;
    case TEMPER_RESERVED:
        return margin < 0 ? POSTURE_DEFEND : POSTURE_ATTACK;
    case TEMPER_SOCIABLE:
        return margin < 0 ? POSTURE_STANDARD : POSTURE_ATTACK;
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
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        const Squadron *squadron = region->constellation->squadron;
        if (mind_squadron_orders(mind) == 0)
            return;
        if (!squadron || region->ordered || region->campaigning || region->strength.attack == 0)
            continue;
        bool defends = threat_to(region) > region->strength.attack;
        if (defends != (squadron->mode == POSTURE_DEFEND))
            mind_order(mind, &(Order){.kind = ORDER_SQUADRON_MODE,
                                      .constellation = region->constellation->id,
                                      .posture = defends ? POSTURE_DEFEND : POSTURE_STANDARD});
    }
}
