/* What happens, and why an order does not run. An event is told to one empire or to all, and names
 * nothing that they may not know. */
#pragma once

#include "base/catalog.h"
#include "quadrant/model/board.h"
#include "quadrant/model/types.h"

typedef enum {
    QUAD_NEWS,
    QUAD_ALARM,   /* news that the report flags */
    QUAD_SETBACK, /* an order fails for what its author could not be sure of */
    QUAD_FAULT,   /* an order cannot run: a check refuses it */
    QUAD_TONES
} QuadTone;

/* What an event's `subject` numbers. These numbers are stored: add at the end. */
typedef enum {
    QUAD_NO_TOPIC,
    QUAD_OF_SHIP_KIND,
    QUAD_OF_BUILDING,
    QUAD_OF_TREATY,
    QUAD_OF_MEASURE,
    QUAD_OF_SOURCE,
    QUAD_OF_TECHNOLOGY,
    QUAD_OF_EMPIRE,
    QUAD_OF_CELL,
    QUAD_TOPICS
} QuadTopic;

enum { QUAD_NUMBER_SLOTS = 4 };

/* In its message, {0} is `other`, {1} `cell`, {2} `ship`, {3} `subject`, and {4} to {7} are the
 * `numbers`. */
typedef struct {
    const Message *what; /* from catalogs/quad_event.h */
    QuadEmpireId told;   /* nobody: everyone */
    QuadTone tone;
    int32_t line; /* of the order that it comes from, or 0 */
    QuadEmpireId other;
    QuadCell cell;
    QuadShipNumber ship;
    QuadTopic topic;
    int32_t subject;
    int32_t numbers[QUAD_NUMBER_SLOTS];
    const char *text; /* a player's message, or NULL */
} QuadEvent;

/* QUAD_EVENT(&QUAD_EVENT_MOVED, .ship = 3, .cell = cell) */
#define QUAD_EVENT(...) ((QuadEvent){.what = __VA_ARGS__})
#define QUAD_ABOUT(kind, which) .topic = QUAD_OF_##kind, .subject = (int32_t)(which)
