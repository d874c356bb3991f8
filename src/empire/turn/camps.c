#include "empire/turn/camps.h"

#include "empire/turn/steps.h"

static int by_camp_and_lot(const void *left, const void *right)
{
    const Party *one = left;
    const Party *other = right;
    return one->camp != other->camp ? COMPARE(one->camp, other->camp)
                                    : COMPARE(one->lot, other->lot);
}

static void draw_lots(const Turn *turn, StarId star, GArray *parties)
{
    Dice dice = turn_dice(turn, place_pair(turn_star_place(turn, star), 0));
    EACH (Party, party, parties)
        party->lot = lot_of(dice, turn_domain_place(turn, party->owner));
    g_array_sort(parties, by_camp_and_lot);
}

static GArray *parties_in(const Turn *turn, Group orbit)
{
    GArray *parties = ARRAY_OF(Party);
    for (Group group = {0}; party_next(orbit, &group);) {
        if (force_is_empty(group.forces) || group.forces->aside)
            continue;
        Party party = {.group = group, .owner = group_owner(group), .camp = NONE, .refuge = NONE};
        g_array_append_val(parties, party);
    }
    if (parties->len > 1)
        draw_lots(turn, group_star(orbit), parties);
    return parties;
}

static void form_camps(const World *world, Camps *camps)
{
    EACH (Party, party, camps->parties) {
        if (party->camp != NONE)
            continue;
        party->camp = camps->count++;
        EACH (Party, other, camps->parties)
            if (domains_are_allied(world, party->owner, other->owner))
                other->camp = party->camp;
    }
    g_array_sort(camps->parties, by_camp_and_lot);
}

static bool is_passive(const Party *party)
{
    EACH_IN (const Force, force, party->group.forces, party->group.count)
        if (force->unit.mission != MISSION_EXPLORE && force->unit.mission != MISSION_REDEPLOY)
            return false;
    return true;
}

static void find_enemies(const World *world, Camps *camps)
{
    g_autofree bool *willing = g_new0(bool, (gsize)camps->count);
    EACH (const Party, party, camps->parties)
        willing[party->camp] |= !is_passive(party);
    EACH (const Party, party, camps->parties)
        EACH (const Party, other, camps->parties)
            if ((willing[party->camp] || willing[other->camp]) &&
                !camps_are_hostile(camps, party->camp, other->camp) &&
                domain_wages_war(world, party->owner, other->owner))
                camps_set_hostile(camps, party->camp, other->camp);
}

Camps *camps_new(const Turn *turn, Group orbit)
{
    Camps *camps = g_new0(Camps, 1);
    camps->parties = parties_in(turn, orbit);
    form_camps(turn->world, camps);
    camps->hostile = g_new0(bool, (gsize)camps->count *(gsize)camps->count);
    find_enemies(turn->world, camps);
    return camps;
}

void camps_free(Camps *camps)
{
    g_array_unref(camps->parties);
    g_free(camps->hostile);
    g_free(camps);
}

static bool *hostility(const Camps *camps, int32_t camp, int32_t other)
{
    return &camps->hostile[(size_t)camp * (size_t)camps->count + (size_t)other];
}

bool camps_are_hostile(const Camps *camps, int32_t camp, int32_t other)
{
    return *hostility(camps, camp, other);
}

void camps_set_hostile(Camps *camps, int32_t camp, int32_t other)
{
    *hostility(camps, camp, other) = true;
    *hostility(camps, other, camp) = true;
}

bool camp_has_enemy(const Camps *camps, int32_t camp)
{
    for (int32_t other = 0; other < camps->count; other++)
        if (camps_are_hostile(camps, camp, other))
            return true;
    return false;
}

Fighter fighter_of(const Turn *turn, const Force *force, int32_t camp)
{
    const Detachment *unit = &force->unit;
    Fighter fighter = {
        .camp = camp,
        .efficiency = turn->world->domains[unit->owner].treasury.research[FIELD_SHIPS],
        .troops.ships = unit->ships,
        .fatigue = unit->fatigue,
    };
    if (directive_at(turn->world, unit->owner, unit->star) == POSTURE_ATTACK)
        fighter.attack_bonus += turn->rules->combat.attack_directive_bonus;
    if (mode_at(turn->world, unit->owner, unit->star) == POSTURE_DEFEND)
        fighter.attack_bonus += turn->rules->combat.defend_mode_bonus;
    return fighter;
}

Wide party_attack(const Turn *turn, const Party *party)
{
    Wide attack = 0;
    EACH_IN (const Force, force, party->group.forces, party->group.count) {
        Fighter fighter = fighter_of(turn, force, party->camp);
        attack += fighter_attack(turn->rules, BATTLE_SPACE, &fighter);
    }
    return attack;
}

Fate party_debrief(Turn *turn, const Party *party, const Fighter *fighters, BattleKind kind)
{
    Combatant record = {
        .star = group_star(party->group),
        .kind = kind,
        .camp = fighters->camp,
        .domain = party->owner,
        .fate = FATE_DESTROYED,
    };
    for (int32_t i = 0; i < party->group.count; i++) {
        Detachment *unit = &party->group.forces[i].unit;
        ships_add(&record.ships, &unit->ships);
        ships_add(&record.lost, &fighters[i].lost.ships);
        record.fate = MIN(record.fate, fighters[i].fate);
        account_lose_ships(turn->world, &fighters[i].lost.ships);
        unit->ships = fighters[i].troops.ships;
        unit->fatigue = fighters[i].fatigue;
    }
    g_array_append_val(turn->world->combatants, record);
    return record.fate;
}
