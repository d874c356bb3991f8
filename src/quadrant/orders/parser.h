/* From a typed line to an order. */
#pragma once

#include "quadrant/model/order.h"
#include "quadrant/orders/lexicon.h"

/* False after giving the line its refusal. A message's text is borrowed from the line. */
bool quad_parse(const QuadView *view, const QuadLexicon *lexicon, const OrderLine *line,
                QuadOrder *order, Verdicts *verdicts);
