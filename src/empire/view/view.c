#include "empire/view/view.h"

#include "base/array.h"
#include "empire/model/formulas.h"

/* Every record that is searched begins with its id. */
static const void *find(int32_t id, const void *records, int32_t count, size_t size)
{
    return array_find(records, (size_t)count, size, id);
}

const KnownStar *view_star(const View *view, StarId star)
{
    return find(star, view->stars, view->star_count, sizeof(KnownStar));
}

const KnownConstellation *view_constellation(const View *view, ConstellationId constellation)
{
    return find(constellation, view->constellations, view->constellation_count,
                sizeof(KnownConstellation));
}

const KnownSector *view_sector(const View *view, SectorId sector)
{
    return find(sector, view->sectors, view->sector_count, sizeof(KnownSector));
}

const Contact *view_contact(const View *view, DomainId domain)
{
    int32_t rank = domain >= 0 && domain < view->domain_count ? view->contact_ranks[domain] : 0;
    return rank > 0 ? &view->contacts[rank - 1] : NULL;
}

int32_t view_speed(const View *view)
{
    return speed_of(view->rules, view->treasury.research);
}

int32_t view_range(const View *view)
{
    return range_of(view->rules, view->treasury.research);
}

bool view_has_allies(const View *view)
{
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (contact->ally)
            return true;
    return false;
}

bool view_peace_binds(const View *view, const Contact *contact)
{
    return !contact->at_war && view->turn + 1 < war_allowed_from(view->rules, contact->past);
}

const Budget *view_planetary_budget(const View *view, const KnownSector *sector)
{
    if (sector->fleet && sector->fleet->has_budget)
        return &sector->fleet->budget;
    return &view->treasury.budgets[BUDGET_PLANETARY];
}

bool constellation_is_controlled(const KnownConstellation *constellation)
{
    return is_majority(constellation->owned, constellation->size);
}

const KnownStar *constellation_primary(const View *view, const KnownConstellation *constellation)
{
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->owner == view->self)
            return star;
    return NULL;
}

const KnownStar *constellation_star(const KnownConstellation *constellation, int32_t letter)
{
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->letter == letter)
            return star;
    return NULL;
}
