/* What the host adds to a player's report. It holds no password and no secret. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "stellaire/verdict.h"

typedef enum { REPORT_TEXT, REPORT_HTML, REPORT_JSON, REPORT_FORMAT_COUNT } ReportFormat;

/* The reader's own Standing.measures after one turn. */
typedef struct {
    int32_t turn;
    int64_t measures[4];
} Milestone;

/* What the server adds to a page, which then checks and sends its orders itself. */
typedef struct {
    bool closed;                   /* it is an earlier turn's, and has no composer */
    bool solo;                     /* sending the orders runs the turn */
    const Block *held;             /* the orders from which the draft starts, or NULL */
    const Verdicts *held_verdicts; /* on those */
    const char *header, *footer;   /* markup for under the title and after the report, or NULL */
} LivePage;

/* What a player has written to all. */
typedef struct {
    int32_t seat;
    const char *id, *name;
    char *text;
} PressItem;

typedef struct {
    const char *game_name;
    const char *seed_commitment;
    const char *seed;    /* NULL until the game is over */
    const char *address; /* where orders are mailed, or NULL */
    /* Worded sentences that need attention, NULL-ended: no orders came, a file was refused, the
     * regent played, this report replaces another. */
    const char *const *notices;
    const Verdicts *verdicts; /* on the orders that this turn ran with; never NULL */
    bool by_regent;           /* who gave those orders */
    const PressItem *press;
    size_t press_count;
    const Milestone *history; /* from the first turn; left out of text reports */
    size_t history_count;
    bool full;            /* a text report is to sum nothing up; the other formats never do */
    const LivePage *live; /* NULL for a page that goes as a file */
} ReportContext;
