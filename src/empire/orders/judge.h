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

/* How things stand after the orders admitted so far. */
Ships judge_ships_left(const Judge *judge, const KnownStar *star);
Posture judge_directive(const Judge *judge, const KnownSector *sector);
bool judge_at_war(const Judge *judge, DomainId other);

/* What a move would send. */
typedef struct {
    const KnownStar *target; /* the primary or the entry star for a squadron; NULL if it has none */
    bool by_lot;             /* another entry star is as near, and the turn may choose that one */
    Ships ships;
    uint32_t senders;                /* a bit for the letter of each star that they leave */
    int32_t arrives;                 /* the turn in which the last of them do */
    int32_t out_of_range, too_tired; /* detachments that stay */
} Sortie;

/* For a detachment's move not yet admitted, or a squadron's or a standing one. */
Sortie judge_sortie(const Judge *judge, const Order *order);
