#include "empire/turn/context.h"

#include "empire/model/grid.h"

void turn_tell(Turn *turn, const Event *event)
{
    g_array_append_vals(turn->world->events, event, 1);
}

void turn_notify(Turn *turn, DomainId domain, EventKind kind, StarId star, DomainId other)
{
    TELL(turn, domain, kind, star, other, .line = 0);
}

void turn_fail(Turn *turn, DomainId domain, int32_t line, Setback why, StarId star, DomainId other)
{
    TELL(turn, domain, EVENT_ORDER_FAILED, star, other, .line = line, .amount = why);
}

void turn_obey(Turn *turn, OrderKind kind, Obey *obey)
{
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        if (!turn->orders[domain])
            continue;
        EACH (const Order, order, turn->orders[domain]->items)
            if (order->kind == kind)
                obey(turn, domain, order);
    }
}

/* The FNV-1a hash of its name. */
int64_t turn_star_place(const Turn *turn, StarId id)
{
    const uint64_t prime = UINT64_C(0x100000001b3);
    const Star *star = &turn->world->stars[id];
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const char *at = turn->world->constellations[star->constellation].name; *at; at++)
        hash = (hash ^ (uint8_t)*at) * prime;
    return (int64_t)((hash ^ (uint64_t)star->letter) * prime);
}

int64_t turn_domain_place(const Turn *turn, DomainId domain)
{
    return turn_star_place(turn, turn->world->domains[domain].home);
}

int64_t place_pair(int64_t first, int64_t second)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    return (int64_t)(((uint64_t)first + 1) * golden_ratio + (uint64_t)second);
}

Dice turn_dice(const Turn *turn, int64_t place)
{
    return dice_for(&turn->world->setup->seed, turn->world->turn, turn->step, place);
}

uint64_t lot_of(Dice dice, int64_t place)
{
    dice.rolls = (uint64_t)place;
    return dice_bits(&dice);
}

Contest contest_at(const Turn *turn, int64_t place)
{
    return (Contest){.turn = turn, .place = place, .winner = NONE};
}

static bool wins_tie(const Contest *contest, StarId star)
{
    const Turn *turn = contest->turn;
    Dice dice = turn_dice(turn, contest->place);
    return lot_of(dice, turn_star_place(turn, star)) >
           lot_of(dice, turn_star_place(turn, contest->winner_star));
}

/* `star` is the one whose name draws the entrant's lot. */
static void enter(Contest *contest, int32_t entrant, StarId star, Wide score)
{
    bool leads = contest->winner == NONE || score > contest->score ||
                 (score == contest->score && wins_tie(contest, star));
    if (!leads)
        return;
    contest->winner = entrant;
    contest->winner_star = star;
    contest->score = score;
}

void contest_enter_star(Contest *contest, StarId star, Wide score)
{
    enter(contest, star, star, score);
}

void contest_enter_domain(Contest *contest, DomainId domain, Wide score)
{
    enter(contest, domain, contest->turn->world->domains[domain].home, score);
}

const GArray *turn_stars_within(Turn *turn, StarId around, int32_t radius)
{
    grid_within(turn->world->grid, turn->world->stars[around].at, radius, turn->nearby);
    return turn->nearby;
}

DomainId constellation_controller(const World *world, ConstellationId constellation)
{
    const Constellation *group = &world->constellations[constellation];
    const Star *stars = &world->stars[group->first];

    /* Boyer and Moore's vote: only the last leader can have a majority. */
    DomainId leader = NONE;
    int32_t lead = 0;
    EACH_IN (const Star, star, stars, group->count) {
        if (lead == 0)
            leader = star->owner;
        lead += star->owner == leader ? 1 : -1;
    }
    int32_t owned = 0;
    EACH_IN (const Star, star, stars, group->count)
        owned += star->owner == leader;
    return is_majority(owned, group->count) ? leader : NONE;
}

void turn_take_census(Turn *turn)
{
    const World *world = turn->world;
    EACH_IN (DomainTurn, domain_turn, turn->domain_turns, world->domain_count) {
        g_array_set_size(domain_turn->stars, 0);
        g_array_set_size(domain_turn->constellations, 0);
    }
    for (StarId star = 0; star < world->star_count; star++)
        if (world->stars[star].owner != NONE)
            g_array_append_val(turn->domain_turns[world->stars[star].owner].stars, star);
    for (ConstellationId group = 0; group < world->constellation_count; group++) {
        DomainId controller = constellation_controller(world, group);
        if (controller != NONE)
            g_array_append_val(turn->domain_turns[controller].constellations, group);
    }
}

bool domain_wages_war(const World *world, DomainId domain, DomainId other)
{
    const Relation *relation = domain_relation(&world->domains[domain], other);
    return relation && relation->at_war;
}

bool domains_are_hostile(const World *world, DomainId one, DomainId other)
{
    return domain_wages_war(world, one, other) || domain_wages_war(world, other, one);
}

bool domains_are_allied(const World *world, DomainId one, DomainId other)
{
    int32_t alliance = world->domains[one].alliance;
    return alliance != NONE && alliance == world->domains[other].alliance;
}

bool domains_are_lieges(const World *world, DomainId one, DomainId other)
{
    return world->domains[one].suzerain == other || world->domains[other].suzerain == one;
}

static const Fleet *fleet_at(const World *world, DomainId domain, StarId star)
{
    SectorId sector = world->constellations[world->stars[star].constellation].sector;
    return domain_fleet(&world->domains[domain], sector);
}

Posture directive_at(const World *world, DomainId domain, StarId star)
{
    const Fleet *fleet = fleet_at(world, domain, star);
    return fleet ? fleet->directive : POSTURE_STANDARD;
}

Posture mode_at(const World *world, DomainId domain, StarId star)
{
    const Squadron *squadron =
        domain_squadron(&world->domains[domain], world->stars[star].constellation);
    return squadron ? squadron->mode : POSTURE_STANDARD;
}

const Budget *planetary_budget_at(const World *world, DomainId domain, StarId star)
{
    const Fleet *fleet = fleet_at(world, domain, star);
    if (fleet && fleet->has_budget)
        return &fleet->budget;
    return &world->domains[domain].treasury.budgets[BUDGET_PLANETARY];
}

StarId first_charted_star(const World *world, DomainId domain, ConstellationId constellation)
{
    const Constellation *group = &world->constellations[constellation];
    for (StarId star = group->first; star < group->first + group->count; star++)
        if (domain_sighting(&world->domains[domain], star))
            return star;
    return NONE;
}
