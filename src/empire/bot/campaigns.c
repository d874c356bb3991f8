/* Squadron attacks. One order takes a whole constellation, so they carry most of an expansion. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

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

/* A campaign picks its own way, so it must be a match for the hardest star; but with half the
 * usual margin in orbit, as few of the stars that it visits will be that one. */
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
        worth += site_worth(site);
    }
    campaign.need.attack = divide_up(campaign.need.attack, 2);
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

static Strength force_against(const Mind *mind, const Region *source, const Region *goal)
{
    Strength force = {0, 0};
    const Site *entry = find_entry(source, goal);
    EACH_IN (const Site, site, source->sites, entry ? source->site_count : 0) {
        if (site_can_sail(mind, site, MISSION_CONQUER, entry->star->at))
            force = strength_sum(force, site->strength);
    }
    return force;
}

static bool launch(Mind *mind, const Campaign *campaign)
{
    Region *goal = campaign->goal;
    Region *source = NULL;
    Strength best = {0, 0};
    EACH_IN (const Link, link, goal->links, goal->link_count) {
        if (link->region->strength.attack <= best.attack ||
            !strength_covers(link->region->strength, campaign->need) || !can_attack(link->region))
            continue;
        Strength force = force_against(mind, link->region, goal);
        if (force.attack > best.attack && strength_covers(force, campaign->need)) {
            source = link->region;
            best = force;
        }
    }
    if (!source || !mind_order(mind, &(Order){.kind = ORDER_SQUADRON_ATTACK,
                                              .constellation = source->constellation->id,
                                              .destination = goal->constellation->id,
                                              .percent = PERCENT}))
        return false;
    source->ordered = true;
    goal->campaigning = true;
    return true;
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
        if (launch(mind, campaign) && --orders == 0)
            return;
    }
}
