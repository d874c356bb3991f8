#include "empire/bot/character.h"

#include <string.h>

#include "base/array.h"
#include "empire/bot/bot.h"

const char *const bot_characters[] = {"warlord", "builder", "diplomat", "gentle", NULL};

/* Research shares: ships, defences, industry, environment, espionage. */
static const Character characters[] = {
    {
        .name = "warlord",
        .temper = TEMPER_HOSTILE,
        .effort = 100,
        .peace_works = 45,
        .war_works = 28,
        .peace_ships = 80,
        .war_ships = 95,
        .defense = 0,
        .peace_espionage = 0,
        .war_espionage = 0,
        .unrest = 25,
        .schooling = 105,
        .research = {{70, 0, 5, 25}},
        .appetite = 210,
        .daring = 140,
        .pride = 220,
    },
    {
        .name = "builder",
        .temper = TEMPER_RESERVED,
        .effort = 100,
        .peace_works = 55,
        .war_works = 32,
        .peace_ships = 75,
        .war_ships = 92,
        .defense = 3,
        .peace_espionage = 0,
        .war_espionage = 0,
        .unrest = 35,
        .schooling = 115,
        .research = {{55, 0, 10, 35}},
        .appetite = 170,
        .daring = 110,
        .pride = 200,
    },
    {
        .name = "diplomat",
        .temper = TEMPER_SOCIABLE,
        .effort = 100,
        .peace_works = 50,
        .war_works = 28,
        .peace_ships = 75,
        .war_ships = 94,
        .defense = 0,
        .peace_espionage = 5,
        .war_espionage = 5,
        .unrest = 30,
        .schooling = 108,
        .research = {{65, 0, 5, 30}},
        .appetite = 190,
        .daring = 120,
        .pride = 170,
    },
    {
        .name = "gentle",
        .temper = TEMPER_GENTLE,
        .effort = 30,
        .peace_works = 40,
        .war_works = 40,
        .peace_ships = 50,
        .war_ships = 50,
        .defense = 4,
        .peace_espionage = 0,
        .war_espionage = 0,
        .unrest = 40,
        .schooling = 120,
        .research = {{20, 20, 30, 30, 0}},
        .appetite = 0,
        .daring = 0,
        .pride = 200,
    },
};

static const Character regent = {
    .name = "regent",
    .temper = TEMPER_CARETAKER,
    .effort = 100,
    .peace_works = 55,
    .war_works = 30,
    .peace_ships = 60,
    .war_ships = 75,
    .defense = 8,
    .peace_espionage = 5,
    .war_espionage = 10,
    .unrest = 50,
    .schooling = 120,
    .research = {{35, 10, 20, 35, 0}},
};

const Character *character_named(const char *name)
{
    EACH_IN (const Character, character, characters, G_N_ELEMENTS(characters)) {
        if (strcmp(character->name, name) == 0)
            return character;
    }
    return &regent;
}

bool character_invades(const Character *character)
{
    return character->temper != TEMPER_CARETAKER && character->temper != TEMPER_GENTLE;
}
