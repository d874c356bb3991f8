#include "empire/forecast/forecast_world.h"

#include "base/array.h"
#include "empire/forecast/opposition.h"
#include "empire/model/grid.h"
#include "empire/turn/turn.h"

/* From the view's ids to the world's. NONE stays NONE. */
static SectorId sector_id(const ForecastWorld *model, SectorId id)
{
    const KnownSector *sector = view_sector(model->view, id);
    return sector ? (SectorId)(sector - model->view->sectors) : NONE;
}

static ConstellationId constellation_id(const ForecastWorld *model, ConstellationId id)
{
    const KnownConstellation *group = view_constellation(model->view, id);
    return group ? (ConstellationId)(group - model->view->constellations) : NONE;
}

static StarId star_id(const ForecastWorld *model, StarId id)
{
    const KnownStar *star = view_star(model->view, id);
    if (!star)
        return NONE;
    const KnownConstellation *group = star->constellation;
    return model->world->constellations[group - model->view->constellations].first +
           (StarId)(star - group->stars);
}

static void imagine_star(ForecastWorld *model, StarId id, const KnownStar *known)
{
    Star *star = &model->world->stars[id];
    star->letter = known->letter;
    star->at = known->at;
    star->owner = known->owner;
    star->works = known->works;
    if (star->works.efficiency.defense == 0)
        star->works.efficiency = (Efficiency){BASE_EFFICIENCY, BASE_EFFICIENCY, BASE_EFFICIENCY};
    model->known[id] = known;
    Sighting sighting = {.star = id, .surveyed = NEVER, .owner = NONE};
    g_array_append_val(model->world->domains[model->view->self].chart, sighting);
}

/* Its uncharted stars are there only to count against a majority, so they can be anywhere. */
static void imagine_constellation(ForecastWorld *model, ConstellationId id, StarId first)
{
    const KnownConstellation *known = &model->view->constellations[id];
    World *world = model->world;
    SectorId sector = (SectorId)(known->sector - model->view->sectors);
    world->constellations[id] = (Constellation){known->name, sector, first, known->size};
    for (int32_t i = 0; i < known->size; i++) {
        world->stars[first + i].constellation = id;
        world->stars[first + i].at = known->stars->at;
        if (i < known->star_count)
            imagine_star(model, first + i, &known->stars[i]);
    }
}

static void imagine_galaxy(ForecastWorld *model)
{
    const View *view = model->view;
    World *world = model->world;
    int32_t star_count = 0;
    EACH_IN (const KnownConstellation, group, view->constellations, view->constellation_count)
        star_count += group->size;
    world_lay_out(world, view->sector_count, view->constellation_count, star_count);
    model->known = g_new0(const KnownStar *, (gsize)star_count);

    for (SectorId id = 0; id < view->sector_count; id++) {
        const KnownSector *known = &view->sectors[id];
        ConstellationId first = (ConstellationId)(known->constellations - view->constellations);
        world->sectors[id] = (Sector){known->name, first, known->constellation_count};
    }
    StarId first = 0;
    for (ConstellationId id = 0; id < view->constellation_count; id++) {
        imagine_constellation(model, id, first);
        first += view->constellations[id].size;
    }
    world->grid = grid_new(world->stars, world->star_count);
}

static void imagine_units(const ForecastWorld *model, Domain *self)
{
    const View *view = model->view;
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count) {
        if (!sector->fleet)
            continue;
        Fleet fleet = *sector->fleet;
        fleet.sector = sector_id(model, sector->id);
        g_array_append_val(self->fleets, fleet);
    }
    EACH_IN (const KnownConstellation, group, view->constellations, view->constellation_count) {
        if (!group->squadron)
            continue;
        Squadron squadron = *group->squadron;
        squadron.constellation = constellation_id(model, group->id);
        squadron.standing_target = constellation_id(model, squadron.standing_target);
        g_array_append_val(self->squadrons, squadron);
    }
}

static void imagine_contact(World *world, DomainId self, const Contact *contact)
{
    Domain *us = &world->domains[self];
    Domain *them = &world->domains[contact->domain];
    Relation ours = {contact->domain,
                     contact->at_war,
                     contact->we_offer_peace,
                     contact->we_offer_alliance,
                     NEVER,
                     NONE};
    Relation theirs = {
        self, contact->at_war, contact->they_offer_peace, contact->they_offer_alliance, NEVER,
        NONE};
    g_array_append_val(us->relations, ours);
    g_array_append_val(them->relations, theirs);
    if (contact->vassal)
        them->suzerain = self;
    if (contact->ally) {
        /* Contacts come by rising id, so the first ally and the player settle the name. */
        if (us->alliance == NONE)
            us->alliance = MIN(self, contact->domain);
        them->alliance = us->alliance;
    }
}

static void imagine_domains(const ForecastWorld *model)
{
    const View *view = model->view;
    World *world = model->world;
    StarId home = star_id(model, view->home);
    for (DomainId id = 0; id < world->domain_count; id++) {
        model->seats[id] = (Seat){view->domains[id].id, view->domains[id].name, view->language};
        world->domains[id].home = home;
        world->domains[id].treasury.research[FIELD_SHIPS] = rating_of(view, id).percent;
        world->domains[id].rank = view->domains[id].rank;
        world->domains[id].rank.out |= id != view->self && !view_contact(view, id);
    }
    Domain *self = &world->domains[view->self];
    self->treasury = view->treasury;
    self->suzerain = view->suzerain;
    imagine_units(model, self);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        imagine_contact(world, view->self, contact);
}

static void imagine_detachments(const ForecastWorld *model, ForeignShips foreign)
{
    const View *view = model->view;
    GArray *all = model->world->detachments;
    EACH_IN (const Detachment, own, view->detachments, view->detachment_count) {
        Detachment unit = *own;
        unit.star = star_id(model, own->star);
        unit.origin = star_id(model, own->origin);
        g_array_append_val(all, unit);
    }
    if (foreign == WITHOUT_FOREIGN_SHIPS)
        return;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        EACH_IN (const ShipSighting, seen, star->sighted, star->sighted_count) {
            Detachment unit = {.owner = seen->owner,
                               .star = star_id(model, star->id),
                               .origin = NONE,
                               .ships = seen->ships};
            g_array_append_val(all, unit);
        }
    }
}

static Orders *imagine_orders(const ForecastWorld *model, const Orders *given)
{
    Orders *orders = orders_new();
    if (given)
        g_array_append_vals(orders->items, given->items->data, given->items->len);
    EACH (Order, order, orders->items) {
        order->sector = sector_id(model, order->sector);
        order->constellation = constellation_id(model, order->constellation);
        order->destination = constellation_id(model, order->destination);
        order->star = star_id(model, order->star);
        order->target = star_id(model, order->target);
    }
    return orders;
}

ForecastWorld *forecast_world_play(const View *view, const Orders *orders, ForeignShips foreign)
{
    ForecastWorld *model = g_new(ForecastWorld, 1);
    *model = (ForecastWorld){.view = view, .seats = g_new(Seat, (gsize)view->domain_count)};
    model->setup = (Setup){"", {{0}}, model->seats, view->domain_count};
    model->world = world_new(&model->setup, view->rules);
    model->world->turn = view->turn;
    model->world->rules.stability.revolt_below = 0;
    imagine_galaxy(model);
    imagine_domains(model);
    imagine_detachments(model, foreign);

    g_autoptr(Orders) own = imagine_orders(model, orders);
    g_autofree const Orders **all = g_new0(const Orders *, (gsize)view->domain_count);
    all[view->self] = own;
    turn_run(model->world, all);
    return model;
}

void forecast_world_free(ForecastWorld *model)
{
    world_free(model->world);
    g_free(model->seats);
    g_free((void *)model->known);
    g_free(model);
}
