/* What the parts of a computer player share. It remembers only what its view holds. It proposes
 * orders in turn, best first, and writes down those that the judge lets through. */
#pragma once

#include "quadrant/bot/character.h"
#include "quadrant/model/odds.h"
#include "quadrant/model/queries.h"
#include "quadrant/orders/judge.h"

/* What it is willing and free to do to another empire. Each includes those before it. */
typedef enum {
    QUAD_AT_PEACE,
    QUAD_RAIDING, /* it attacks its traders */
    QUAD_AT_WAR,
    QUAD_AGAINST_LEADER, /* it attacks that one before others */
} QuadHostility;

typedef struct {
    const QuadView *view;
    const QuadCharacter *character;
    QuadJudge *judge;
    /* These three follow the orders given so far. */
    const QuadGo *go;
    const QuadPosition *position;
    const QuadEmpire *own;
    const QuadBoard *board;
    QuadHostility hostility[QUAD_EMPIRE_SLOTS];
    bool busy[QUAD_MAX_SHIPS + 1]; /* by number: it has a task this turn */
    bool is_settling;              /* ships are on their way to a free planet */
    GString *orders;
} QuadMind;

QuadMind quad_mind_new(const QuadView *view, const QuadCharacter *character);
void quad_mind_clear(QuadMind *mind);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QuadMind, quad_mind_clear)

/* Gives the order if nothing is against it. */
#define QUAD_TRY(mind, ...) quad_propose(mind, &(QuadOrder){.verb = __VA_ARGS__}, QUAD_SETBACK)
bool quad_propose(QuadMind *mind, const QuadOrder *order, QuadTone fatal);

bool quad_has_logistics(const QuadMind *mind);
/* No trader, and with no task yet. */
bool quad_is_idle(const QuadMind *mind, const QuadShip *ship);
/* Those that could take a planet, so no traders. */
int32_t quad_ships_near(const QuadEmpire *empire, QuadCell cell, int32_t range);
/* The highest level among its planets in a segment, or 0; `but` is left out, or NULL. */
int32_t quad_best_level(const QuadMind *mind, QuadSegment segment, const QuadPlanet *but);
/* What it gains by holding a planet, in points now and to come, without its buildings. */
int32_t quad_planet_worth(const QuadMind *mind, const QuadPlanet *planet);

/* race.c */

/* How far the race has run, in percent: by the best score, or by the turn if that lags. */
int32_t quad_race_progress(const QuadPosition *position);
/* The rival who is first, if he is clearly ahead of it; or nobody. */
QuadEmpireId quad_leader(const QuadPosition *position, const QuadEmpire *own);
QuadHostility quad_hostility(const QuadView *view, const QuadCharacter *character,
                             const QuadEmpire *rival);
bool quad_is_foe(const QuadMind *mind, QuadEmpireId other);

/* deals.c: what closing a deal would do to its place in the race, in tenths of a point. */
int32_t quad_deal_profit(const QuadMind *mind, const QuadEmpire *other, const QuadGoods *gets,
                         const QuadGoods *gives);

/* travel.c: the steps that a ship needs, launch and portals included, and this turn's share. */
int32_t quad_journey(const QuadMind *mind, const QuadShip *ship, QuadCell goal);
void quad_travel(QuadMind *mind, const QuadShip *ship, QuadCell goal);

/* Each gives the orders of its subject. A skip also says what it is worth, in points. */
void quad_plan_set_up(QuadMind *mind);
int32_t quad_plan_skip(QuadMind *mind);
void quad_plan_trade(QuadMind *mind);
void quad_plan_expansion(QuadMind *mind);
void quad_plan_defense(QuadMind *mind);
void quad_plan_piracy(QuadMind *mind);
/* Idle ships attack what they can reach this turn, of empires towards which it is that hostile. */
void quad_plan_strikes(QuadMind *mind, QuadHostility least);
/* False if the ship cannot reach its prey this turn. */
bool quad_strike(QuadMind *mind, const QuadShip *hunter, const QuadShip *prey);
void quad_plan_patrols(QuadMind *mind);
void quad_fire_at_will(QuadMind *mind);
void quad_plan_diplomacy(QuadMind *mind);
