#include "rivals.h"

#include "empire/bot/neighbours.h"

void declare_war_on_all(Mind *mind)
{
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour_is_neutral(neighbour))
            mind_declare_war(mind, neighbour);
    }
}

void order_budget(Mind *mind, BudgetKind kind, SectorId sector, Budget budget)
{
    mind_order(
        mind,
        &(Order){.kind = ORDER_BUDGET, .budget_kind = kind, .sector = sector, .budget = budget});
}
