/* The rows that save.c writes and restore.c reads. */
#pragma once

#include "quadrant/model/record_fields.h"
#include "quadrant/store/store.h"

typedef enum {
    QUAD_RULES_TABLE,
    QUAD_GAME_TABLE,
    QUAD_EMPIRES_TABLE,
    QUAD_PLANETS_TABLE,
    QUAD_SHIPS_TABLE,
    QUAD_CHARTS_TABLE,
    QUAD_RELATIONS_TABLE,
    QUAD_OFFERS_TABLE,
    QUAD_TECHNOLOGIES_TABLE,
    QUAD_LEDGER_TABLE,
    QUAD_EVENTS_TABLE,
} QuadTable;

typedef struct {
    int32_t only;
    const char *yaml;
} QuadRulesRow;

typedef struct {
    int32_t turn;
    QuadEmpireId winner;
} QuadGameRow;

/* One of an empire's belongings. `key` tells it from the others in its table. */
typedef struct {
    QuadEmpireId empire;
    int32_t key;
    union {
        QuadPlanet planet;
        QuadShip ship;
        QuadMemory memory;
        QuadRelation relation;
        QuadOffer offer;
        int32_t points;
    };
} QuadPartRow;

typedef struct {
    const char *what;
    QuadEvent event;
} QuadEventRow;
