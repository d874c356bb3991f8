#include "empire/bot/mind.h"

#include <stdlib.h>
#include <string.h>

#include "empire/model/formulas.h"
#include "empire/orders/orders.h"

enum {
    LINK_SLACK = 4, /* stars lie about this far on either side of two regions' centres */
    MAX_LINKS = 64,
};

static void chart_region(Mind *mind, Region *region, const KnownConstellation *constellation)
{
    *region = (Region){
        .constellation = constellation,
        .sites = mind->sites + (constellation->stars - mind->view->stars),
        .site_count = constellation->star_count,
        .depth = UNREACHED,
    };
    Point sum = {0, 0};
    for (int32_t i = 0; i < region->site_count; i++) {
        const KnownStar *star = &constellation->stars[i];
        region->sites[i] = (Site){.star = star, .region = region};
        if (star->owner == mind->view->self && !region->primary)
            region->primary = &region->sites[i];
        sum.x += star->at.x;
        sum.y += star->at.y;
    }
    region->centre = (Point){sum.x / region->site_count, sum.y / region->site_count};
}

static int compare_abscissas(const void *one, const void *other)
{
    const Region *a = ((const Link *)one)->region;
    const Region *b = ((const Link *)other)->region;
    return a->centre.x != b->centre.x ? COMPARE(a->centre.x, b->centre.x) : COMPARE(a, b);
}

/* `strip` is sorted by abscissa, and starts where regions come within `radius` of this one's. */
static void link_region(Mind *mind, Region *region, const Link *strip, const Link *end,
                        int32_t radius)
{
    for (; strip < end && region->link_count < MAX_LINKS; strip++) {
        Point centre = strip->region->centre;
        if (centre.x > region->centre.x + radius)
            break;
        if (abs(centre.y - region->centre.y) > radius || !within(centre, region->centre, radius))
            continue;
        Link link = {strip->region, distance_squared(centre, region->centre)};
        g_array_append_val(mind->links, link);
        region->link_count++;
    }
}

/* Looking no further than twice the starting range keeps the links few at any propulsion. */
static void link_regions(Mind *mind)
{
    const Rules *rules = mind->view->rules;
    int32_t horizon = 2 * rules->movement.speed * rules->movement.range_turns;
    int32_t radius = MIN(mind->range, horizon) + LINK_SLACK;
    int32_t count = mind->view->constellation_count;
    g_autofree Link *sorted = g_new0(Link, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++)
        sorted[i].region = &mind->regions[i];
    qsort(sorted, (size_t)count, sizeof *sorted, compare_abscissas);

    const Link *strip = sorted;
    EACH_IN (const Link, item, sorted, count) {
        while (strip->region->centre.x < item->region->centre.x - radius)
            strip++;
        link_region(mind, item->region, strip, sorted + count, radius);
    }
    Link *links = ITEMS(Link, mind->links);
    EACH_IN (const Link, item, sorted, count) {
        item->region->links = links;
        links += item->region->link_count;
    }
}

static bool is_present(const Region *region)
{
    EACH_IN (const Site, site, region->sites, region->site_count) {
        if (site->star->detachment)
            return true;
    }
    return region->primary != NULL;
}

static void measure_reach(Mind *mind)
{
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (!is_present(region))
            continue;
        EACH_IN (const Link, link, region->links, region->link_count)
            link->region->in_reach = true;
    }
}

Mind *mind_new(const View *view, const Character *character, GString *out)
{
    Mind *mind = g_new(Mind, 1);
    *mind = (Mind){
        .view = view,
        .character = character,
        .judge = judge_new(view),
        .out = out,
        .speed = view_speed(view),
        .range = view_range(view),
        .sites = g_new(Site, (size_t)view->star_count),
        .regions = g_new(Region, (size_t)view->constellation_count),
        .neighbours = g_new(Neighbour, (size_t)view->contact_count),
        .site_count = view->star_count,
        .region_count = view->constellation_count,
        .neighbour_count = view->contact_count,
        .links = ARRAY_OF(Link),
        .main_foe = NONE,
        .declared = NONE,
    };
    for (int32_t i = 0; i < view->constellation_count; i++)
        chart_region(mind, &mind->regions[i], &view->constellations[i]);
    link_regions(mind);
    measure_reach(mind);
    return mind;
}

void mind_free(Mind *mind)
{
    judge_free(mind->judge);
    g_array_unref(mind->links);
    g_free(mind->sites);
    g_free(mind->regions);
    g_free(mind->neighbours);
    g_free(mind);
}

Site *mind_site(const Mind *mind, StarId star)
{
    const KnownStar *known = view_star(mind->view, star);
    return known ? &mind->sites[known - mind->view->stars] : NULL;
}

Region *mind_region(const Mind *mind, ConstellationId constellation)
{
    const KnownConstellation *known = view_constellation(mind->view, constellation);
    return known ? &mind->regions[known - mind->view->constellations] : NULL;
}

Neighbour *mind_neighbour(const Mind *mind, DomainId domain)
{
    const Contact *contact = domain == NONE ? NULL : view_contact(mind->view, domain);
    if (!contact || mind->view->domains[domain].rank.out)
        return NULL;
    return &mind->neighbours[contact - mind->view->contacts];
}

bool mind_at_war(const Mind *mind)
{
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->enemy && neighbour->border > 0)
            return true;
    }
    return false;
}

bool mind_order(Mind *mind, const Order *order)
{
    if (judge_objection(mind->judge, order))
        return false;
    judge_admit(mind->judge, order);
    order_write(mind->out, mind->view, order);
    g_string_append_c(mind->out, '\n');
    return true;
}

void mind_set_budget(Mind *mind, BudgetKind kind, SectorId sector, const Budget *now, Budget budget)
{
    if (memcmp(now, &budget, sizeof budget) != 0)
        mind_order(mind, &(Order){.kind = ORDER_BUDGET,
                                  .budget_kind = kind,
                                  .sector = sector,
                                  .budget = budget});
}

static int32_t orders_left(const Mind *mind, int32_t left, int32_t quota)
{
    int32_t unused = quota * (PERCENT - mind->character->effort) / PERCENT;
    return MAX(left - unused, 0);
}

int32_t mind_detachment_orders(const Mind *mind)
{
    return orders_left(mind, judge_detachment_orders_left(mind->judge),
                       mind->view->rules->quotas.detachments);
}

int32_t mind_squadron_orders(const Mind *mind)
{
    const View *view = mind->view;
    Title title = view->domains[view->self].rank.title_with_vassals;
    return orders_left(mind, judge_squadron_orders_left(mind->judge),
                       view->rules->quotas.squadrons[title]);
}

bool site_is_prize(const Site *site)
{
    return site->stance == STANCE_FREE || site->stance == STANCE_ENEMY;
}

int32_t region_missing(const Region *region)
{
    return region->constellation->size / 2 + 1 - region->constellation->owned;
}
