#include "quadrant/orders/syntax.h"

#include "catalogs/quad_order.h"
#include "catalogs/quad_word.h"

enum { MANY = QUAD_ORDER_ITEMS };

/* clang-format off */
const QuadSyntax quad_syntax[] = {
    {&QUAD_WORD_HOME,      &QUAD_ORDER_HOW_HOME,      {0, 0},    {1, MANY}, QUAD_NO_EMPIRE},
    {&QUAD_WORD_COLONIES,  &QUAD_ORDER_HOW_COLONIES,  {0, 0},    {1, 3},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_LAUNCH,    &QUAD_ORDER_HOW_LAUNCH,    {1, MANY}, {0, 1},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_MOVE,      &QUAD_ORDER_HOW_MOVE,      {1, MANY}, {1, MANY}, QUAD_NO_EMPIRE},
    {&QUAD_WORD_JUMP,      &QUAD_ORDER_HOW_JUMP,      {1, MANY}, {1, 1},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_COLONIZE,  &QUAD_ORDER_HOW_COLONIZE,  {0, MANY}, {1, 1},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_CAPTURE,   &QUAD_ORDER_HOW_CAPTURE,   {0, MANY}, {1, 1},    QUAD_MAYBE_EMPIRE},
    {&QUAD_WORD_ATTACK,    &QUAD_ORDER_HOW_ATTACK,    {1, MANY}, {0, 1},    QUAD_MAYBE_EMPIRE},
    {&QUAD_WORD_CRYPTO,    &QUAD_ORDER_HOW_CRYPTO,    {1, MANY}, {0, 1},    QUAD_MAYBE_EMPIRE},
    {&QUAD_WORD_BOARD,     &QUAD_ORDER_HOW_BOARD,     {2, 2},    {0, 1},    QUAD_MAYBE_EMPIRE},
    {&QUAD_WORD_SKIP,      &QUAD_ORDER_HOW_SKIP,      {0, 0},    {0, 0},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_BUILD,     &QUAD_ORDER_HOW_BUILD,     {0, 0},    {0, 0},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_RESEARCH,  &QUAD_ORDER_HOW_RESEARCH,  {0, 0},    {0, 0},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_BASE,      &QUAD_ORDER_HOW_BASE,      {0, 0},    {1, 2},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_MEGAPOLIS, &QUAD_ORDER_HOW_MEGAPOLIS, {0, 0},    {1, 2},    QUAD_NO_EMPIRE},
    {&QUAD_WORD_ABANDON,   &QUAD_ORDER_HOW_ABANDON,   {0, 0},    {1, MANY}, QUAD_NO_EMPIRE},
    {&QUAD_WORD_OFFER,     &QUAD_ORDER_HOW_OFFER,     {0, 0},    {0, 0},    QUAD_ONE_EMPIRE},
    {&QUAD_WORD_ACCEPT,    &QUAD_ORDER_HOW_ACCEPT,    {0, 0},    {0, 0},    QUAD_ONE_EMPIRE},
    {&QUAD_WORD_ALLOW,     &QUAD_ORDER_HOW_ALLOW,     {0, 0},    {0, 0},    QUAD_EMPIRE_OR_ALL},
    {&QUAD_WORD_DENY,      &QUAD_ORDER_HOW_DENY,      {0, 0},    {0, 0},    QUAD_EMPIRE_OR_ALL},
    {&QUAD_WORD_PROTEST,   &QUAD_ORDER_HOW_PROTEST,   {0, 0},    {0, 0},    QUAD_EMPIRE_OR_ALL},
    {&QUAD_WORD_TOLERATE,  &QUAD_ORDER_HOW_TOLERATE,  {0, 0},    {0, 0},    QUAD_EMPIRE_OR_ALL},
    {&QUAD_WORD_SPY,       &QUAD_ORDER_HOW_SPY,       {0, 0},    {0, 0},    QUAD_MAYBE_EMPIRE},
    {&QUAD_WORD_MESSAGE,   &QUAD_ORDER_HOW_MESSAGE,   {0, 0},    {0, 0},    QUAD_ONE_EMPIRE},
};
/* clang-format on */
_Static_assert(G_N_ELEMENTS(quad_syntax) == QUAD_VERBS, "each verb needs its row");

const Message *const quad_ship_words[QUAD_SHIP_KINDS] = {&QUAD_WORD_BASIC, &QUAD_WORD_TRADER,
                                                         &QUAD_WORD_ZEUS, &QUAD_WORD_ACHILLES};

const Message *const quad_treaty_words[QUAD_TREATY_KINDS] = {&QUAD_WORD_PACT, &QUAD_WORD_PEACE,
                                                             &QUAD_WORD_ALLIANCE};
