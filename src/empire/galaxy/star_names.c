#include "empire/galaxy/star_names.h"

#include <string.h>

#include "base/array.h"
#include "empire/orders/orders.h"

static const char *const openings[] = {
    "ac",   "ad",  "al",   "ald",  "alt", "am",  "and",  "ant",  "ar",  "arg", "ast",  "aur", "az",
    "bal",  "bel", "bor",  "bris", "cal", "cap", "car",  "cass", "cel", "cor", "cyg",  "cyr", "dal",
    "del",  "dor", "drac", "el",   "eld", "er",  "esp",  "eur",  "fal", "fer", "flor", "gal", "gem",
    "hal",  "hel", "hyd",  "id",   "il",  "is",  "jal",  "jun",  "kal", "kor", "lam",  "lor", "lum",
    "lyr",  "mar", "mel",  "mir",  "myr", "nar", "neb",  "nor",  "ol",  "oph", "or",   "pal", "per",
    "phar", "pol", "quas", "ran",  "reg", "rig", "sar",  "sel",  "sir", "sol", "syl",  "tal", "tar",
    "thal", "tyr", "umb",  "ur",   "val", "vel", "vesp", "vir",  "xan", "zar", "zen",  "zeph"};

static const char *const middles[] = {"ad", "al", "am", "an", "and", "ar", "av", "eb", "el", "em",
                                      "en", "er", "es", "id", "il",  "im", "in", "ir", "is", "od",
                                      "ol", "om", "on", "or", "ul",  "un", "ur", "yr"};

static const char *const endings[] = {"a",   "ae", "an", "ane", "ar", "as", "ax",  "ea",
                                      "el",  "en", "es", "eon", "ia", "ie", "ion", "is",
                                      "ium", "ix", "o",  "on",  "or", "os", "ys",  "yne"};

/* What the syllables could spell by accident, in one of the players' languages. */
static const char *const unwelcome[] = {"anal", "anul", "cul", "urin", "vulv", "pute", "merd"};

#define PICK(dice, list) (list)[dice_below(dice, G_N_ELEMENTS(list))]

enum { SHORTEST = 5, LONGEST = 9, SHORT_NAME_PERCENT = 50, NAME_SIZE = 16 };

/* "Lorarar" and "Melel" stumble. */
static bool stutters(const char *name)
{
    for (const char *at = name; at[0] && at[1] && at[2]; at++)
        if (at[0] == at[2] && !strchr("aeiouy", at[0]))
            return true;
    return false;
}

static bool is_pleasant(const char *name)
{
    size_t length = strlen(name);
    if (length < SHORTEST || length > LONGEST || stutters(name))
        return false;
    for (size_t word = 0; word < G_N_ELEMENTS(unwelcome); word++)
        if (strstr(name, unwelcome[word]))
            return false;
    return true;
}

/* `taken` holds folded names. */
static const char *invent(World *world, GHashTable *taken, Dice *dice)
{
    char name[NAME_SIZE];
    do {
        g_strlcpy(name, PICK(dice, openings), sizeof name);
        if (!dice_chance(dice, SHORT_NAME_PERCENT))
            g_strlcat(name, PICK(dice, middles), sizeof name);
        g_strlcat(name, PICK(dice, endings), sizeof name);
    } while (!is_pleasant(name) || g_hash_table_contains(taken, name) || is_reserved_word(name));
    g_hash_table_add(taken, g_strdup(name));
    name[0] = g_ascii_toupper(name[0]);
    return g_string_chunk_insert(world->texts, name);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* In alphabetical order. */
static const char **invent_several(World *world, GHashTable *taken, int32_t count, Dice *dice)
{
    const char **names = g_new(const char *, (size_t)count);
    for (int32_t name = 0; name < count; name++)
        names[name] = invent(world, taken, dice);
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);
    return names;
}

void name_places(World *world, Dice *dice)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH_IN (const Seat, seat, world->setup->seats, world->setup->seat_count)
        g_hash_table_add(taken, g_strdup(seat->id));
    g_autofree const char **sector_names = invent_several(world, taken, world->sector_count, dice);
    for (SectorId id = 0; id < world->sector_count; id++) {
        Sector *sector = &world->sectors[id];
        sector->name = sector_names[id];
        g_autofree const char **names = invent_several(world, taken, sector->count, dice);
        for (int32_t member = 0; member < sector->count; member++)
            world->constellations[sector->first + member].name = names[member];
    }
}
