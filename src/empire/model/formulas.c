#include "empire/model/formulas.h"

#include <glib.h>
#include <stddef.h>

int64_t distance_squared(Point from, Point to)
{
    int64_t across = (int64_t)to.x - from.x;
    int64_t down = (int64_t)to.y - from.y;
    return across * across + down * down;
}

bool within(Point from, Point to, int32_t radius)
{
    return distance_squared(from, to) <= (int64_t)radius * radius;
}

/* One unit at 200 %, two at 300 %... (§4.2.3.5, §4.2.3.6) */
static int32_t thresholds_crossed(int32_t efficiency)
{
    return MAX(efficiency / PERCENT - 1, 0);
}

int32_t speed_of(const Rules *rules, const int32_t *research)
{
    return rules->movement.speed + thresholds_crossed(research[FIELD_PROPULSION]);
}

int32_t range_of(const Rules *rules, const int32_t *research)
{
    return speed_of(rules, research) * rules->movement.range_turns;
}

int32_t detector_radius_of(const Rules *rules, const int32_t *research)
{
    return rules->movement.detector_radius + thresholds_crossed(research[FIELD_ESPIONAGE]);
}

int32_t trip_turns(Point from, Point to, int32_t speed)
{
    /* Rounding the distance up first changes nothing, since the speed is whole. */
    return (int32_t)divide_up(square_root_up(distance_squared(from, to)), speed);
}

Mission mission_flown(Mission ordered, bool to_own_star)
{
    return ordered == MISSION_CONQUER && to_own_star ? MISSION_MOVE : ordered;
}

bool detachment_is_attacking(const Detachment *detachment)
{
    return detachment->mission >= MISSION_MOVE || detachment->operation == OPERATION_CAMPAIGN;
}

int64_t ships_total(const Ships *ships)
{
    int64_t total = 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        total += ships->count[class];
    return total;
}

/* `value` is the offset of a member of ShipRules. */
static int64_t sum_of(const Rules *rules, const Ships *ships, size_t value)
{
    int64_t total = 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        total += ships->count[class] * G_STRUCT_MEMBER(const int32_t, &rules->ships[class], value);
    return total;
}

int64_t ships_cost(const Rules *rules, const Ships *ships)
{
    return sum_of(rules, ships, offsetof(ShipRules, cost));
}

int64_t ships_attack(const Rules *rules, const Ships *ships)
{
    return sum_of(rules, ships, offsetof(ShipRules, attack));
}

int64_t ships_siege(const Rules *rules, const Ships *ships)
{
    return sum_of(rules, ships, offsetof(ShipRules, siege));
}

bool ships_can_assault(const Rules *rules, const Ships *ships, int32_t defense)
{
    if (defense == 0)
        return ships_total(ships) > 0;
    return ships->count[SHIP_BA] > 0 || ships_siege(rules, ships) > 0;
}

Ships ships_share(const Ships *ships, int32_t percent, const Ships *left)
{
    Ships share;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        share.count[class] = MIN(ships->count[class] * percent / PERCENT, left->count[class]);
    return share;
}

void ships_add(Ships *to, const Ships *more)
{
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        to->count[class] = MIN(to->count[class] + more->count[class], MAX_SHIPS);
}

void ships_remove(Ships *from, const Ships *fewer)
{
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        from->count[class] -= fewer->count[class];
}

int32_t mean_fatigue(Wide weighted, Wide cost)
{
    return cost ? (int32_t)((2 * weighted + cost) / (2 * cost)) : 0;
}

static bool is_habitable(const Rules *rules, const Works *works)
{
    return works->environment >= rules->production.habitable;
}

int64_t gross_production(const Rules *rules, const Works *works)
{
    if (!is_habitable(rules, works))
        return 0;
    int64_t unit = power_of_ten(PRODUCTION_PLACES);
    int64_t scale = unit * PERCENT * PERCENT;
    Wide industry = (Wide)works->industry * works->efficiency.industry;
    Wide environment = (Wide)works->environment * works->efficiency.environment;
    Wide base = (Wide)works->population * scale + industry * environment * rules->production.a;
    Wide gross = base * rules->production.b / ((Wide)scale * unit);
    return (int64_t)MIN(gross, MAX_PRODUCTION);
}

int64_t production_capacity(const Rules *rules, const Works *works)
{
    int64_t left =
        gross_production(rules, works) - (int64_t)works->defense * rules->defenses.upkeep;
    return MAX(left, 0);
}

int32_t population_limit(const Rules *rules, const Works *works)
{
    if (!is_habitable(rules, works))
        return 0;
    int64_t limit = (int64_t)works->environment * works->efficiency.environment / PERCENT;
    return (int32_t)MIN(limit, INT32_MAX);
}

Hundredths research_next_cost(const Rules *rules, Hundredths cost)
{
    Hundredths rise = cost * rules->research.cost_growth / PERCENT / HUNDREDTHS;
    return MIN(cost + rise, MAX_POOL);
}

Hundredths research_point_cost(const Rules *rules, int32_t level)
{
    Hundredths cost = rules->research.first_cost;
    for (int32_t reached = PERCENT; reached < level && cost < MAX_POOL; reached++)
        cost = research_next_cost(rules, cost);
    return cost;
}

int32_t war_allowed_from(const Rules *rules, const Dealings *dealings)
{
    return dealings->peace_signed == NEVER
               ? 0
               : dealings->peace_signed + rules->diplomacy.peace_turns + 1;
}

Title title_rank(Title title)
{
    if (title == TITLE_PRINCE_KING)
        return TITLE_KING;
    return MIN(title, TITLE_EMPEROR);
}

Title title_for(const Rules *rules, int32_t constellations)
{
    Title title = TITLE_NONE;
    while (title < TITLE_EMPEROR && constellations >= rules->titles[title])
        title++;
    return title;
}

Title title_with_vassals_for(const Rules *rules, Title real, int32_t constellations)
{
    Title reached = title_for(rules, constellations);
    if (real == TITLE_NONE || reached <= real)
        return real;
    if (reached == TITLE_EMPEROR)
        return real == TITLE_KING ? TITLE_KING_EMPEROR : TITLE_PRINCE_EMPEROR;
    return reached == TITLE_KING ? TITLE_PRINCE_KING : reached;
}

bool is_majority(int32_t owned, int32_t star_count)
{
    return 2 * owned > star_count;
}
