/* Who holds what. Detectors do not show owners, so much of it is guessed from spies and titles. */
#include "base/dice.h"
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    FRESH_TURNS = 5,     /* for which a survey is trusted over any guess */
    RECENT_TURNS = 6,    /* over which gains and losses are counted */
    STARS_PER_TURN = 20, /* that add one to those, since a large domain falls slowly */
    TELLING_STARS = 2,   /* without defences, that suggest a conquest */
    MAX_LEAD = 1000,     /* in percent, of another's efficiency: it keeps sums from overflowing */
};

/* A third of the way to the next title. */
static int32_t size_by_title(const Rules *rules, Title title)
{
    if (title == TITLE_NONE)
        return 1;
    const int32_t *needed = &rules->titles[title - TITLE_BARON];
    return title == TITLE_EMPEROR ? needed[0] : needed[0] + (needed[1] - needed[0]) / 3;
}

/* Until a battle shows otherwise, his ships are taken to be as good as the domain's. */
static int32_t efficiency_of(const View *view, const Contact *contact)
{
    int32_t shown = contact->past->ship_efficiency;
    int32_t own = MAX(view->treasury.research[FIELD_SHIPS], 1);
    return shown ? MIN(shown * PERCENT / own, MAX_LEAD) : PERCENT;
}

/* Keyed by the home star's name, which differs from game to game and from player to player. Its id
 * would not do: that depends on stars that the player cannot know. */
uint32_t lot_toward(const View *view, DomainId domain)
{
    static const Seed no_secret = {{0}};
    Dice dice = dice_for(&no_secret, 0, domain, g_str_hash(view_star(view, view->home)->name));
    return (uint32_t)dice_bits(&dice);
}

static void meet_neighbours(const Mind *mind)
{
    const View *view = mind->view;
    for (int32_t i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        Rank rank = view->domains[contact->domain].rank;
        mind->neighbours[i] = (Neighbour){.contact = contact,
                                          .rank = rank,
                                          .enemy = contact->at_war,
                                          .lot = lot_toward(view, contact->domain),
                                          .efficiency = efficiency_of(view, contact),
                                          .size = size_by_title(view->rules, rank.title)};
    }
}

/* Notes the sizes that spies found, and returns their reports of control, by constellation name. */
static GHashTable *hear_spies(const Mind *mind)
{
    GHashTable *reports = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_IN (const Event, event, mind->view->events, mind->view->event_count) {
        if (event->kind == EVENT_SPIED_CONTROL && event->text)
            g_hash_table_insert(reports, (void *)event->text, (void *)event);
        Neighbour *neighbour =
            event->kind == EVENT_SPIED_EXTENT ? mind_neighbour(mind, event->other) : NULL;
        if (neighbour)
            neighbour->size = (int32_t)CLAMP(event->extra, 0, MAX_STARS);
    }
    return reports;
}

static int32_t might_of(const Rules *rules, const Neighbour *neighbour)
{
    Title title = title_rank(neighbour->rank.title_with_vassals);
    return MAX(neighbour->size, title == neighbour->rank.title ? 0 : size_by_title(rules, title));
}

static DomainId last_foreigner_in(const View *view, const Region *region)
{
    const KnownStar *latest = NULL;
    EACH_IN (const Site, site, region->sites, region->site_count) {
        const KnownStar *star = site->star;
        if (star->owner != NONE && star->owner != view->self &&
            (!latest || star->surveyed > latest->surveyed))
            latest = star;
    }
    return latest ? latest->owner : NONE;
}

/* Most independent stars have defences, and a conquest leaves none. So a constellation with neither
 * defences nor any survey is taken to be the nearest foreigner's. */
static DomainId likely_owner(const View *view, const Region *region)
{
    DomainId owner = last_foreigner_in(view, region);
    if (owner != NONE || region->site_count < TELLING_STARS)
        return owner;
    EACH_IN (const Site, site, region->sites, region->site_count) {
        if (site->star->works.defense > 0 || site->star->surveyed != NEVER)
            return NONE;
    }
    int64_t nearest = INT64_MAX;
    EACH_IN (const Link, link, region->links, region->link_count) {
        DomainId foreigner =
            link->distance < nearest ? last_foreigner_in(view, link->region) : NONE;
        if (foreigner != NONE) {
            owner = foreigner;
            nearest = link->distance;
        }
    }
    return owner;
}

static void guess_owners(const View *view, const Region *region, DomainId likely)
{
    EACH_IN (Site, site, region->sites, region->site_count) {
        const KnownStar *star = site->star;
        site->sure = star->surveyed != NEVER && view->turn - star->surveyed <= FRESH_TURNS;
        site->owner = site->sure ? star->owner : likely;
    }
}

static void measure_borders(Mind *mind)
{
    int32_t recent = RECENT_TURNS + mind->view->stars_owned / STARS_PER_TURN;
    int32_t lost = 0;
    EACH_IN (const Site, site, mind->sites, mind->site_count) {
        if (site->owner == mind->view->self) {
            lost -= mind_recalls(mind, site->star->won, recent);
            continue;
        }
        Neighbour *owner = mind_neighbour(mind, site->owner);
        if (owner) {
            owner->border += site->region->in_reach;
            lost += mind_recalls(mind, site->star->lost, recent);
        } else {
            mind->free_stars += site->region->in_reach;
        }
    }
    mind->losses = lost * PERCENT / MAX(mind->view->stars_owned + lost, 1);
}

void mind_inquire(Mind *mind)
{
    meet_neighbours(mind);
    g_autoptr(GHashTable) reports = hear_spies(mind);
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count)
        neighbour->might = might_of(mind->view->rules, neighbour);
    EACH_IN (const Region, region, mind->regions, mind->region_count) {
        const Event *report = g_hash_table_lookup(reports, region->constellation->name);
        guess_owners(mind->view, region, report ? report->other : likely_owner(mind->view, region));
    }
    measure_borders(mind);
    weigh_navies(mind);
}
