#include "quadrant/model/odds.h"

#include "quadrant/model/queries.h"

static bool has_aura(const QuadPosition *position, const QuadShip *ship, QuadShipKind warship)
{
    const QuadBoard *board = &position->rules->board;
    QUAD_EACH_SHIP (const QuadShip, escort, &position->empires[ship->owner])
        if (escort->kind == warship && escort->cell != QUAD_NOWHERE &&
            quad_segment(board, escort->cell) == quad_segment(board, ship->cell))
            return true;
    return false;
}

int32_t quad_attack_of(const QuadPosition *position, const QuadShip *ship)
{
    const QuadRules *rules = position->rules;
    return quad_trait(position, &position->empires[ship->owner], QUAD_ATTACK) +
           rules->ships[ship->kind].attack +
           (has_aura(position, ship, QUAD_ZEUS) ? rules->bonuses.zeus_attack : 0);
}

int32_t quad_defense_of(const QuadPosition *position, const QuadShip *ship)
{
    const QuadRules *rules = position->rules;
    const QuadEmpire *owner = &position->empires[ship->owner];
    bool sheltered =
        quad_building_in(position, owner, QUAD_MEGAPOLIS, quad_segment(&rules->board, ship->cell));
    return quad_trait(position, owner, QUAD_DEFENSE) + rules->ships[ship->kind].defense +
           (has_aura(position, ship, QUAD_ACHILLES) ? rules->bonuses.achilles_defense : 0) +
           (sheltered ? rules->bonuses.megapolis_defense : 0);
}

bool quad_strikes_first(const QuadShip *target, const QuadShip *attacker)
{
    return quad_is_warship(target->kind) && !quad_is_warship(attacker->kind);
}

int32_t quad_roll_needed(const QuadPosition *position, const QuadEmpire *empire,
                         const QuadPlanet *planet)
{
    const QuadRules *rules = position->rules;
    bool sheltered = planet->owner != QUAD_NOBODY &&
                     quad_building_in(position, &position->empires[planet->owner], QUAD_MEGAPOLIS,
                                      quad_segment(&rules->board, planet->cell));
    return quad_trait(position, empire, QUAD_COLONIZE) +
           (sheltered ? rules->bonuses.megapolis_defense : 0);
}

QuadChance quad_chance_of_roll(int32_t need)
{
    return quad_chance_of_faces(QUAD_DIE + 1 - need);
}

QuadChance quad_chance_of_faces(int32_t faces)
{
    return CLAMP(faces, 0, QUAD_DIE) * QUAD_CERTAIN / QUAD_DIE;
}

QuadChance quad_chance_of_both(QuadChance one, QuadChance other)
{
    return (QuadChance)((int64_t)one * other / QUAD_CERTAIN);
}

int32_t quad_percent(QuadChance chance)
{
    enum { ONE_PERCENT = QUAD_CERTAIN / 100 };
    return (chance + ONE_PERCENT / 2) / ONE_PERCENT;
}

static QuadChance chance_to_hit(const QuadPosition *position, const QuadShip *attacker,
                                const QuadShip *target)
{
    int32_t margin = quad_defense_of(position, target) - quad_attack_of(position, attacker);
    QuadChance sum = 0;
    for (int32_t parry = 1; parry <= QUAD_DIE; parry++)
        sum += quad_chance_of_roll(parry + margin + 1);
    return sum / QUAD_DIE;
}

QuadFightOdds quad_fight_odds(const QuadPosition *position, const QuadShip *attacker,
                              const QuadShip *target)
{
    QuadChance struck =
        quad_strikes_first(target, attacker) ? chance_to_hit(position, target, attacker) : 0;
    QuadChance kills =
        quad_chance_of_both(QUAD_CERTAIN - struck, chance_to_hit(position, attacker, target));
    int32_t wrath = quad_is_warship(attacker->kind)
                        ? 0
                        : quad_trait(position, &position->empires[target->owner], QUAD_WRATH);
    return (QuadFightOdds){kills, struck + quad_chance_of_both(kills, quad_chance_of_faces(wrath))};
}
