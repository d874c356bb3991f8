/* The one validator: the order check, the computer players and the examples all ask it. */
#pragma once

#include "base/catalog.h"
#include "empire/model/order.h"
#include "empire/view/view.h"

typedef struct Judge Judge;

Judge *judge_new(const View *view);
void judge_free(Judge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_free)

/* Why the order would be refused after those admitted so far, or NULL. Its ids must be known to
 * the view. The reason lasts until the next call. */
const Phrase *judge_objection(Judge *judge, const Order *order);

/* Counts an order that met no objection. Admit orders step by step, as OrderKind lists them. */
void judge_admit(Judge *judge, const Order *order);

int32_t judge_detachment_orders_left(const Judge *judge);
int32_t judge_squadron_orders_left(const Judge *judge);
