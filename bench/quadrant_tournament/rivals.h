/* Rivals who each follow one idea to its end, with the card that suits it. Like computer players,
 * they see only their view. */
#pragma once

#include "quadrant/view/view.h"

typedef struct {
    const char *name, *card;
    void (*think)(const QuadView *view, GString *out);
} Rival;

enum { RIVAL_COUNT = 4 };

extern const Rival rivals[RIVAL_COUNT];

/* Settles the best-paying ring of four planets, guards it, and trades round it. */
void trader_think(const QuadView *view, GString *out);
