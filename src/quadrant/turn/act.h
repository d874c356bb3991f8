/* The one place that says what an order does and why it cannot. A round plays orders on the true
 * position; a check rehearses the same code on a copy of the player's own. */
#pragma once

#include "base/dice.h"
#include "quadrant/model/event.h"
#include "quadrant/model/order.h"

typedef struct {
    QuadPosition *position; /* its turn is the one being played */
    /* NULL in a rehearsal, which casts no die. In a check, orders spend what they cost even if they
     * look hopeless, and others' ships, which may yet move, block no cell. In a forecast the others
     * stand still, and each roll is told as its chances. */
    const Seed *seed;
    bool is_forecast;
    GArray *events;      /* QuadEvent */
    GStringChunk *texts; /* for messages; unused in a rehearsal */
    /* By maker and addressee. They replace the open ones when the round ends, so that nobody
     * accepts terms that he has not read. */
    QuadOffer offers[QUAD_EMPIRE_SLOTS][QUAD_EMPIRE_SLOTS];
} QuadRound;

typedef enum { QUAD_UNDECIDED, QUAD_FLYING, QUAD_SKIPPING } QuadPhase;

typedef enum { QUAD_FRESH, QUAD_MOVED, QUAD_JUMPED, QUAD_SPENT } QuadProgress;

/* One empire's go within a round, and what it has used up so far. */
typedef struct {
    QuadRound *round;
    QuadPosition *position;
    const QuadRules *rules;
    QuadEmpire *empire;
    int32_t line; /* of the order being played */
    QuadPhase phase;
    int32_t phase_line;
    QuadProgress progress[QUAD_MAX_SHIPS + 1]; /* by ship number */
    int32_t logistics, attempts, ships_built, abandons;
    bool traders_moved, warship_built, researched;
    bool buildings[QUAD_BUILDING_KINDS]; /* it has put up a new one of that kind */
    bool launched_from[QUAD_MAX_PLANETS];
    bool messaged[QUAD_EMPIRE_SLOTS];
    QuadCell entry_portal, exit_portal;
} QuadGo;

QuadGo quad_go(QuadRound *round, QuadEmpireId empire);

/* Plays as much of an order as can run. The rest is told as faults and setbacks. */
void quad_act(QuadGo *go, const QuadOrder *order);

/* Attacks, boardings and captures. */
bool quad_is_hostile(QuadVerb verb);
/* Standing orders and messages run when the round opens, before anyone's go. */
bool quad_is_standing(QuadVerb verb);
