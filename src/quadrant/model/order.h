/* An order as it is understood. Whether it can run is for turn/act.h to say. */
#pragma once

#include "quadrant/model/position.h"

typedef enum {
    QUAD_DO_HOME,
    QUAD_DO_COLONIES,
    QUAD_DO_LAUNCH,
    QUAD_DO_MOVE,
    QUAD_DO_JUMP,
    QUAD_DO_COLONIZE,
    QUAD_DO_CAPTURE,
    QUAD_DO_ATTACK,
    QUAD_DO_CRYPTO,
    QUAD_DO_BOARD,
    QUAD_DO_SKIP,
    QUAD_DO_BUILD,
    QUAD_DO_RESEARCH,
    QUAD_DO_BASE,
    QUAD_DO_MEGAPOLIS,
    QUAD_DO_ABANDON,
    QUAD_DO_OFFER,
    QUAD_DO_ACCEPT,
    QUAD_DO_ALLOW,
    QUAD_DO_DENY,
    QUAD_DO_PROTEST,
    QUAD_DO_TOLERATE,
    QUAD_DO_SPY,
    QUAD_DO_MESSAGE,
    QUAD_VERBS
} QuadVerb;

enum { QUAD_ORDER_ITEMS = 8, QUAD_MAX_ORDERS = 100, QUAD_MAX_MESSAGE = 4000 /* characters */ };

typedef struct {
    QuadVerb verb;
    int32_t line;
    QuadShipNumber ships[QUAD_ORDER_ITEMS];
    int32_t ship_count;
    QuadCell cells[QUAD_ORDER_ITEMS]; /* on the board; nowhere past the count */
    int32_t cell_count;
    QuadEmpireId other; /* never the author; nobody where the order allows for anyone */
    QuadShipKind kind;
    int32_t count;
    QuadTechnologyId technology;
    bool steals;
    QuadOffer offer;
    const char *text; /* a message's */
} QuadOrder;

/* For an order's initialiser. */
#define QUAD_SHIP(number) .ships = {number}, .ship_count = 1
#define QUAD_CELL(cell) .cells = {cell}, .cell_count = 1
