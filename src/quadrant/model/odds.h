/* What ships bring to a fight, and the exact chances of the rolls. */
#pragma once

#include "quadrant/model/position.h"

typedef int32_t QuadChance; /* in millionths */

enum { QUAD_CERTAIN = 1000000 };

/* Its card's, its technologies' and its hull's, with the cover that its segment gives it. */
int32_t quad_attack_of(const QuadPosition *position, const QuadShip *ship);
int32_t quad_defense_of(const QuadPosition *position, const QuadShip *ship);
bool quad_strikes_first(const QuadShip *target, const QuadShip *attacker);
/* The least roll that wins a planet for that empire, by colonising or by capture. */
int32_t quad_roll_needed(const QuadPosition *position, const QuadEmpire *empire,
                         const QuadPlanet *planet);

/* That a die shows `need` or more; or one of so many faces. */
QuadChance quad_chance_of_roll(int32_t need);
QuadChance quad_chance_of_faces(int32_t faces);
QuadChance quad_chance_of_both(QuadChance one, QuadChance other);
int32_t quad_percent(QuadChance chance);

typedef struct {
    QuadChance kills, dies; /* the attacker */
} QuadFightOdds;

/* Of one attack, with a warship's first strike and righteous wrath. */
QuadFightOdds quad_fight_odds(const QuadPosition *position, const QuadShip *attacker,
                              const QuadShip *target);
