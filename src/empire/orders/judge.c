#include "base/array.h"
#include "catalogs/objection.h"
#include "empire/model/names.h"
#include "empire/orders/objections.h"

Judge *judge_new(const View *view)
{
    Title title = view->domains[view->self].rank.title_with_vassals;
    Judge *judge = g_new(Judge, 1);
    *judge = (Judge){.view = view,
                     .admitted = ARRAY_OF(Order),
                     .squadron_orders_left = view->rules->quotas.squadrons[title],
                     .detachment_orders_left = view->rules->quotas.detachments};
    return judge;
}

void judge_free(Judge *judge)
{
    g_array_unref(judge->admitted);
    g_free(judge);
}

const Phrase *judge_object(Judge *judge, const Phrase *reason)
{
    judge->reason = *reason;
    return &judge->reason;
}

bool is_squadron_order(const Order *order)
{
    return order_form(order->kind).family == FAMILY_SQUADRON;
}

static const Order *admitted_directive(const Judge *judge, SectorId sector)
{
    EACH (const Order, order, judge->admitted)
        if (order->kind == ORDER_DIRECTIVE && order->sector == sector)
            return order;
    return NULL;
}

Posture judge_directive(const Judge *judge, const KnownSector *sector)
{
    const Order *order = admitted_directive(judge, sector->id);
    if (order)
        return order->posture;
    return sector->fleet ? sector->fleet->directive : POSTURE_STANDARD;
}

static const Phrase *fleet_objection(Judge *judge, SectorId id)
{
    const KnownSector *sector = view_sector(judge->view, id);
    return sector->fleet ? NULL : judge_object(judge, PHRASE(&OBJECTION_NO_FLEET, sector->name));
}

static const Phrase *directive_objection(Judge *judge, const Order *order)
{
    const Order *earlier = admitted_directive(judge, order->sector);
    if (earlier)
        return judge_object(judge, PHRASE(&OBJECTION_SECOND_DIRECTIVE, earlier->line));
    return fleet_objection(judge, order->sector);
}

static SectorId budget_sector(const Order *order)
{
    return order->budget_kind == BUDGET_PLANETARY ? order->sector : NONE;
}

static bool sets_same_budget(const Order *one, const Order *other)
{
    return (one->kind == ORDER_BUDGET || one->kind == ORDER_BUDGET_RESET) &&
           one->budget_kind == other->budget_kind && budget_sector(one) == budget_sector(other);
}

static const Phrase *budget_objection(Judge *judge, const Order *order)
{
    int32_t total = 0;
    for (int line = 0; line < budget_line_counts[order->budget_kind]; line++)
        total += order->budget.share[line];
    if (order->kind == ORDER_BUDGET && total != PERCENT)
        return judge_object(judge, PHRASE(&OBJECTION_BUDGET_TOTAL, total));

    EACH (const Order, earlier, judge->admitted)
        if (sets_same_budget(earlier, order))
            return judge_object(judge, PHRASE(&OBJECTION_SECOND_BUDGET, earlier->line));
    return budget_sector(order) == NONE ? NULL : fleet_objection(judge, order->sector);
}

const Phrase *judge_objection(Judge *judge, const Order *order)
{
    if (judge->view->domains[judge->view->self].rank.out)
        return judge_object(judge, PHRASE(&OBJECTION_SELF_OUT));
    switch (order_form(order->kind).family) {
    case FAMILY_DIPLOMACY:
        return diplomacy_objection(judge, order);
    case FAMILY_FLEET:
        return directive_objection(judge, order);
    case FAMILY_SQUADRON:
        return squadron_objection(judge, order);
    case FAMILY_DETACHMENT:
        return detachment_objection(judge, order);
    case FAMILY_BUDGET:
        return budget_objection(judge, order);
    }
    g_assert_not_reached();
}

void judge_admit(Judge *judge, const Order *order)
{
    if (is_squadron_order(order))
        judge->squadron_orders_left--;
    if (order->kind == ORDER_DETACHMENT)
        judge->detachment_orders_left--;
    if (order->kind != ORDER_MESSAGE)
        g_array_append_vals(judge->admitted, order, 1);
}

int32_t judge_detachment_orders_left(const Judge *judge)
{
    return judge->detachment_orders_left;
}

int32_t judge_squadron_orders_left(const Judge *judge)
{
    return judge->squadron_orders_left;
}
