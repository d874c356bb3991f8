#include "empire/report/facts.h"

#include "base/array.h"
#include "empire/forecast/opposition.h"
#include "empire/model/formulas.h"

const View *view_of(const ReportWriter *writer)
{
    return writer->view;
}

bool is_short(const ReportWriter *writer)
{
    return writer->printer != &html_printer && !writer->context->full;
}

Side domain_side(const View *view, DomainId domain)
{
    if (domain == view->self)
        return SIDE_OWN;
    if (domain == NONE)
        return SIDE_INDEPENDENT;
    const Contact *contact = view_contact(view, domain);
    if (!contact)
        return SIDE_NEUTRAL;
    if (contact->at_war)
        return SIDE_ENEMY;
    return contact->ally || contact->vassal || contact->suzerain ? SIDE_FRIEND : SIDE_NEUTRAL;
}

Side star_side(const View *view, const KnownStar *star)
{
    return star->surveyed == NEVER ? SIDE_UNKNOWN : domain_side(view, star->owner);
}

bool is_own(const View *view, const KnownStar *star)
{
    return star->owner == view->self;
}

bool has_enemy(const View *view, const KnownStar *star)
{
    EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count)
        if (is_recent(view, sighting->seen) && domain_side(view, sighting->owner) == SIDE_ENEMY)
            return true;
    return false;
}

const KnownStar *last_visited_abroad(const View *view, const KnownConstellation *constellation)
{
    const KnownStar *last = NULL;
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (!is_own(view, star) && star->surveyed > (last ? last->surveyed : NEVER))
            last = star;
    return last;
}

bool takes_orders(const View *view)
{
    return view->victory == VICTORY_NONE && !view->domains[view->self].rank.out;
}

int32_t stars_to_control(const KnownConstellation *constellation)
{
    return constellation->size / 2 + 1 - constellation->owned;
}

int64_t constellation_production(const View *view, const KnownConstellation *constellation)
{
    int64_t production = 0;
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (is_own(view, star))
            production += production_capacity(view->rules, &star->works);
    return production;
}

Ships squadron_ships(const KnownConstellation *constellation)
{
    Ships ships = {0};
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment)
            ships_add(&ships, &star->detachment->ships);
    return ships;
}

Ships all_ships(const View *view)
{
    Ships ships = {0};
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count)
        ships_add(&ships, &detachment->ships);
    return ships;
}

int64_t own_attack(const View *view, const Ships *ships)
{
    return scale_down(ships_attack(view->rules, ships), view->treasury.research[FIELD_SHIPS],
                      PERCENT);
}

int32_t coronation_turn(const View *view, const Rank *rank)
{
    if (rank->imperial_since == NEVER || view->victory != VICTORY_NONE)
        return NEVER;
    return rank->imperial_since + (rank->title_with_vassals == TITLE_KING_EMPEROR
                                       ? view->rules->victory.king_emperor_turns
                                       : view->rules->victory.prince_emperor_turns);
}

static int by_fleet_number(const void *one, const void *other)
{
    const KnownSector *const *first = one;
    const KnownSector *const *second = other;
    return COMPARE((*first)->fleet->number, (*second)->fleet->number);
}

GPtrArray *fleets_in_order(const View *view)
{
    GPtrArray *sectors = g_ptr_array_new();
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet)
            g_ptr_array_add(sectors, (void *)sector);
    g_ptr_array_sort(sectors, by_fleet_number);
    return sectors;
}

static int by_squadron_number(const void *one, const void *other)
{
    const KnownConstellation *const *first = one;
    const KnownConstellation *const *second = other;
    return COMPARE((*first)->squadron->number, (*second)->squadron->number);
}

GPtrArray *squadrons_in_order(const KnownSector *sector)
{
    GPtrArray *squadrons = g_ptr_array_new();
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count)
        if (constellation->squadron)
            g_ptr_array_add(squadrons, (void *)constellation);
    g_ptr_array_sort(squadrons, by_squadron_number);
    return squadrons;
}
