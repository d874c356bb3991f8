/* Step 14: stability moves, then the discontented may rise (§4.2.2.2, ruling 21). */
#include "empire/turn/memory.h"
#include "empire/turn/steps.h"

typedef struct {
    StarId star;
    bool rises;
    DomainId joins; /* or NONE */
} Unrest;

/* Only a star that its owner's last report showed to be restless can rebel: none does unwarned. */
static GArray *find_unrest(const Turn *turn)
{
    GArray *unrest = ARRAY_OF(Unrest);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        EACH (const StarId, star, turn->domain_turns[domain].stars) {
            int32_t stability = turn->world->stars[*star].works.stability;
            if (stability < turn->rules->stability.revolt_below && star_has_opinion(turn, *star))
                g_array_append_vals(unrest, &(Unrest){*star, false, NONE}, 1);
        }
    }
    return unrest;
}

/* The owner of the stablest foreign star nearby, of those too content to rebel; or NONE. */
static DomainId stabler_neighbour(Turn *turn, StarId rebel)
{
    const Star *stars = turn->world->stars;
    const GArray *nearby = turn_stars_within(turn, rebel, turn->rules->stability.rally_radius);
    Contest stablest = contest_at(turn, turn_star_place(turn, rebel));
    EACH (const StarId, star, nearby) {
        const Star *other = &stars[*star];
        if (other->owner != NONE && other->owner != stars[rebel].owner &&
            other->works.stability >= turn->rules->stability.revolt_below &&
            population_limit(turn->rules, &other->works) > 0)
            contest_enter_star(&stablest, *star, other->works.stability);
    }
    return stablest.winner == NONE ? NONE : stars[stablest.winner].owner;
}

static void roll_for(Turn *turn, Unrest *unrest)
{
    const Rules *rules = turn->rules;
    int32_t threshold = rules->stability.revolt_below;
    int32_t anger = threshold - turn->world->stars[unrest->star].works.stability;
    Dice dice = turn_dice(turn, turn_star_place(turn, unrest->star));
    unrest->rises =
        dice_between(&dice, 1, threshold * PERCENT) <= anger * rules->stability.revolt_chance;
    if (unrest->rises && dice_chance(&dice, rules->stability.rally_chance))
        unrest->joins = stabler_neighbour(turn, unrest->star);
}

/* If all of a domain's stars rise, the stablest stays. `unrest` is one item for each of them. */
static void keep_last_star(const Turn *turn, DomainId domain, Unrest *unrest, guint count)
{
    Contest stablest = contest_at(turn, place_pair(turn_domain_place(turn, domain), 1));
    EACH_IN (const Unrest, star, unrest, count) {
        if (!star->rises)
            return;
        contest_enter_star(&stablest, star->star, turn->world->stars[star->star].works.stability);
    }
    EACH_IN (Unrest, star, unrest, count)
        star->rises = star->star != stablest.winner;
}

static void keep_last_stars(const Turn *turn, GArray *unrest)
{
    Unrest *items = ITEMS(Unrest, unrest);
    for (guint first = 0, end = 0; first < unrest->len; first = end) {
        DomainId domain = turn->world->stars[items[first].star].owner;
        while (end < unrest->len && turn->world->stars[items[end].star].owner == domain)
            end++;
        if (end - first == turn->domain_turns[domain].stars->len)
            keep_last_star(turn, domain, &items[first], end - first);
    }
}

static void secede(Turn *turn, const Unrest *rebel)
{
    Star *star = &turn->world->stars[rebel->star];
    DomainId former = star->owner;
    bool known =
        rebel->joins != NONE && domain_relation(&turn->world->domains[former], rebel->joins);
    star->works.stability = turn->rules->stability.after_revolt;

    /* The former owner's chart must not name a domain that he has never met. */
    star->owner = known ? rebel->joins : NONE;
    memory_survey(turn, former, rebel->star, SEEN_BY_PRESENCE);
    turn_notify(turn, former, EVENT_STAR_REBELLED, rebel->star, star->owner);
    star->owner = rebel->joins;
    if (rebel->joins != NONE)
        turn_notify(turn, rebel->joins, EVENT_STAR_RALLIED, rebel->star, known ? former : NONE);
}

void step_rebel(Turn *turn)
{
    turn_take_census(turn);
    g_autoptr(GArray) unrest = find_unrest(turn);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        stability_update(turn, domain);
    EACH (Unrest, star, unrest)
        roll_for(turn, star);
    keep_last_stars(turn, unrest);

    bool any = false;
    EACH (const Unrest, star, unrest) {
        if (star->rises)
            secede(turn, star);
        any |= star->rises;
    }
    if (any) {
        turn_take_census(turn);
        contacts_make(turn);
    }
}
