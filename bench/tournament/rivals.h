/* The tournament's players: the product's characters, and the yardsticks that they must beat. */
#pragma once

#include "empire/view/view.h"

typedef enum {
    STYLE_FULL,
    STYLE_GRABBER, /* only attacks the nearest star */
    /* These play as their character does, but with one budget for the whole game. */
    STYLE_ALL_SHIPS,
    STYLE_ALL_RESEARCH,
    STYLE_ALL_ECONOMY,
} Style;

typedef struct {
    Style style;
    const char *character;
} Entrant;

void entrant_think(const Entrant *entrant, const View *view, GString *out);
