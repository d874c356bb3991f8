/* Orders to fleets, squadrons and detachments: UNIT VERB [[TO] PLACE [PERCENT]] (§6.2 to §6.4). */
#include "catalogs/syntax.h"
#include "empire/orders/parser.h"

static bool parse_verb(Parser *parser, Term *verb)
{
    const Word *word = parser->next;
    if (word_is_end(word))
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_VERB));
    if (!term_is_verb(word->term))
        return parser_fail_near(parser,
                                PHRASE(&SYNTAX_UNKNOWN_VERB, parser_echo(parser, word, word)),
                                parser_nearest_term(parser, TERM_STANDARD, TERM_CANCEL_REDEPLOY));
    parser->next++;
    *verb = word->term;
    if (*verb == TERM_CANCEL_REDEPLOY && !parser_take(parser, TERM_REDEPLOY))
        return parser_fail_near(parser,
                                PHRASE(&SYNTAX_UNKNOWN_VERB, parser_echo(parser, word, word)),
                                parser_term_text(parser, *verb));
    return true;
}

static bool fail_destination(Parser *parser, PlaceKind expected, const Place *given)
{
    if (expected == PLACE_STAR)
        return parser_fail(parser, PHRASE(&SYNTAX_NEEDS_STAR, place_name(given)));
    return parser_fail_near(parser, PHRASE(&SYNTAX_NEEDS_CONSTELLATION, place_name(given)),
                            given->constellation ? given->constellation->name : NULL);
}

/* For a place that is named "Vers" or "To": only a letter or a share can follow its name. */
static bool is_destination(Parser *parser, const Word *word)
{
    return word_names_place(parser, word) &&
           (word_is_end(word + 1) || word[1].number != NONE || word_letter(word + 1) != NONE);
}

static bool parse_course(Parser *parser, PlaceKind expected, Order *order)
{
    if (parser->next->term == TERM_TOWARD && !is_destination(parser, parser->next))
        parser->next++;
    if (word_is_end(parser->next) || parser->next->number != NONE)
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_DESTINATION));
    Place place;
    if (!parse_place(parser, expected, &place))
        return false;
    if (place.kind != expected)
        return fail_destination(parser, expected, &place);

    if (expected == PLACE_STAR)
        order->target = place.star->id;
    else
        order->destination = place.constellation->id;
    order->percent = PERCENT;
    return word_is_end(parser->next) || parse_percent(parser, 1, &order->percent);
}

static bool parse_directive(Parser *parser, Term verb, Order *order)
{
    int posture = term_index(verb, posture_terms, POSTURE_COUNT);
    if (posture == NONE)
        return parser_fail(parser, PHRASE(&SYNTAX_NOT_FOR_FLEET, parser_term_text(parser, verb)));
    if (!word_is_end(parser->next))
        return parser_fail(parser, PHRASE(&SYNTAX_DIRECTIVE_HAS_NO_TARGET));
    order->kind = ORDER_DIRECTIVE;
    order->posture = (Posture)posture;
    return true;
}

static bool parse_squadron_order(Parser *parser, const Place *unit, Term verb, Order *order)
{
    switch (verb) {
    case TERM_STANDARD:
    case TERM_DEFEND:
        order->kind = ORDER_SQUADRON_MODE;
        order->posture = verb == TERM_DEFEND ? POSTURE_DEFEND : POSTURE_STANDARD;
        return true;
    case TERM_REDEPLOY:
    case TERM_ATTACK:
        order->kind = verb == TERM_ATTACK ? ORDER_SQUADRON_ATTACK : ORDER_SQUADRON_REDEPLOY;
        return parse_course(parser, PLACE_CONSTELLATION, order);
    case TERM_CANCEL_REDEPLOY:
        return parser_fail_near(parser, PHRASE(&SYNTAX_CANCEL_BY_NAME), unit->constellation->name);
    default:
        return parser_fail(parser,
                           PHRASE(&SYNTAX_NOT_FOR_SQUADRON, parser_term_text(parser, verb)));
    }
}

/* A constellation's name opens a standing order and nothing else: with another verb, the player
 * may have meant its squadron, or left out a star's letter. */
static bool parse_standing_order(Parser *parser, const Place *unit, Term verb, Order *order)
{
    order->kind = verb == TERM_REDEPLOY ? ORDER_STANDING_SET : ORDER_STANDING_CANCEL;
    if (verb == TERM_REDEPLOY)
        return parse_course(parser, PLACE_CONSTELLATION, order);
    if (verb == TERM_CANCEL_REDEPLOY)
        return true;

    const char *nearest = NULL;
    if (unit->constellation->squadron && term_index(verb, posture_terms, POSTURE_COUNT) != NONE) {
        g_strlcpy(parser->quoted, squadron_id(unit->constellation).text, sizeof parser->quoted);
        nearest = parser->quoted;
    }
    return parser_fail_near(
        parser, PHRASE(&SYNTAX_NOT_FOR_CONSTELLATION, parser_term_text(parser, verb)), nearest);
}

static bool parse_detachment_order(Parser *parser, Term verb, Order *order)
{
    int mission = term_index(verb, mission_terms, MISSION_COUNT);
    if (mission == NONE)
        return parser_fail(parser,
                           PHRASE(&SYNTAX_NOT_FOR_DETACHMENT, parser_term_text(parser, verb)));
    order->kind = ORDER_DETACHMENT;
    order->mission = (Mission)mission;
    return order->mission == MISSION_STANDARD || parse_course(parser, PLACE_STAR, order);
}

bool parse_unit_order(Parser *parser, Order *order)
{
    Place unit;
    Term verb = TERM_NONE;
    if (!parse_place(parser, PLACE_ANY, &unit) || !parse_verb(parser, &verb))
        return false;

    if (unit.kind == PLACE_SECTOR) {
        order->sector = unit.sector->id;
        return parse_directive(parser, verb, order);
    }
    if (unit.kind == PLACE_STAR) {
        order->star = unit.star->id;
        return parse_detachment_order(parser, verb, order);
    }
    order->constellation = unit.constellation->id;
    return unit.by_id ? parse_squadron_order(parser, &unit, verb, order)
                      : parse_standing_order(parser, &unit, verb, order);
}
