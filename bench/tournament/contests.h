/* The tournament's rows: who plays, and what the games must show. */
#pragma once

#include "match.h"

typedef enum {
    GOAL_EMPEROR,   /* 9 games in 10 end with an emperor, between the two turns */
    GOAL_FAIRNESS,  /* equal players: no seat wins more than chance explains */
    GOAL_DOMINANCE, /* one full player among rivals wins 8 games in 10 */
    GOAL_BALANCE,   /* rivals in half of the seats win fewer games than the full players */
} Goal;

typedef struct {
    const char *name;
    Goal goal;
    Style rival;
    int32_t stars, seat_count, games;
    int32_t first_turn, last_turn;
} Contest;

extern const Contest contests[];
extern const size_t contest_count;

typedef struct {
    const char *seed; /* the prefix of each game's */
    int32_t games;    /* 0 for the contest's own number */
    int32_t trace;
    Node *rules;
} Series;

/* Plays and prints a contest; `met` says whether its goal was. */
bool contest_run(const Contest *contest, const Series *series, bool *met, GError **error);
