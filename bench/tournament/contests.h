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

/* What the contests that were run have shown, together. */
typedef struct {
    int32_t missed; /* goals */
    int32_t emperor_contests;
    bool reached[VICTORY_KINDS]; /* in those */
} Score;

/* Plays a contest, prints it and adds it to the score. */
bool contest_run(const Contest *contest, const Series *series, Score *score, GError **error);
/* The last goal, once both contests for an emperor have run: each imperial victory is reached. */
void contests_conclude(Score *score);
