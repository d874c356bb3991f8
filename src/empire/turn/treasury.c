/* Budgets, and the money that waits a turn in each pool (§6.1, ruling 18). */
#include "empire/turn/steps.h"

static void set_budget(Turn *turn, DomainId domain, const Order *order)
{
    Domain *self = &turn->world->domains[domain];
    if (order->sector == NONE) {
        self->treasury.budgets[order->budget_kind] = order->budget;
        return;
    }
    Fleet *fleet = domain_fleet(self, order->sector);
    fleet->has_budget = order->kind == ORDER_BUDGET;
    fleet->budget = fleet->has_budget ? order->budget : (Budget){0};
}

static void split_imperial_pool(Turn *turn, DomainId domain)
{
    const Treasury *treasury = &turn->world->domains[domain].treasury;
    Hundredths *lines = turn->domain_turns[domain].imperial;
    Hundredths left = treasury->imperial_pool;
    for (ImperialLine line = 0; line < IMPERIAL_LINES; line++) {
        lines[line] =
            treasury->imperial_pool * treasury->budgets[BUDGET_IMPERIAL].share[line] / PERCENT;
        left -= lines[line];
    }
    turn->world->account.wasted += left;
}

void budgets_adopt(Turn *turn)
{
    turn_obey(turn, ORDER_BUDGET, set_budget);
    turn_obey(turn, ORDER_BUDGET_RESET, set_budget);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        split_imperial_pool(turn, domain);
}

void imperial_line_close(Turn *turn, DomainId domain, ImperialLine line, Hundredths spent)
{
    turn->world->account.spent += spent;
    turn->world->account.wasted += turn->domain_turns[domain].imperial[line] - spent;
    if (spent > 0)
        TELL(turn, domain, EVENT_SPENT, NONE, NONE, .amount = line, .extra = spent);
}

void step_fund_research(Turn *turn)
{
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        turn->world->domains[domain].treasury.research_pool =
            turn->domain_turns[domain].imperial[IMPERIAL_RESEARCH];
}

void step_fund_empire(Turn *turn)
{
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        turn->world->domains[domain].treasury.imperial_pool = turn->domain_turns[domain].collected;
}
