/* Step 25: spies and counter-spies (§4.2.2.1, ruling 22). */
#include "empire/model/ship_sightings.h"
#include "empire/turn/steps.h"

/* A part of the espionage budget, which some contacts share by weight. */
typedef struct {
    Hundredths funds;
    int64_t weight;
} Purse;

typedef struct {
    const Detachment *unit;
    int64_t attack;
    uint64_t lot;
} SpyTarget;

/* One domain's spies, and what others' may find of it. */
typedef struct {
    Purse wars, others;
    GArray *strongest; /* SpyTarget; made on the first call of strongest_of */
} Service;

static int32_t weight_of(const Turn *turn, DomainId domain, const Relation *relation)
{
    const World *world = turn->world;
    if (world->domains[domain].rank.out || world->domains[relation->other].rank.out)
        return 0;
    if (relation->at_war)
        return turn->rules->espionage.war_weight;
    bool friendly = domains_are_allied(world, domain, relation->other) ||
                    domains_are_lieges(world, domain, relation->other);
    return friendly ? turn->rules->espionage.friend_weight : turn->rules->espionage.neutral_weight;
}

static Service service_of(const Turn *turn, DomainId domain)
{
    Service service = {0};
    EACH (const Relation, relation, turn->world->domains[domain].relations)
        (relation->at_war ? &service.wars : &service.others)->weight +=
            weight_of(turn, domain, relation);
    if (service.wars.weight + service.others.weight == 0)
        return service;
    Hundredths budget = turn->domain_turns[domain].imperial[IMPERIAL_ESPIONAGE];
    Hundredths share =
        scale_down(budget, service.wars.weight, service.wars.weight + service.others.weight);
    Hundredths need = service.wars.weight * turn->rules->espionage.portion;
    service.wars.funds = MAX(share, MIN(need, budget));
    service.others.funds = budget - service.wars.funds;
    return service;
}

static Hundredths allotted(const Turn *turn, const Service *services, DomainId domain,
                           const Relation *relation)
{
    const Purse *purse = relation->at_war ? &services[domain].wars : &services[domain].others;
    return purse->weight ? purse->funds * weight_of(turn, domain, relation) / purse->weight : 0;
}

/* In ten-thousandths of a pc. */
static Wide effort(const Turn *turn, DomainId domain, Hundredths funds)
{
    return (Wide)funds * turn->world->domains[domain].treasury.research[FIELD_ESPIONAGE];
}

static int by_falling_attack(const void *left, const void *right)
{
    const SpyTarget *one = left;
    const SpyTarget *other = right;
    return one->attack != other->attack ? COMPARE(other->attack, one->attack)
                                        : COMPARE(one->lot, other->lot);
}

static void keep_strongest(const Turn *turn, DomainId domain, GArray *quarries)
{
    Dice dice = turn_dice(turn, turn_domain_place(turn, domain));
    EACH (SpyTarget, quarry, quarries)
        quarry->lot = lot_of(dice, turn_star_place(turn, quarry->unit->star));
    g_array_sort(quarries, by_falling_attack);
    g_array_set_size(quarries, MIN(quarries->len, (guint)turn->rules->espionage.forces_shown));
}

/* Sorts every domain's detachments once, and only in a turn when some spy gets that far. */
static const GArray *strongest_of(const Turn *turn, Service *services, DomainId target)
{
    if (services[target].strongest)
        return services[target].strongest;
    EACH_IN (Service, service, services, turn->world->domain_count)
        service->strongest = ARRAY_OF(SpyTarget);
    EACH (const Force, force, turn->stationed) {
        SpyTarget quarry = {&force->unit, ships_attack(turn->rules, &force->unit.ships), 0};
        g_array_append_val(services[force->unit.owner].strongest, quarry);
    }
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        keep_strongest(turn, domain, services[domain].strongest);
    return services[target].strongest;
}

/* The spies list the target's strongest detachments, so any stronger one that is remembered
 * elsewhere is no longer there; and so is any at all, if they found fewer than they could list. */
static void forget_disproved(const Turn *turn, Domain *spy, DomainId target, const GArray *quarries)
{
    bool may_have_more = quarries->len == (guint)turn->rules->espionage.forces_shown;
    int64_t weakest = may_have_more ? ITEMS(SpyTarget, quarries)[quarries->len - 1].attack : 0;
    guint kept = 0;
    EACH (const ShipSighting, old, spy->ship_sightings)
        if (old->owner != target || ships_attack(turn->rules, &old->ships) <= weakest)
            ITEMS(ShipSighting, spy->ship_sightings)[kept++] = *old;
    g_array_set_size(spy->ship_sightings, kept);
}

static void reveal_forces(Turn *turn, DomainId spy, DomainId target, const GArray *quarries)
{
    World *world = turn->world;
    forget_disproved(turn, &world->domains[spy], target, quarries);
    EACH (const SpyTarget, quarry, quarries) {
        const Detachment *unit = quarry->unit;
        g_autofree char *name = world_star_name(world, unit->star);
        bool charted = domain_sighting(&world->domains[spy], unit->star) != NULL;
        TELL(turn, spy, EVENT_SPIED_FORCE, charted ? unit->star : NONE, target,
             .ships = unit->ships, .text = g_string_chunk_insert_const(world->texts, name));
        if (charted)
            ship_sightings_add(
                &world->domains[spy],
                &(ShipSighting){unit->star, target, world->turn, SEEN_BY_SPIES, unit->ships});
    }
}

static void spy_on(Turn *turn, Service *services, DomainId spy, DomainId target, Wide attack)
{
    const World *world = turn->world;
    const DomainTurn *domain_turn = &turn->domain_turns[target];
    const Relation *theirs = domain_relation(&world->domains[target], spy);
    Wide defense = effort(turn, target, allotted(turn, services, target, theirs));
    defense = MAX(defense, (Wide)turn->rules->espionage.minimum * PERCENT);
    if (attack <= defense) {
        turn_notify(turn, spy, EVENT_SPIES_FOILED, NONE, target);
        return;
    }
    TELL(turn, spy, EVENT_SPIED_EXTENT, NONE, target, .amount = domain_turn->stars->len,
         .extra = domain_turn->constellations->len);
    if (attack * PERCENT >= defense * turn->rules->espionage.control_ratio)
        EACH (const ConstellationId, group, domain_turn->constellations)
            TELL(turn, spy, EVENT_SPIED_CONTROL, NONE, target,
                 .text = world->constellations[*group].name);
    if (attack * PERCENT >= defense * turn->rules->espionage.forces_ratio)
        reveal_forces(turn, spy, target, strongest_of(turn, services, target));
}

static void send_spies(Turn *turn, Service *services, DomainId domain)
{
    Hundredths spent = 0;
    EACH (const Relation, relation, turn->world->domains[domain].relations) {
        Hundredths funds = allotted(turn, services, domain, relation);
        spent += funds;
        Wide attack = effort(turn, domain, funds);
        if (attack > (Wide)turn->rules->espionage.minimum * PERCENT)
            spy_on(turn, services, domain, relation->other, attack);
    }
    imperial_line_close(turn, domain, IMPERIAL_ESPIONAGE, spent);
}

void step_spy(Turn *turn)
{
    int32_t count = turn->world->domain_count;
    g_autofree Service *services = g_new0(Service, (gsize)count);
    for (DomainId domain = 0; domain < count; domain++)
        services[domain] = service_of(turn, domain);
    for (DomainId domain = 0; domain < count; domain++)
        send_spies(turn, services, domain);
    EACH_IN (Service, service, services, count)
        g_clear_pointer(&service->strongest, g_array_unref);
}
