/* What sets one computer player apart from another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { QUAD_NEVER = 100000 };

typedef struct {
    /* How far the race has run, in percent, when it starts to raid traders, to turn on the leader,
     * and to attack anyone unprovoked. */
    int32_t raids_from, pursuit_from, war_from;
    int32_t package; /* the level of its starting colonies */
    int32_t rests;   /* it does nothing one turn in so many; 0 for never */
    bool negotiates; /* false for a regent, who changes no treaty or standing order */
    bool courts;     /* it seeks treaties, and protests for longer */
    bool ruthless;   /* it hunts before it settles, gives no leave and never protests */
    bool steals;     /* its spies do */
} QuadCharacter;

/* For its initialiser: it never strikes first. */
#define QUAD_PEACEFUL .raids_from = QUAD_NEVER, .pursuit_from = QUAD_NEVER, .war_from = QUAD_NEVER

enum { QUAD_UNDEALT_CHARACTERS = 1 };

/* NULL-ended. The last QUAD_UNDEALT_CHARACTERS play only where they are named. */
extern const char *const quad_characters[];

/* Any other name gives the regent. */
const QuadCharacter *quad_character_named(const char *name);
