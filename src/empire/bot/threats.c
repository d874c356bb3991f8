/* Where rivals' ships are likely to be. Detectors show none, so the last sight of a star gives way,
 * as it ages, to what its owner's stars usually hold. */
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"

enum {
    MEMORY_TURNS = 9,  /* after which a sight of ships tells nothing */
    GUESS_WEIGHT = 5,  /* samples that a guess from its own navy counts for */
    GUESS_SHARE = 60,  /* that guess, in percent of the domain's own mean */
    SURROUNDINGS = 12, /* the distance that takes in the eight constellations around one */
};

/* The percentage of a rival's ships that one of his orders is expected to bring. */
enum {
    DETACHMENT_BLOW = 70, /* of those at a star */
    SQUADRON_BLOW = 35,   /* of those in a constellation */
};

/* What one star held of a neighbour's ships. */
typedef struct {
    Neighbour *neighbour;
    int64_t attack;
} Sample;

static void add_sample(GArray *samples, Neighbour *neighbour, int64_t attack)
{
    g_array_append_vals(samples, &(Sample){neighbour, attack}, 1);
}

static int compare_samples(const void *one, const void *other)
{
    const Sample *a = one;
    const Sample *b = other;
    return a->neighbour != b->neighbour ? COMPARE(a->neighbour, b->neighbour)
                                        : COMPARE(a->attack, b->attack);
}

static void sample_star(const Mind *mind, const KnownStar *star, GArray *samples)
{
    Neighbour *owner = mind_neighbour(mind, star->owner);
    if (owner && star->sighted_count == 0 && mind_recalls(mind, star->surveyed, MEMORY_TURNS))
        add_sample(samples, owner, 0);
    EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
        Neighbour *neighbour = mind_neighbour(mind, sighting->owner);
        if (!neighbour)
            continue;
        int64_t attack = neighbour_attack(mind, neighbour, &sighting->ships);
        if (star->owner == mind->view->self)
            neighbour->intruders += attack;
        /* Spies report only the strongest, which are no fair sample. */
        if (sighting->source != SEEN_BY_SPIES && mind_recalls(mind, sighting->seen, MEMORY_TURNS))
            add_sample(samples, neighbour, attack);
    }
}

void weigh_navies(Mind *mind)
{
    const View *view = mind->view;
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count)
        mind->garrison += strength_of(view->rules, &detachment->ships).attack;
    mind->garrison /= MAX(view->stars_owned, 1);

    g_autoptr(GArray) samples = ARRAY_OF(Sample);
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        sample_star(mind, star, samples);
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        for (int i = 0; i < GUESS_WEIGHT; i++)
            add_sample(samples, neighbour,
                       mind->garrison * GUESS_SHARE / PERCENT * neighbour->efficiency / PERCENT);
    }
    /* The median: a mean would follow the few great fleets, which most stars do not hold. */
    g_array_sort(samples, compare_samples);
    const Sample *sorted = ITEMS(Sample, samples);
    for (guint first = 0, end = 0; first < samples->len; first = end) {
        while (end < samples->len && sorted[end].neighbour == sorted[first].neighbour)
            end++;
        sorted[first].neighbour->garrison = sorted[first + (end - first) / 2].attack;
    }
}

static const Neighbour *rival_named(const Mind *mind, DomainId domain)
{
    const Neighbour *neighbour = mind_neighbour(mind, domain);
    return neighbour && neighbour_is_rival(mind, neighbour) ? neighbour : NULL;
}

/* The percentage that a sight of that turn still counts for. */
static int32_t freshness(const Mind *mind, int32_t turn)
{
    return turn == NEVER
               ? 0
               : MAX(MEMORY_TURNS - (mind->view->turn - turn), 0) * PERCENT / MEMORY_TURNS;
}

static void expect_ships(const Mind *mind, Site *site)
{
    const KnownStar *star = site->star;
    int32_t last_sight = star->surveyed;
    EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
        const Neighbour *rival = rival_named(mind, sighting->owner);
        if (rival)
            site->hostile += neighbour_attack(mind, rival, &sighting->ships) *
                             freshness(mind, sighting->seen) / PERCENT;
        last_sight = MAX(last_sight, sighting->seen);
    }
    const Neighbour *owner = rival_named(mind, site->owner);
    if (owner)
        site->hostile += owner->garrison * (PERCENT - freshness(mind, last_sight)) / PERCENT;
    site->region->hostile += site->hostile;
    site->region->contested |= owner || site->hostile > 0;
}

static int64_t blow_from(const Region *region)
{
    int64_t blow = region->hostile * SQUADRON_BLOW / PERCENT;
    EACH_IN (const Site, site, region->sites, region->contested ? region->site_count : 0)
        blow = MAX(blow, site->hostile * DETACHMENT_BLOW / PERCENT);
    return blow;
}

static void look_around(Region *region)
{
    int32_t owned = 0;
    int32_t stars = 0;
    int64_t own = 1;
    int64_t hostile = 0;
    EACH_IN (const Link, link, region->links, region->link_count) {
        const Region *near = link->region;
        if (link->distance > (int64_t)SURROUNDINGS * SURROUNDINGS)
            continue;
        owned += near->constellation->owned;
        stars += near->constellation->size;
        own += near->strength.attack;
        hostile += near->hostile;
        region->exposed |= near->contested;
        region->blow = MAX(region->blow, blow_from(near));
    }
    region->hold = owned * PERCENT / MAX(stars, 1);
    region->balance = (int32_t)(own * PERCENT / (own + hostile));
}

/* Ships that face a rival's over one of the domain's stars stay, or the star would fall. */
static void set_guards(Region *region)
{
    EACH_IN (Site, site, region->sites, region->site_count) {
        site->guard = site->stance == STANCE_OWN ? MIN(site->hostile, site->strength.attack) : 0;
        region->guard += site->guard;
    }
}

void assess_threats(Mind *mind)
{
    EACH_IN (Site, site, mind->sites, mind->site_count)
        expect_ships(mind, site);
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (!region->in_reach)
            continue;
        look_around(region);
        set_guards(region);
    }
}
