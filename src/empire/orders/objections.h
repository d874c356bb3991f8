/* What the parts of the judge share. Each objection is NULL, or the judge's own reason. */
#pragma once

#include "empire/orders/judge.h"

struct Judge {
    const View *view;
    GArray *admitted; /* Order; messages, which bear on nothing, are left out */
    int32_t squadron_orders_left, detachment_orders_left;
    Phrase reason;
};

const Phrase *judge_object(Judge *judge, const Phrase *reason);

/* The admitted order of that kind toward that domain, or toward any for NONE; or NULL. */
const Order *judge_admitted(const Judge *judge, OrderKind kind, DomainId other);
/* The admitted STANDARD to the detachment there, or NULL. */
const Order *judge_stand_down(const Judge *judge, StarId star);

bool is_squadron_order(const Order *order);
/* The attack mode of §6.3.6: a detachment at one of its stars is on a campaign. */
bool is_campaigning(const KnownConstellation *constellation);

const Phrase *diplomacy_objection(Judge *judge, const Order *order);
const Phrase *squadron_objection(Judge *judge, const Order *order);
const Phrase *detachment_objection(Judge *judge, const Order *order);
