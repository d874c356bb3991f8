/* What sets one computer player apart from another. */
#pragma once

#include "empire/model/types.h"

typedef enum {
    TEMPER_CARETAKER, /* starts no war, changes no pact, leaves nothing that is hard to undo */
    TEMPER_HOSTILE,   /* takes no ally, and never falls back on defence */
    TEMPER_RESERVED,  /* takes the alliance that is offered */
    TEMPER_SOCIABLE,  /* seeks an ally, and a protector before it kneels to an enemy */
} Temper;

typedef struct {
    const char *name;
    Temper temper;

    /* Percentages of a sector's production. */
    int32_t works;                  /* while its stars can still grow */
    int32_t peace_ships, war_ships; /* of what works leave */
    int32_t defense;                /* near an enemy */

    int32_t peace_espionage, war_espionage; /* of the imperial budget */
    int32_t unrest;                         /* the stability under which it pays for calm */
    int32_t schooling; /* the environment efficiency up to which it researches the economy first */
    Budget research;   /* from then on */

    int32_t
        appetite;  /* in percent of what its orders could take: with fewer prizes, it wants war */
    int32_t pride; /* it kneels to a domain whose size is this percentage of its own */
} Character;

/* The regent for any name that is not one of bot_characters. */
const Character *character_named(const char *name);
