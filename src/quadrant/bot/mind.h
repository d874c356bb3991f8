/* What the parts of a computer player share. It keeps no memory between rounds: it proposes orders
 * in turn, best first, and writes down those that the judge lets through. */
#pragma once

#include "quadrant/model/queries.h"
#include "quadrant/orders/judge.h"

enum { QUAD_NEVER = QUAD_MAX_TURN };

typedef struct {
    int32_t first_war; /* the round from which it attacks unprovoked */
    int32_t package;   /* the level of its starting colonies */
    bool negotiates;   /* false for a regent, who changes no pact or standing order */
    bool courts;       /* it seeks treaties, and protests */
    bool ruthless;     /* it hunts before it settles, gives no leave, and may break its word */
} QuadCharacter;

typedef struct {
    const QuadView *view;
    const QuadCharacter *character;
    QuadJudge *judge;
    /* These three follow the orders given so far. */
    const QuadGo *go;
    const QuadPosition *position;
    const QuadEmpire *own;
    const QuadBoard *board;
    bool busy[QUAD_MAX_SHIPS + 1]; /* by number: it has a task this round */
    GString *orders;
} QuadMind;

QuadMind quad_mind_new(const QuadView *view, const QuadCharacter *character);
void quad_mind_clear(QuadMind *mind);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QuadMind, quad_mind_clear)

/* Gives the order if nothing is against it. */
#define QUAD_TRY(mind, ...) quad_propose(mind, &(QuadOrder){.verb = __VA_ARGS__}, QUAD_SETBACK)
bool quad_propose(QuadMind *mind, const QuadOrder *order, QuadTone fatal);

/* Whether it is willing and free to attack that empire. */
bool quad_is_foe(const QuadMind *mind, QuadEmpireId other);
/* The highest level among its planets in a segment, or 0. */
int32_t quad_best_level(const QuadMind *mind, QuadSegment segment);

/* travel.c: the steps that a ship needs, launch and portals included, and this round's share. */
int32_t quad_journey(const QuadMind *mind, const QuadShip *ship, QuadCell goal);
void quad_travel(QuadMind *mind, const QuadShip *ship, QuadCell goal);

/* Each gives the orders of its subject. A skip also says what it is worth, in points. */
void quad_plan_set_up(QuadMind *mind);
int32_t quad_plan_skip(QuadMind *mind);
void quad_plan_trade(QuadMind *mind);
void quad_plan_expansion(QuadMind *mind);
void quad_plan_piracy(QuadMind *mind);
/* `patrols`: ships with no prey in reach go looking for some. */
void quad_plan_attacks(QuadMind *mind, bool patrols);
void quad_fire_at_will(QuadMind *mind, const QuadShip *ship);
void quad_plan_diplomacy(QuadMind *mind);
