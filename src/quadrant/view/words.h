/* Things and events in a player's language. */
#pragma once

#include "quadrant/view/view.h"

extern const Message *const quad_ship_terms[QUAD_SHIP_KINDS];
extern const Message *const quad_building_terms[QUAD_BUILDING_KINDS];
extern const Message *const quad_treaty_terms[QUAD_TREATY_KINDS];
extern const Message *const quad_measure_terms[QUAD_MEASURE_KINDS];
/* Each takes a list of numbers, as a text, and the last of them. */
extern const Message *const quad_measure_counts[QUAD_MEASURE_KINDS];
extern const Message *const quad_source_terms[QUAD_SOURCE_KINDS];

typedef struct {
    const Message *value;  /* takes a number */
    const Message *change; /* takes a signed text; NULL for a power, which starts from nothing */
    bool is_roll_needed;   /* a change is then told as its opposite: a bonus to the roll */
} QuadTraitTerms;

extern const QuadTraitTerms quad_trait_terms[QUAD_TRAIT_KINDS];

/* An event's phrase borrows from these and from the view. */
typedef struct {
    QuadCellName cell, subject;
} QuadEventTexts;

Phrase quad_event_phrase(const QuadView *view, const QuadEvent *event, QuadEventTexts *texts);
/* A new text. */
char *quad_event_text(const QuadView *view, const QuadEvent *event);

/* A new text: one side of a deal in a sentence, as what is given or got. */
char *quad_goods_text(const QuadView *view, const QuadGoods *goods);
