/* The dice of a fight, a crypto-attack and a boarding. */
#include "quadrant/turn/steps.h"

/* Tells each owner of his own ship's number, and of the other ship's kind and cell. */
static void tell_both(QuadRound *round, const QuadShip *doer, const QuadShip *victim,
                      const Message *suffered, QuadEvent done)
{
    const QuadShip *ships[] = {doer, victim};
    for (size_t side = 0; side < G_N_ELEMENTS(ships); side++) {
        const QuadShip *foe = ships[1 - side];
        QuadEvent event = done;
        event.what = side == 0 ? done.what : suffered;
        event.tone = side == 0 ? QUAD_NEWS : QUAD_ALARM;
        event.ship = ships[side]->number;
        event.other = foe->owner;
        event.cell = foe->cell;
        event.topic = QUAD_OF_SHIP_KIND;
        event.subject = (int32_t)foe->kind;
        quad_tell(round, ships[side]->owner, event);
    }
}

static void score_kill(QuadRound *round, QuadEmpireId killer, QuadCell cell)
{
    QuadEmpire *empire = &round->position->empires[killer];
    int32_t aggressors = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, round->position)
        aggressors += rival->relations[killer].strike == QUAD_UNPROVOKED;
    empire->deeds[QUAD_KILLS]++;
    quad_score(round, empire, QUAD_FOR_KILLS, quad_trait(round->position, empire, QUAD_KILL_POINTS),
               cell);
    quad_score(round, empire, QUAD_FOR_HEROISM, MAX(aggressors - 1, 0), cell);
}

/* Whether a die comes up on one of its top `faces`. */
static bool try_power(QuadRound *round, Dice *dice, int32_t faces, const QuadShip *doer,
                      const QuadShip *victim, const Message *const words[2][2])
{
    int32_t roll = quad_d6(dice);
    int32_t need = QUAD_DIE + 1 - faces;
    bool works = roll >= need;
    tell_both(round, doer, victim, words[works][1],
              QUAD_EVENT(words[works][0], .numbers = {roll, need}));
    return works;
}

static void avenge(QuadRound *round, const QuadShip *fallen, QuadShip *killer, Dice *dice)
{
    static const Message *const words[2][2] = {
        {&QUAD_EVENT_WRATH_MISSED, &QUAD_EVENT_WRATH_ESCAPED},
        {&QUAD_EVENT_WRATH_STRUCK, &QUAD_EVENT_WRATH_SUFFERED},
    };
    const QuadPosition *position = round->position;
    int32_t faces = quad_trait(position, &position->empires[fallen->owner], QUAD_WRATH);
    if (faces == 0 || quad_is_warship(killer->kind) ||
        quad_is_immune(position, &position->empires[killer->owner]) ||
        !try_power(round, dice, faces, fallen, killer, words))
        return;
    score_kill(round, fallen->owner, killer->cell);
    *killer = (QuadShip){0};
}

/* Whether the target is destroyed. */
static bool strike(QuadRound *round, QuadShip *attacker, QuadShip *target, Dice *dice)
{
    int32_t blow = quad_d6(dice);
    int32_t parry = quad_d6(dice);
    int32_t attack = blow + quad_attack_of(round->position, attacker);
    int32_t defense = parry + quad_defense_of(round->position, target);
    bool kills = attack > defense;
    tell_both(round, attacker, target, kills ? &QUAD_EVENT_SHIP_LOST : &QUAD_EVENT_SHIP_HELD,
              QUAD_EVENT(kills ? &QUAD_EVENT_KILLED : &QUAD_EVENT_MISSED,
                         .numbers = {attack, blow, defense, parry}));
    if (!kills)
        return false;
    score_kill(round, attacker->owner, target->cell);
    avenge(round, target, attacker, dice);
    *target = (QuadShip){0};
    return true;
}

static void foretell(QuadGo *go, const Message *what, const QuadShip *attacker,
                     const QuadShip *target, QuadFightOdds odds)
{
    TELL(go, what, .ship = attacker->number, .other = target->owner, .cell = target->cell,
         QUAD_ABOUT(SHIP_KIND, target->kind),
         .numbers = {quad_percent(odds.kills), quad_percent(odds.dies)});
}

void quad_resolve_fight(QuadGo *go, QuadShip *attacker, QuadShip *target, Dice *dice)
{
    if (quad_is_rehearsal(go)) {
        QuadFightOdds odds = quad_fight_odds(go->position, attacker, target);
        foretell(go, &QUAD_EVENT_MAY_KILL, attacker, target, odds);
        return;
    }
    if (quad_strikes_first(target, attacker) && !quad_is_immune(go->position, go->empire)) {
        tell_both(go->round, attacker, target, &QUAD_EVENT_STRIKES_FIRST,
                  QUAD_EVENT(&QUAD_EVENT_STRUCK_FIRST));
        if (strike(go->round, target, attacker, dice) || target->owner == QUAD_NOBODY)
            return;
    }
    strike(go->round, attacker, target, dice);
}

void quad_resolve_crypto(QuadGo *go, QuadShip *attacker, QuadShip *target, Dice *dice)
{
    static const Message *const words[2][2] = {
        {&QUAD_EVENT_HACK_FAILED, &QUAD_EVENT_HACK_RESISTED},
        {&QUAD_EVENT_HACKED, &QUAD_EVENT_HACK_SUFFERED},
    };
    int32_t faces = quad_trait(go->position, go->empire, QUAD_CRYPTO);
    if (quad_is_rehearsal(go))
        foretell(go, &QUAD_EVENT_MAY_HACK, attacker, target,
                 (QuadFightOdds){.kills = quad_chance_of_faces(faces)});
    else if (try_power(go->round, dice, faces, attacker, target, words))
        *target =
            (QuadShip){.owner = target->owner, .number = target->number, .kind = target->kind};
}

void quad_resolve_boarding(QuadGo *go, QuadShip *attacker, QuadShip *trader, Dice *dice)
{
    static const Message *const words[2][2] = {
        {&QUAD_EVENT_BOARDING_FAILED, &QUAD_EVENT_BOARDING_REPELLED},
        {&QUAD_EVENT_BOARDED, &QUAD_EVENT_TRADER_TAKEN},
    };
    int32_t faces = QUAD_DIE + 1 - quad_trait(go->position, go->empire, QUAD_BOARD);
    if (quad_is_rehearsal(go))
        foretell(go, &QUAD_EVENT_MAY_BOARD, attacker, trader,
                 (QuadFightOdds){.kills = quad_chance_of_faces(faces)});
    if (quad_is_rehearsal(go) || !try_power(go->round, dice, faces, attacker, trader, words))
        return;
    int32_t deduction =
        quad_segments_passed(trader) * quad_trait(go->position, go->empire, QUAD_DEDUCTION);
    go->empire->deeds[QUAD_BOARDINGS]++;
    quad_score(go->round, go->empire, QUAD_FOR_PIRACY, MAX(quad_cargo(trader) - deduction, 0),
               trader->cell);
    *trader = (QuadShip){0};
}
