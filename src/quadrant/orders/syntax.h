/* The shape of each order. */
#pragma once

#include "base/catalog.h"
#include "quadrant/model/order.h"

typedef enum {
    QUAD_NO_EMPIRE,
    QUAD_MAYBE_EMPIRE,
    QUAD_EMPIRE_OR_ALL,
    QUAD_ONE_EMPIRE
} QuadAddressing;

typedef struct {
    int32_t least, most;
} QuadSpan;

typedef struct {
    const Message *keyword; /* its spellings, of which the first is shown */
    const Message *usage;
    QuadSpan ships, cells;
    QuadAddressing addressing;
} QuadSyntax;

/* By QuadVerb. */
extern const QuadSyntax quad_syntax[];
extern const Message *const quad_ship_words[QUAD_SHIP_KINDS];
extern const Message *const quad_treaty_words[QUAD_TREATY_KINDS];
