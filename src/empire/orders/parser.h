/* From one line to one order. The parser settles what the words mean; whether the rules allow the
 * order is for the judge. */
#pragma once

#include "base/catalog.h"
#include "base/order_block.h"
#include "empire/model/order.h"
#include "empire/orders/lexer.h"
#include "empire/orders/name_lookup.h"

/* Why a line was not understood. Its texts last until the next line is parsed. */
typedef struct {
    Phrase reason;
    const char *nearest; /* what the player may have meant, or NULL */
} Fault;

typedef struct {
    const View *view;
    NameLookup *lookup;
    const OrderLine *line;
    Words words;
    const Word *next;
    Fault fault;
    char quoted[LINE_MAX_BYTES + 1]; /* a text made for the fault */
    char echoed[LINE_MAX_BYTES + 1]; /* likewise, by parser_echo */
} Parser;

Parser *parser_new(const View *view);
void parser_free(Parser *parser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parser, parser_free)

/* False with the parser's fault. A message's text is borrowed from the line. */
bool parse_order(Parser *parser, const OrderLine *line, Order *order);

/* The rest is shared by the parts of the grammar. Each reads on from the next word, and is false
 * with the parser's fault. */

typedef enum { PLACE_SECTOR, PLACE_CONSTELLATION, PLACE_STAR, PLACE_ANY } PlaceKind;

/* A place, or the unit there. The fields finer than its kind are NULL. */
typedef struct {
    PlaceKind kind;
    bool by_id; /* else by name */
    const KnownSector *sector;
    const KnownConstellation *constellation;
    const KnownStar *star;
} Place;

/* `expected` only chooses the wording for a name that is unknown. */
bool parse_place(Parser *parser, PlaceKind expected, Place *place);
bool place_is_next(Parser *parser);
/* Where a place could stand, a name that he knows comes before a term that is spelt like it. */
bool word_names_place(Parser *parser, const Word *word);
const char *place_name(const Place *place);

bool parse_unit_order(Parser *parser, Order *order);
bool parse_budget(Parser *parser, Order *order);
bool parse_diplomacy(Parser *parser, Order *order);
bool parse_percent(Parser *parser, int32_t least, int32_t *percent);

/* Steps over the next word if it is that term. */
bool parser_take(Parser *parser, Term term);
/* In the player's language. */
const char *parser_term_text(const Parser *parser, Term term);
bool parser_fail(Parser *parser, const Phrase *reason);
bool parser_fail_near(Parser *parser, const Phrase *reason, const char *nearest);
/* The words from `first` on are too many. */
bool parser_fail_extra(Parser *parser, const Word *first);
/* The term from `first` to `last` that the next word is a misspelling of, or NULL. */
const char *parser_nearest_term(const Parser *parser, Term first, Term last);
/* The line as it stands from `first` to the last word read, in the parser's `quoted`. */
const char *parser_quote_from(Parser *parser, const Word *first);
/* The words from `first` to `last` as the player typed them, in the parser's `echoed`. */
const char *parser_echo(Parser *parser, const Word *first, const Word *last);
