/* Squadron attacks. One order takes a whole constellation, so they carry most of an expansion. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

/* What a campaign needs, in percent. */
enum {
    HARDEST_SHARE = 60, /* of what its hardest star needs */
    SIEGE_SHARE = 115,  /* likewise, against defences */
};

enum { MAX_SQUADRONS = 3 /* in one campaign */ };

/* What one squadron can send. */
typedef struct {
    Region *source;
    int32_t percent;
    Strength force;
} Contingent;

typedef struct {
    Region *goal;
    Strength need;
    int32_t score;
} Campaign;

static bool is_open(const Region *region)
{
    int32_t missing = region_missing(region) - region->claims;
    int32_t uncharted = region->constellation->size - region->site_count;
    int32_t unclaimed = region->prizes - region->claims;
    return region->in_reach && !region->campaigning && missing > 0 && unclaimed > 0 &&
           unclaimed + uncharted >= missing;
}

/* A campaign picks its own way, so it must be a match for the hardest star; but with less than
 * the usual margin in orbit, as few of the stars that it visits will be that one. */
static Campaign weigh(const Mind *mind, Region *goal)
{
    Campaign campaign = {.goal = goal};
    int32_t worth = 0;
    EACH_IN (const Site, site, goal->sites, goal->site_count) {
        if (!site_is_prize(site))
            continue;
        Strength need = site_need(mind, site);
        campaign.need.attack = MAX(campaign.need.attack, need.attack);
        campaign.need.siege = MAX(campaign.need.siege, need.siege);
        worth += site_worth(mind, site);
    }
    campaign.need.attack = divide_up(campaign.need.attack * HARDEST_SHARE, PERCENT);
    campaign.need.siege = campaign.need.siege * SIEGE_SHARE / PERCENT;
    campaign.score = worth / goal->prizes * (region_missing(goal) - goal->claims + 1);
    return campaign;
}

static int compare_campaigns(const void *one, const void *other)
{
    const Campaign *a = one;
    const Campaign *b = other;
    return a->score != b->score ? COMPARE(b->score, a->score) : COMPARE(a->goal, b->goal);
}

/* Where the rules make a squadron enter. */
static const Site *find_entry(const Region *source, const Region *goal)
{
    const Site *entry = NULL;
    int64_t shortest = INT64_MAX;
    EACH_IN (const Site, from, source->sites, source->site_count) {
        if (!from->star->detachment)
            continue;
        EACH_IN (const Site, site, goal->sites, goal->site_count) {
            int64_t distance = distance_squared(from->star->at, site->star->at);
            if (site->stance != STANCE_OWN && distance < shortest) {
                entry = site;
                shortest = distance;
            }
        }
    }
    return entry;
}

static bool can_attack(const Region *source)
{
    const Squadron *squadron = source->constellation->squadron;
    return squadron && squadron->mode != POSTURE_DEFEND && !source->ordered &&
           source->constellation->sector->fleet->directive != POSTURE_DEFEND;
}

/* All but the guards, of the ships that can reach the entry. */
static Contingent contingent_of(const Mind *mind, Region *source, const Region *goal)
{
    int64_t spare = source->strength.attack - source->guard;
    const Site *entry = spare > 0 && can_attack(source) ? find_entry(source, goal) : NULL;
    if (!entry)
        return (Contingent){0};
    Contingent contingent = {
        source, (int32_t)divide_up(spare * PERCENT, source->strength.attack), {0, 0}};
    EACH_IN (const Site, site, source->sites, source->site_count) {
        if (!site_can_sail(mind, site, MISSION_CONQUER, entry->star->at))
            continue;
        Ships share = ships_share(&site->idle, contingent.percent, &site->idle);
        contingent.force = strength_sum(contingent.force, strength_of(mind->view->rules, &share));
    }
    return contingent;
}

static int by_falling_attack(const void *one, const void *other)
{
    return COMPARE(((const Contingent *)other)->force.attack,
                   ((const Contingent *)one)->force.attack);
}

/* The fewest squadrons that cover the need together, or none. */
static GArray *muster(const Mind *mind, const Campaign *campaign, int32_t most)
{
    const Region *goal = campaign->goal;
    GArray *contingents = ARRAY_OF(Contingent);
    EACH_IN (const Link, link, goal->links, goal->link_count) {
        Contingent contingent = contingent_of(mind, link->region, goal);
        if (contingent.force.attack > 0)
            g_array_append_val(contingents, contingent);
    }
    g_array_sort(contingents, by_falling_attack);
    Strength force = {0, 0};
    guint count = 0;
    while (count < MIN(contingents->len, (guint)most) && !strength_covers(force, campaign->need))
        force = strength_sum(force, ITEMS(Contingent, contingents)[count++].force);
    return g_array_set_size(contingents, strength_covers(force, campaign->need) ? count : 0);
}

/* Returns the orders that it gave. */
static int32_t launch(Mind *mind, const Campaign *campaign, int32_t orders)
{
    g_autoptr(GArray) contingents = muster(mind, campaign, MIN(orders, MAX_SQUADRONS));
    int32_t given = 0;
    EACH (const Contingent, contingent, contingents) {
        Region *source = contingent->source;
        source->ordered =
            mind_order(mind, &(Order){.kind = ORDER_SQUADRON_ATTACK,
                                      .constellation = source->constellation->id,
                                      .destination = campaign->goal->constellation->id,
                                      .percent = contingent->percent});
        given += source->ordered;
    }
    campaign->goal->campaigning = given > 0;
    return given;
}

void plan_campaigns(Mind *mind, int32_t orders)
{
    if (orders == 0)
        return;
    g_autoptr(GArray) campaigns = ARRAY_OF(Campaign);
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (is_open(region)) {
            Campaign campaign = weigh(mind, region);
            g_array_append_val(campaigns, campaign);
        }
    }
    g_array_sort(campaigns, compare_campaigns);
    EACH (const Campaign, campaign, campaigns) {
        orders -= launch(mind, campaign, orders);
        if (orders == 0)
            return;
    }
}
