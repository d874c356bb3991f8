#include "empire/model/witnesses.h"

#include "base/array.h"

typedef struct {
    DomainId domain;
    int32_t battle;
} Witness;

static int compare_witnesses(const void *one, const void *other)
{
    const Witness *a = one;
    const Witness *b = other;
    return a->domain != b->domain ? COMPARE(a->domain, b->domain) : COMPARE(a->battle, b->battle);
}

static int compare_places(StarId star, BattleKind kind, const Battle *battle)
{
    return star != battle->star ? COMPARE(star, battle->star) : COMPARE(kind, battle->kind);
}

static int compare_battles(const void *one, const void *other)
{
    const Battle *battle = one;
    return compare_places(battle->star, battle->kind, other);
}

/* The battle's position in the list, or NONE. */
static int32_t find_battle(GArray *battles, StarId star, BattleKind kind)
{
    guint position = 0;
    Battle sought = {.star = star, .kind = kind};
    return g_array_binary_search(battles, &sought, compare_battles, &position) ? (int32_t)position
                                                                               : NONE;
}

static GArray *list_battles(const World *world)
{
    GArray *battles = ARRAY_OF(Battle);
    Battle *last = NULL;
    EACH (const Combatant, combatant, world->combatants) {
        if (!last || compare_places(combatant->star, combatant->kind, last) != 0) {
            Battle next = {
                .star = combatant->star, .kind = combatant->kind, .combatants = combatant};
            g_array_append_val(battles, next);
            last = &ITEMS(Battle, battles)[battles->len - 1];
        }
        last->combatant_count++;
    }
    EACH (const Volley, volley, world->volleys) {
        int32_t found = find_battle(battles, volley->star, volley->kind);
        if (found != NONE && ITEMS(Battle, battles)[found].volley_count++ == 0)
            ITEMS(Battle, battles)[found].volleys = volley;
    }
    return battles;
}

static void add_witness(GArray *witnesses, DomainId domain, int32_t battle)
{
    if (domain != NONE && battle != NONE)
        g_array_append_vals(witnesses, &(Witness){domain, battle}, 1);
}

/* A star that changed hands had its battles under its former owner. One that rallied tells its new
 * owner nothing of them, so those battles are marked as `disowned`. Only that owner's own event
 * counts, since the others' are not read for one seat. */
static void add_former_owners(const World *world, GArray *battles, GArray *witnesses,
                              bool *disowned)
{
    EACH (const Event, event, world->events) {
        bool lost = event->kind == EVENT_STAR_LOST || event->kind == EVENT_STAR_REBELLED;
        if (!lost && event->kind != EVENT_STAR_RALLIED)
            continue;
        for (BattleKind kind = BATTLE_SPACE; kind <= BATTLE_ASSAULT; kind++) {
            int32_t battle = find_battle(battles, event->star, kind);
            if (lost)
                add_witness(witnesses, event->domain, battle);
            else if (battle != NONE && event->domain == world->stars[event->star].owner)
                disowned[battle] = true;
        }
    }
}

/* Sorted, with repeats. */
static GArray *list_witnesses(const World *world, GArray *battles)
{
    GArray *witnesses = ARRAY_OF(Witness);
    g_autofree bool *disowned = g_new0(bool, battles->len);
    add_former_owners(world, battles, witnesses, disowned);
    for (int32_t position = 0; position < (int32_t)battles->len; position++) {
        const Battle *battle = &ITEMS(Battle, battles)[position];
        if (!disowned[position])
            add_witness(witnesses, world->stars[battle->star].owner, position);
        EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
            add_witness(witnesses, combatant->domain, position);
    }
    g_array_sort(witnesses, compare_witnesses);
    return witnesses;
}

void index_battles(const World *world, WorldIndex *index)
{
    g_autoptr(GArray) battles = list_battles(world);
    g_autoptr(GArray) witnesses = list_witnesses(world, battles);
    Battle *room = index->battles = g_new(Battle, witnesses->len);
    const Witness *previous = NULL;
    EACH (const Witness, witness, witnesses) {
        if (previous && compare_witnesses(previous, witness) == 0)
            continue;
        previous = witness;
        Holdings *holdings = &index->holdings[witness->domain];
        if (holdings->battle_count++ == 0)
            holdings->battles = room;
        *room++ = ITEMS(Battle, battles)[witness->battle];
    }
}
