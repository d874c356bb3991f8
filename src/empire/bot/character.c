#include "empire/bot/character.h"

#include <string.h>

#include "base/array.h"
#include "empire/bot/bot.h"

const char *const bot_characters[] = {"warlord", "builder", "diplomat", "gentle", NULL};

/* Research shares: ships, defences, industry, environment, espionage, propulsion. */
static const Character characters[] = {
    {
        .name = "warlord",
        .temper = TEMPER_HOSTILE,
        .works = 35,
        .peace_ships = 70,
        .war_ships = 85,
        .defense = 0,
        .peace_espionage = 0,
        .war_espionage = 10,
        .unrest = 15,
        .schooling = 200,
        .research = {{30, 0, 20, 20, 10, 20}},
        .appetite = 120,
        .pride = 1500,
    },
    {
        .name = "builder",
        .temper = TEMPER_RESERVED,
        .works = 80,
        .peace_ships = 50,
        .war_ships = 75,
        .defense = 10,
        .peace_espionage = 0,
        .war_espionage = 5,
        .unrest = 50,
        .schooling = 250,
        .research = {{20, 5, 25, 30, 10, 10}},
        .appetite = 60,
        .pride = 1000,
    },
    {
        .name = "diplomat",
        .temper = TEMPER_SOCIABLE,
        .works = 40,
        .peace_ships = 60,
        .war_ships = 80,
        .defense = 5,
        .peace_espionage = 10,
        .war_espionage = 20,
        .unrest = 40,
        .schooling = 220,
        .research = {{25, 0, 20, 25, 15, 15}},
        .appetite = 100,
        .pride = 300,
    },
    {
        .name = "gentle",
        .temper = TEMPER_RESERVED,
        .works = 45,
        .peace_ships = 40,
        .war_ships = 50,
        .defense = 5,
        .unrest = 50,
        .research = {{10, 20, 25, 25, 10, 10}},
        .pride = 200,
    },
};

static const Character regent = {
    .name = "regent",
    .temper = TEMPER_CARETAKER,
    .works = 40,
    .peace_ships = 50,
    .war_ships = 75,
    .defense = 10,
    .peace_espionage = 5,
    .war_espionage = 10,
    .unrest = 50,
    .schooling = 200,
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
