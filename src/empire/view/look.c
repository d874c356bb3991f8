#include "empire/view/look.h"

#include <string.h>

#include "base/array.h"
#include "empire/model/index.h"

/* A view and the arrays that it owns. The rest of it is borrowed from the world. */
typedef struct {
    View view;
    KnownSector *sectors;
    KnownConstellation *constellations;
    KnownStar *stars;
    ShipSighting *sighted;
    Contact *contacts;
    int32_t *contact_ranks;
    Event *events; /* only in a turn of first contacts */
    char *names;
} Storage;

/* Copies a domain's chart into its view. Both rise by star, and so by constellation and sector. */
typedef struct {
    const World *world;
    const Domain *domain;
    Storage *storage;
    ShipSighting *next_sighted;
    char *next_name;
} Surveyor;

/* Sizes the arrays in one pass over the chart, so that none has to grow. */
static void allocate(Storage *storage, const World *world, const Domain *domain)
{
    size_t sectors = 0, constellations = 0, ships = 0, name_bytes = 0, name_size = 0;
    const Constellation *last = NULL;
    EACH (const Sighting, sighting, domain->chart) {
        const Constellation *constellation =
            &world->constellations[world->stars[sighting->star].constellation];
        if (constellation != last) {
            if (!last || last->sector != constellation->sector)
                sectors++;
            constellations++;
            name_size = strlen(constellation->name) + sizeof " a";
            last = constellation;
        }
        name_bytes += name_size;
        int32_t in_orbit = 0;
        if (sighting->sight == SIGHT_PRESENT)
            world_detachments_at(world, sighting->star, &in_orbit);
        ships += (size_t)in_orbit;
    }
    storage->sectors = g_new(KnownSector, sectors);
    storage->constellations = g_new(KnownConstellation, constellations);
    storage->stars = g_new(KnownStar, domain->chart->len);
    storage->sighted = g_new(ShipSighting, ships);
    storage->contacts = g_new(Contact, domain->relations->len);
    storage->contact_ranks = g_new0(int32_t, (size_t)world->domain_count);
    storage->names = g_malloc(name_bytes);
}

/* These two return the record being filled, or open the next one. */
static KnownSector *sector_for(Surveyor *surveyor, SectorId id)
{
    Storage *storage = surveyor->storage;
    View *view = &storage->view;
    if (view->sector_count == 0 || storage->sectors[view->sector_count - 1].id != id)
        storage->sectors[view->sector_count++] = (KnownSector){
            .id = id,
            .name = surveyor->world->sectors[id].name,
            .constellations = &storage->constellations[view->constellation_count],
            .fleet = domain_fleet(surveyor->domain, id),
        };
    return &storage->sectors[view->sector_count - 1];
}

static KnownConstellation *constellation_for(Surveyor *surveyor, ConstellationId id)
{
    Storage *storage = surveyor->storage;
    View *view = &storage->view;
    if (view->constellation_count == 0 ||
        storage->constellations[view->constellation_count - 1].id != id) {
        const Constellation *constellation = &surveyor->world->constellations[id];
        KnownSector *sector = sector_for(surveyor, constellation->sector);
        sector->constellation_count++;
        storage->constellations[view->constellation_count++] = (KnownConstellation){
            .id = id,
            .name = constellation->name,
            .sector = sector,
            .size = constellation->count,
            .stars = &storage->stars[view->star_count],
            .squadron = domain_squadron(surveyor->domain, id),
        };
    }
    return &storage->constellations[view->constellation_count - 1];
}

static const char *name_star(Surveyor *surveyor, const char *constellation, int32_t letter)
{
    char *name = surveyor->next_name;
    char *end = g_stpcpy(name, constellation);
    *end++ = ' ';
    *end++ = (char)('a' + letter);
    *end++ = '\0';
    surveyor->next_name = end;
    return name;
}

static void recall(KnownStar *known, const Star *star, const Sighting *sighting)
{
    known->works.industry_level = star->works.industry_level;
    known->works.environment_level = star->works.environment_level;
    known->works.defense = sighting->defense;
    if (sighting->surveyed == NEVER)
        return;
    known->owner = sighting->owner;
    known->works.industry = sighting->industry;
    known->works.environment = sighting->environment;
    known->works.population = sighting->population;
    known->works.stability = sighting->stability;
}

/* Of others' ships, the orders and the fatigue stay secret. */
static void observe(Surveyor *surveyor, KnownStar *known, const Star *star)
{
    known->owner = star->owner;
    known->works = star->works;
    int32_t count = 0;
    const Detachment *in_orbit = world_detachments_at(surveyor->world, known->id, &count);
    EACH_IN (const Detachment, detachment, in_orbit, count) {
        if (detachment->owner == surveyor->storage->view.self) {
            known->detachment = detachment;
            continue;
        }
        if (known->sighted_count++ == 0)
            known->sighted = surveyor->next_sighted;
        *surveyor->next_sighted++ =
            (ShipSighting){known->id, detachment->owner, surveyor->world->turn, SEEN_BY_PRESENCE,
                           detachment->ships};
    }
}

static void add_star(Surveyor *surveyor, const Sighting *sighting)
{
    View *view = &surveyor->storage->view;
    const Star *star = &surveyor->world->stars[sighting->star];
    Point home = surveyor->world->stars[view->home].at;
    KnownConstellation *constellation = constellation_for(surveyor, star->constellation);
    KnownStar *known = &surveyor->storage->stars[view->star_count++];
    *known = (KnownStar){
        .id = sighting->star,
        .name = name_star(surveyor, constellation->name, star->letter),
        .letter = star->letter,
        .constellation = constellation,
        .at = {star->at.x - home.x, star->at.y - home.y},
        .seen = sighting->seen,
        .surveyed = sighting->surveyed,
        .owner = NONE,
        .won = NEVER,
        .lost = NEVER,
    };
    if (sighting->sight == SIGHT_PRESENT)
        observe(surveyor, known, star);
    else
        recall(known, star, sighting);

    /* A star that was his when he last saw it is not taken for one that he owns. */
    if (known->owner == view->self && sighting->sight != SIGHT_PRESENT)
        known->owner = NONE;
    constellation->star_count++;
    if (known->owner == view->self)
        constellation->owned++;
}

static KnownStar *stored_star(Storage *storage, StarId star)
{
    return array_find(storage->stars, (size_t)storage->view.star_count, sizeof(KnownStar), star);
}

static void add_memories(Storage *storage, const Domain *domain)
{
    EACH (const ShipSighting, sighting, domain->ship_sightings) {
        KnownStar *known = stored_star(storage, sighting->star);
        if (known->sighted_count++ == 0)
            known->sighted = sighting;
    }
    EACH (const Tenure, tenure, domain->tenures) {
        KnownStar *known = stored_star(storage, tenure->star);
        known->won = tenure->won;
        known->lost = tenure->lost;
    }
}

static Contact contact_of(const World *world, DomainId self, const Relation *ours)
{
    const Domain *domain = &world->domains[self];
    const Domain *other = &world->domains[ours->other];
    const Relation *theirs =
        world->index->holdings[ours->other].makes_offers ? domain_relation(other, self) : NULL;
    return (Contact){
        .domain = ours->other,
        .at_war = ours->at_war,
        .ally = domain->alliance != NONE && domain->alliance == other->alliance,
        .vassal = other->suzerain == self,
        .suzerain = domain->suzerain == ours->other,
        .we_offer_peace = ours->offers_peace,
        .they_offer_peace = theirs && theirs->offers_peace,
        .we_offer_alliance = ours->offers_alliance,
        .they_offer_alliance = theirs && theirs->offers_alliance,
        .past = domain_dealings(domain, ours->other),
    };
}

/* A thousand domains at one star would otherwise store a million events. */
static void add_first_contacts(Storage *storage, const Domain *domain)
{
    View *view = &storage->view;
    int32_t count = 0;
    EACH (const Relation, relation, domain->relations)
        count += relation->met == view->turn;
    storage->events = NULL;
    if (count == 0)
        return;
    Event *next = storage->events = g_new(Event, (size_t)(count + view->event_count));
    EACH (const Relation, relation, domain->relations)
        if (relation->met == view->turn)
            *next++ =
                (Event){view->self, EVENT_CONTACT, relation->other, relation->met_at, .line = 0};
    EACH_IN (const Event, event, view->events, view->event_count)
        *next++ = *event;
    view->events = storage->events;
    view->event_count += count;
}

/* All but the chart and the contacts, whose arrays are still to fill. */
static View outline(const World *world, DomainId self, const Storage *storage)
{
    const Domain *domain = &world->domains[self];
    const Holdings *holdings = &world->index->holdings[self];
    return (View){
        .rules = &world->rules,
        .turn = world->turn,
        .victory = world->victory,
        .winner = world->winner,
        .self = self,
        .language = world->setup->seats[self].language,
        .home = domain->home,
        .treasury = domain->treasury,
        .suzerain = domain->suzerain,
        .stars_owned = holdings->star_count,
        .constellations_controlled = holdings->constellations,
        .constellations_with_vassals = holdings->constellations_with_vassals,
        .domains = world->index->domains,
        .domain_count = world->domain_count,
        .contacts = storage->contacts,
        .contact_ranks = storage->contact_ranks,
        .sectors = storage->sectors,
        .constellations = storage->constellations,
        .stars = storage->stars,
        .detachments = holdings->detachments,
        .detachment_count = holdings->detachment_count,
        .events = holdings->events,
        .event_count = holdings->event_count,
        .news = world->index->news,
        .news_count = world->index->news_count,
        .battles = holdings->battles,
        .battle_count = holdings->battle_count,
    };
}

View *view_new(const World *world, DomainId domain)
{
    g_assert(world_has_whole(world, domain));
    const Domain *own = &world->domains[domain];
    Storage *storage = g_new(Storage, 1);
    allocate(storage, world, own);
    storage->view = outline(world, domain, storage);

    Surveyor surveyor = {world, own, storage, storage->sighted, storage->names};
    EACH (const Sighting, sighting, own->chart)
        add_star(&surveyor, sighting);
    add_memories(storage, own);
    EACH (const Relation, relation, own->relations) {
        storage->contacts[storage->view.contact_count++] = contact_of(world, domain, relation);
        storage->contact_ranks[relation->other] = storage->view.contact_count;
    }
    add_first_contacts(storage, own);
    return &storage->view;
}

void view_free(View *view)
{
    Storage *storage = (Storage *)view;
    if (!storage)
        return;
    g_free(storage->sectors);
    g_free(storage->constellations);
    g_free(storage->stars);
    g_free(storage->sighted);
    g_free(storage->contacts);
    g_free(storage->contact_ranks);
    g_free(storage->events);
    g_free(storage->names);
    g_free(storage);
}
