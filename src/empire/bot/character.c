#include "empire/bot/character.h"

#include <string.h>

#include "base/array.h"
#include "empire/bot/bot.h"

const char *const bot_characters[] = {"warlord", "builder", "diplomat", NULL};

/* Research shares: ships, defences, industry, environment, espionage, propulsion. */
static const Character characters[] = {
    {
        .name = "warlord",
        .temper = TEMPER_HOSTILE,
        .works = 50,
        .peace_ships = 60,
        .war_ships = 75,
        .defense = 0,
        .peace_espionage = 0,
        .war_espionage = 5,
        .unrest = 15,
        .research = {{35, 0, 20, 25, 0, 20}},
        .patience = 30,
        .fronts = 2,
    },
    {
        .name = "builder",
        .temper = TEMPER_RESERVED,
        .works = 65,
        .peace_ships = 40,
        .war_ships = 55,
        .defense = 10,
        .peace_espionage = 0,
        .war_espionage = 5,
        .unrest = 50,
        .research = {{20, 5, 25, 35, 5, 10}},
        .patience = 4,
        .fronts = 1,
    },
    {
        .name = "diplomat",
        .temper = TEMPER_SOCIABLE,
        .works = 55,
        .peace_ships = 50,
        .war_ships = 65,
        .defense = 5,
        .peace_espionage = 10,
        .war_espionage = 20,
        .unrest = 40,
        .research = {{25, 0, 20, 25, 15, 15}},
        .patience = 12,
        .fronts = 1,
    },
};

static const Character regent = {
    .name = "regent",
    .temper = TEMPER_CARETAKER,
    .works = 60,
    .peace_ships = 40,
    .war_ships = 65,
    .defense = 10,
    .peace_espionage = 5,
    .war_espionage = 10,
    .unrest = 50,
    .research = {{25, 10, 25, 30, 5, 5}},
};

const Character *character_named(const char *name)
{
    EACH_IN (const Character, character, characters, G_N_ELEMENTS(characters)) {
        if (strcmp(character->name, name) == 0)
            return character;
    }
    return &regent;
}
