/* What sets one computer player apart from another. */
#pragma once

#include "empire/model/types.h"

typedef enum {
    TEMPER_CARETAKER, /* starts no war, changes no pact, leaves nothing that is hard to undo */
    TEMPER_HOSTILE,   /* takes no ally and never kneels */
    TEMPER_RESERVED,  /* takes the alliance that is offered, and kneels when it is beaten */
    TEMPER_SOCIABLE,  /* seeks an ally, and kneels early */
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
    Budget research;

    int32_t patience; /* it goes to war once no more than so many free stars are in reach */
    int32_t fronts;   /* wars that it wages at once by choice */
} Character;

/* The regent for any name that is not one of bot_characters. */
const Character *character_named(const char *name);
