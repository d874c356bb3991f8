/* The one validator: the order check, the computer players and the examples all ask it. It
 * rehearses orders, one after another, on a copy of what the player knows. */
#pragma once

#include "quadrant/turn/act.h"
#include "quadrant/view/view.h"

typedef struct QuadJudge QuadJudge;

QuadJudge *quad_judge_new(const QuadView *view);
void quad_judge_free(QuadJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadJudge, quad_judge_free)

/* Rehearses an order, and takes it back if it meets an objection of tone `fatal` or worse. Gives
 * the worst objection, which lasts until the next call, or NULL. */
const QuadEvent *quad_judge_try(QuadJudge *judge, const QuadOrder *order, QuadTone fatal);

/* As the orders so far would leave things. */
const QuadGo *quad_judge_go(const QuadJudge *judge);

/* Why, as far as the player knows, he could not now close the open offer of `maker`. Its `what` is
 * NULL if he could. */
QuadEvent quad_offer_obstacle(const QuadView *view, QuadEmpireId maker);
