/* The words that all orders share. A reader gives false after refusing the line. */
#pragma once

#include "quadrant/model/order.h"
#include "quadrant/orders/lexicon.h"

typedef struct {
    const QuadView *view;
    const OrderLine *line;
    Verdicts *verdicts;
    QuadCursor cursor;
    QuadOrder *order;
} QuadParser;

bool quad_refuse(QuadParser *parser, const Phrase *reason);
bool quad_at_end(const QuadParser *parser);
/* For a next word, or an end, that the order's form does not allow. */
bool quad_refuse_shape(QuadParser *parser);
/* For a next word that should have been of one of `classes`. */
bool quad_refuse_unknown(QuadParser *parser, const Message *reason, unsigned classes);
/* Steps over a word that may lead up to a name, unless it is such a name itself. */
bool quad_skip_before(QuadParser *parser, QuadParticle particle, QuadWordClass name);
bool quad_read_technology(QuadParser *parser, QuadTechnologyId *technology);
bool quad_read_empire(QuadParser *parser);
bool quad_at_cell(const QuadCursor *cursor);
/* A letter and a number, though the letter may be one that the board lacks, as in "Д8". */
bool quad_looks_like_cell(const char *word);
bool quad_read_cell(QuadParser *parser, QuadCell *cell);
/* "AND" may join the items of a list. */
void quad_skip_and(QuadParser *parser);
/* "TO", or for a launch "FROM", and then "PLANET" may come before a cell. */
void quad_skip_preposition(QuadParser *parser);
