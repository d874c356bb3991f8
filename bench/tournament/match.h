/* One game, played in memory through the game's table and the real order reader. */
#pragma once

#include "measures.h"
#include "rivals.h"
#include "tally.h"

typedef struct {
    const Character *character;
    Strategy *strategy; /* NULL for the computer's own */
} Entrant;

typedef struct {
    const char *seed;
    int32_t stars; /* 0 for the rules' own size */
    const Entrant *entrants;
    int32_t seat_count;
    int32_t last_turn;
    Node *rules;   /* overrides, or NULL */
    int32_t trace; /* prints the standings every so many turns; 0 for never */
} Match;

typedef struct {
    int32_t turn;
    Victory victory; /* VICTORY_NONE if the last turn came first */
    DomainId winner;
    Measures measures;
    int64_t thinking, running; /* microseconds of CPU: all the players; the turn's 25 steps */
} Outcome;

/* Fails at the first broken invariant, or refused order of a computer player. */
bool match_play(const Match *match, Tally *tally, Outcome *outcome, GError **error);
