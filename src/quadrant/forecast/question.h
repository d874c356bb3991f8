/* Reads "zeus 2 basic Horde Lasers vs trader megapolis", in Russian or English. */
#pragma once

#include "quadrant/view/view.h"

typedef struct {
    QuadShipKind ships[QUAD_MAX_SHIPS]; /* the defender's first is the target */
    int32_t ship_count;
    const QuadCard *card; /* NULL if none is named */
    bool is_own;          /* it names the player's empire */
    bool technologies[QUAD_TECHNOLOGY_SLOTS];
    bool has_megapolis;
} QuadSide;

typedef struct {
    QuadSide attacker, defender; /* neither without a ship */
} QuadQuestion;

bool quad_question_read(QuadQuestion *question, const char *text, const QuadView *view,
                        Language language, GError **error);
