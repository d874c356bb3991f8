#include "quadrant/bot/character.h"

#include <glib.h>

const char *const quad_characters[] = {"settler", "raider", "diplomat", "gentle", NULL};

/* In the order of their names, and then the regent. */
static const QuadCharacter characters[] = {
    {35, 55, 80, .package = 2, .negotiates = true, .steals = true},
    {25, 45, 60, .package = 3, .negotiates = true, .ruthless = true, .steals = true},
    {45, 60, 90, .package = 3, .negotiates = true, .courts = true, .steals = true},
    {QUAD_PEACEFUL, .package = 1, .rests = 3, .negotiates = true, .courts = true},
    {QUAD_PEACEFUL, .package = 2},
};
_Static_assert(G_N_ELEMENTS(characters) == G_N_ELEMENTS(quad_characters), "each name has its row");

const QuadCharacter *quad_character_named(const char *name)
{
    size_t index = 0;
    while (quad_characters[index] && !g_str_equal(quad_characters[index], name))
        index++;
    return &characters[index];
}
