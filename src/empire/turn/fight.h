/* One battle, phase by phase (§6.6, rulings 35 to 38). It knows nothing of the galaxy, so the turn
 * and the players' odds run the same code. */
#pragma once

#include <glib.h>

#include "base/dice.h"
#include "empire/model/event.h"
#include "empire/model/rules.h"

/* The camps of an assault. */
enum { CAMP_ASSAILANTS, CAMP_GROUND, ASSAULT_CAMPS };

typedef struct {
    Ships ships;
    int64_t points; /* of planetary defence */
} Troops;

/* Adds `more`, or with a `sign` of -1 takes it away. Sums may pass MAX_SHIPS. */
void troops_add(Troops *to, const Troops *more, int64_t sign);

/* A detachment, or a star's defences. */
typedef struct {
    int32_t camp;
    int32_t efficiency, attack_bonus, defense_bonus; /* in percent */
    bool can_retreat;
    Troops troops;
    int32_t fatigue;

    /* Set by the fight. */
    Troops lost;
    Fate fate;
} Fighter;

typedef struct {
    const Rules *rules;
    BattleKind kind;
    Fighter *fighters; /* by camp */
    int32_t fighter_count, camp_count;
    const bool *hostile; /* camp_count × camp_count, symmetric */
    StarId star;         /* for the volleys */
    GArray *volleys;     /* each camp's phases are appended here, unless it is NULL */
} Fight;

/* `hostile` for two camps. */
extern const bool fight_duel[4];

void fight_run(const Fight *fight, Dice *dice);

/* After it: whether the camp still stands, and none that is hostile to it does. */
bool fight_is_won_by(const Fight *fight, int32_t camp);

/* Efficiency and bonus included, in ten-thousandths. */
Wide fighter_attack(const Rules *rules, BattleKind kind, const Fighter *fighter);
