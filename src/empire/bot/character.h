/* What sets one computer player apart from another. */
#pragma once

#include "empire/model/types.h"

typedef enum {
    TEMPER_CARETAKER, /* starts no war, changes no pact, leaves nothing that is hard to undo */
    TEMPER_GENTLE,  /* starts no war, offers peace in any, and takes the alliance that is offered */
    TEMPER_HOSTILE, /* takes no ally, and never falls back on defence */
    TEMPER_RESERVED, /* takes the alliance that is offered */
    TEMPER_SOCIABLE, /* seeks an ally */
} Temper;

typedef struct {
    const char *name;
    Temper temper;
    int32_t effort; /* the percentage of its quotas of orders that it uses */

    /* Percentages of a sector's production. */
    int32_t peace_works, war_works; /* at the usual return */
    int32_t peace_ships, war_ships; /* of what works leave */
    int32_t defense;                /* that it lets upkeep take, near an enemy */

    int32_t peace_espionage, war_espionage; /* of the imperial budget */
    int32_t unrest;                         /* the stability under which it pays for calm */
    int32_t schooling; /* the environment efficiency up to which it researches the economy first */
    Budget research;   /* from then on */

    int32_t
        appetite; /* in percent of what its orders could take: with fewer prizes, it wants war */
    /* These two are the size of another domain, in percent of its own. */
    int32_t daring; /* the largest that it attacks */
    int32_t pride;  /* the smallest that it kneels to, when it is losing */
} Character;

/* The regent for any name that is not one of bot_characters. */
const Character *character_named(const char *name);

/* Whether it takes an enemy's stars in constellations where it has none. */
bool character_invades(const Character *character);
