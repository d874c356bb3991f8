/* The tournament's rows: who plays, and what the games must show. */
#pragma once

#include "match.h"

typedef enum {
    GOAL_SCALE,       /* GOAL_ENDING, and the figures of figures.h */
    GOAL_ENDING,      /* enough games end with an emperor, between the two turns */
    GOAL_FAIRNESS,    /* among equal players, no seat wins more than chance explains */
    GOAL_ONE_RIVAL,   /* the rival, in one seat, wins at most 3 games in 10 */
    GOAL_HALF_RIVALS, /* the rivals, in half of the seats, win fewer games than the others */
} Goal;

typedef struct {
    const char *name;
    Goal goal;
    int32_t games, seat_count;
    int32_t stars; /* 0 for the rules' own size */
    const char *preset;
    int32_t first_turn, last_turn, timely_percent; /* for an ending */
    /* A rival differs by one of these. */
    Strategy *strategy;
    const char *character;
} Contest;

extern const Contest contests[];
extern const size_t contest_count;

typedef struct {
    const char *seed; /* the prefix of each game's */
    int32_t games;    /* 0 for the contest's own number */
    int32_t trace;
    const char *rules_file; /* or NULL */
} Series;

/* Plays a contest and prints it. `missed` counts the goals that are. */
bool contest_run(const Contest *contest, const Series *series, int32_t *missed, GError **error);
