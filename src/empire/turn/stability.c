/* How a domain's stars judge it (§4.2.2.2, ruling 21). */
#include "empire/turn/steps.h"

bool star_has_opinion(const Turn *turn, StarId star)
{
    return !turn->conquered[star] && population_limit(turn->rules, &turn->world->stars[star].works);
}

static int32_t war_effect(const Rules *rules, const DomainTurn *domain_turn)
{
    int32_t effect = domain_turn->victories * rules->stability.victory -
                     domain_turn->defeats * rules->stability.defeat;
    return CLAMP(effect, -rules->stability.max_war_effect, rules->stability.max_war_effect);
}

/* How far some points go when the lowest stars are always served first. */
typedef struct {
    int32_t level;  /* every star is raised to this */
    int64_t raised; /* how many are then at it */
    int64_t spare;  /* the points left: under MAX_STABILITY, fewer than `raised` */
} Floor;

static Floor floor_reached(const int32_t *stars_at_level, int64_t points)
{
    Floor floor = {.raised = stars_at_level[0], .spare = points};
    while (floor.level < MAX_STABILITY && floor.spare >= floor.raised) {
        floor.spare -= floor.raised;
        floor.raised += stars_at_level[++floor.level];
    }
    return floor;
}

typedef struct {
    uint64_t lot;
    int32_t *stability;
} Ticket;

static int by_lot(const void *one, const void *other)
{
    return COMPARE(((const Ticket *)one)->lot, ((const Ticket *)other)->lot);
}

/* Returns the points that were of no use. The spare ones go by lot, one to a star. */
static int64_t raise_to(Turn *turn, DomainId domain, Floor floor)
{
    int64_t prizes = floor.level < MAX_STABILITY ? floor.spare : 0;
    Dice dice = turn_dice(turn, place_pair(turn_domain_place(turn, domain), 0));
    g_autoptr(GArray) tickets =
        g_array_sized_new(FALSE, FALSE, sizeof(Ticket), (guint)floor.raised);
    EACH (const StarId, star, turn->domain_turns[domain].stars) {
        int32_t *stability = &turn->world->stars[*star].works.stability;
        if (*stability > floor.level || !star_has_opinion(turn, *star))
            continue;
        *stability = floor.level;
        if (prizes > 0)
            g_array_append_vals(
                tickets, &(Ticket){lot_of(dice, turn_star_place(turn, *star)), stability}, 1);
    }
    g_array_sort(tickets, by_lot);
    for (int64_t i = 0; i < prizes; i++)
        ++*ITEMS(Ticket, tickets)[i].stability;
    return floor.spare - prizes;
}

void stability_update(Turn *turn, DomainId domain)
{
    const Rules *rules = turn->rules;
    const DomainTurn *domain_turn = &turn->domain_turns[domain];
    int32_t morale = war_effect(rules, domain_turn);
    int32_t stars_at_level[MAX_STABILITY + 1] = {0};
    EACH (const StarId, star, domain_turn->stars) {
        if (!star_has_opinion(turn, *star))
            continue;
        int32_t *stability = &turn->world->stars[*star].works.stability;
        Investment investment = investment_at(turn, *star);
        *stability += morale + investment_stability(rules, &investment);
        *stability = CLAMP(*stability, 0, MAX_STABILITY);
        stars_at_level[*stability]++;
    }

    int32_t efficiency = turn->world->domains[domain].treasury.research[FIELD_ESPIONAGE];
    int64_t price = (int64_t)rules->stability.point_cost * PERCENT;
    int64_t points = domain_turn->imperial[IMPERIAL_STABILITY] * efficiency / price;
    if (points > 0)
        points -= raise_to(turn, domain, floor_reached(stars_at_level, points));
    imperial_line_close(turn, domain, IMPERIAL_STABILITY, divide_up(points * price, efficiency));
}
