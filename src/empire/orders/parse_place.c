/* Places by name ("Aube", "Orion", "Orion a", "Orion-a") and by id ("FL_I", "Escadre I.1",
 * "I.1.a"). */
#include <string.h>

#include "base/array.h"
#include "catalogs/syntax.h"
#include "empire/orders/parser.h"

static bool is_id_prefix(const Word *word)
{
    return term_between(word->term, TERM_FLEET, TERM_DETACHMENT);
}

bool word_names_place(Parser *parser, const Word *word)
{
    return !term_is_reserved(word->text) &&
           (name_lookup_constellation(parser->lookup, word->text) ||
            name_lookup_sector(parser->lookup, word->text));
}

static bool id_is_next(Parser *parser)
{
    if (is_id_prefix(parser->next))
        return !word_names_place(parser, parser->next);
    return fleet_number_parse(parser->next->text) > 0;
}

bool place_is_next(Parser *parser)
{
    return id_is_next(parser) || word_names_place(parser, parser->next);
}

const char *place_name(const Place *place)
{
    if (place->star)
        return place->star->name;
    return place->constellation ? place->constellation->name : place->sector->name;
}

static int32_t take_letter(Parser *parser)
{
    int32_t letter = word_letter(parser->next);
    if (letter != NONE)
        parser->next++;
    return letter;
}

static const KnownSector *fleet_numbered(const View *view, int32_t number)
{
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->number == number)
            return sector;
    return NULL;
}

static const KnownConstellation *squadron_numbered(const KnownSector *sector, int32_t number)
{
    EACH_IN (const KnownConstellation, known, sector->constellations, sector->constellation_count)
        if (known->squadron && known->squadron->number == number)
            return known;
    return NULL;
}

static bool find_unit(Parser *parser, int32_t fleet, int32_t squadron, int32_t letter, Place *place)
{
    place->sector = fleet_numbered(parser->view, fleet);
    if (!place->sector)
        return parser_fail(parser, PHRASE(&SYNTAX_NO_SUCH_FLEET));
    if (place->kind == PLACE_SECTOR)
        return true;

    place->constellation = squadron_numbered(place->sector, squadron);
    if (!place->constellation)
        return parser_fail(parser, PHRASE(&SYNTAX_NO_SUCH_SQUADRON, place->sector->name, squadron));
    if (place->kind == PLACE_CONSTELLATION)
        return true;

    place->star = constellation_star(place->constellation, letter);
    return place->star ||
           parser_fail(parser, PHRASE(&SYNTAX_NO_SUCH_DETACHMENT, place->constellation->name,
                                      parser->next[-1].text));
}

static bool parse_id(Parser *parser, Place *place)
{
    static const Term prefixes[] = {TERM_FLEET, TERM_SQUADRON, TERM_DETACHMENT};
    Term prefix = is_id_prefix(parser->next) ? (parser->next++)->term : TERM_NONE;
    int32_t fleet = MAX(parser->next->number, fleet_number_parse(parser->next->text));
    if (fleet == 0)
        return parser_fail(parser, PHRASE(&SYNTAX_BAD_ID));
    parser->next++;

    int32_t squadron = parser->next->number;
    int32_t letter = NONE;
    if (squadron != NONE) {
        parser->next++;
        letter = take_letter(parser);
        place->kind = letter == NONE ? PLACE_CONSTELLATION : PLACE_STAR;
    }
    if (prefix != TERM_NONE && prefix != prefixes[place->kind])
        return parser_fail(parser, PHRASE(&SYNTAX_BAD_ID));
    place->by_id = true;
    return find_unit(parser, fleet, squadron, letter, place);
}

/* `constellation` is the likeliest one, or NULL. The letter is the last thing typed, even in
 * "lyreb". Nothing here tells an uncharted star from one that does not exist. */
static bool fail_unknown_star(Parser *parser, const Word *name,
                              const KnownConstellation *constellation)
{
    const char *typed = parser->next[-1].text;
    const KnownStar *star =
        constellation ? constellation_star(constellation, typed[strlen(typed) - 1] - 'a') : NULL;
    if (constellation && constellation->star_count == 1)
        star = constellation->stars;
    const char *echo = parser_echo(parser, name, parser->next - 1);
    return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_STAR, echo), star ? star->name : NULL);
}

static bool fail_unknown_name(Parser *parser, PlaceKind expected, const Word *name, bool has_letter)
{
    const KnownConstellation *constellation =
        name_lookup_nearest_constellation(parser->lookup, name->text);
    if (expected == PLACE_STAR || (expected == PLACE_ANY && has_letter))
        return fail_unknown_star(parser, name, constellation);

    const char *nearest = constellation ? constellation->name : NULL;
    if (expected == PLACE_CONSTELLATION)
        return parser_fail_near(
            parser, PHRASE(&SYNTAX_UNKNOWN_CONSTELLATION, parser_echo(parser, name, name)),
            nearest);
    const KnownSector *sector = name_lookup_nearest_sector(parser->lookup, name->text);
    const char *echo = parser_echo(parser, name, parser->next - 1);
    return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_UNIT, echo),
                            sector ? sector->name : nearest);
}

/* For "Orion-a": the constellation and the letter, unless a place has that very name. */
static const KnownConstellation *split_at_hyphen(Parser *parser, const Word *name, int32_t *letter)
{
    const char *hyphen = strrchr(name->text, '-');
    if (!hyphen || !g_ascii_islower(hyphen[1]) || hyphen[2] || word_names_place(parser, name))
        return NULL;
    g_autofree char *head = g_strndup(name->text, (size_t)(hyphen - name->text));
    *letter = hyphen[1] - 'a';
    return name_lookup_constellation(parser->lookup, head);
}

static bool parse_name(Parser *parser, PlaceKind expected, Place *place)
{
    const Word *name = parser->next++;
    /* After a budget's sector, a letter is the start of a line. */
    bool is_sector = expected == PLACE_SECTOR && name_lookup_sector(parser->lookup, name->text);
    int32_t letter = is_sector ? NONE : take_letter(parser);
    place->constellation = name_lookup_constellation(parser->lookup, name->text);
    if (!place->constellation && letter == NONE)
        place->constellation = split_at_hyphen(parser, name, &letter);
    if (!place->constellation) {
        place->sector = letter == NONE ? name_lookup_sector(parser->lookup, name->text) : NULL;
        return place->sector || fail_unknown_name(parser, expected, name, letter != NONE);
    }

    place->sector = place->constellation->sector;
    place->kind = letter == NONE ? PLACE_CONSTELLATION : PLACE_STAR;
    place->star = constellation_star(place->constellation, letter);
    return letter == NONE || place->star || fail_unknown_star(parser, name, place->constellation);
}

bool parse_place(Parser *parser, PlaceKind expected, Place *place)
{
    *place = (Place){.kind = PLACE_SECTOR};
    return id_is_next(parser) ? parse_id(parser, place) : parse_name(parser, expected, place);
}
