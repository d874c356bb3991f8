/* One game, played in memory through the game's table and the real order reader. */
#pragma once

#include "rivals.h"
#include "tally.h"

typedef struct {
    const char *seed;
    int32_t stars;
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
    int64_t thinking, running; /* microseconds: the players; views, order reading and the turn */
} Outcome;

/* Fails at the first refused order or broken invariant. */
bool match_play(const Match *match, Tally *tally, Outcome *outcome, GError **error);
