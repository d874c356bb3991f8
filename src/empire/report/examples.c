/* The examples of the ready order block. Each is valid alone, and with all the others. */
#include "catalogs/examples.h"
#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "empire/report/facts.h"
#include "empire/report/report.h"
#include "render/text_layout.h"

enum { CONQUEST_PERCENT = 50, SCOUT_PERCENT = 20, SQUADRON_PERCENT = 100 };

typedef struct {
    const View *view;
    Judge *judge; /* admits them all */
    Judge *alone; /* admits none */
    GString *out;
} Examples;

static void explain(const Examples *examples, const Message *explanation)
{
    g_string_append_c(examples->out, '\n');
    layout_wrap(examples->out, "# ", "# ", explanation->text[examples->view->language]);
}

/* Writes an order if it is valid, after its explanation, if it has one. */
static bool offer(const Examples *examples, const Message *explanation, const Order *order)
{
    if (judge_objection(examples->alone, order) || judge_objection(examples->judge, order))
        return false;
    judge_admit(examples->judge, order);
    if (explanation)
        explain(examples, explanation);
    order_write(g_string_append(examples->out, "; "), examples->view, order);
    g_string_append_c(examples->out, '\n');
    return true;
}

/* The star of the strongest detachment that is fit to attack, or NULL. */
static const KnownStar *spearhead(const View *view)
{
    const Detachment *best = NULL;
    int64_t best_attack = 0;
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count) {
        int64_t attack = ships_attack(view->rules, &detachment->ships);
        if (detachment->arrives == 0 && attack > best_attack &&
            detachment->fatigue <= view->rules->fatigue.limit[MISSION_CONQUER]) {
            best = detachment;
            best_attack = attack;
        }
    }
    return best ? view_star(view, best->star) : NULL;
}

/* What is worth a visit from one star; any may be NULL. */
typedef struct {
    const KnownStar *prey;     /* near and weak */
    const KnownStar *frontier; /* far, and never visited */
    const KnownStar *abroad;   /* the nearest in another constellation that is not controlled */
} Prospects;

static bool is_prey(const View *view, const KnownStar *star)
{
    Side side = star_side(view, star);
    return side == SIDE_UNKNOWN || side == SIDE_INDEPENDENT || side == SIDE_ENEMY;
}

static Prospects prospects_from(const View *view, const KnownStar *base)
{
    int32_t range = view_range(view);
    Prospects found = {0};
    int64_t easiest = INT64_MAX;
    int64_t farthest = 0;
    int64_t nearest = INT64_MAX;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (!within(base->at, star->at, range) || !is_prey(view, star))
            continue;
        int64_t squared = distance_squared(base->at, star->at);
        int64_t effort = squared + (int64_t)star->works.defense * range * range;
        if (effort < easiest) {
            easiest = effort;
            found.prey = star;
        }
        if (squared > farthest && star->surveyed == NEVER) {
            farthest = squared;
            found.frontier = star;
        }
        if (squared < nearest && star->constellation != base->constellation &&
            !constellation_is_controlled(star->constellation)) {
            nearest = squared;
            found.abroad = star;
        }
    }
    return found;
}

static void offer_mission(const Examples *examples, const Message *explanation, Order order,
                          const KnownStar *target)
{
    if (!target)
        return;
    order.kind = ORDER_DETACHMENT;
    order.target = target->id;
    offer(examples, explanation, &order);
}

static void offer_operations(const Examples *examples, const KnownStar *base)
{
    Prospects prospects = prospects_from(examples->view, base);
    offer(examples, &EXAMPLES_DIRECTIVE,
          &(Order){.kind = ORDER_DIRECTIVE,
                   .sector = base->constellation->sector->id,
                   .posture = POSTURE_ATTACK});
    if (prospects.abroad)
        offer(examples, &EXAMPLES_CAMPAIGN,
              &(Order){.kind = ORDER_SQUADRON_ATTACK,
                       .constellation = base->constellation->id,
                       .destination = prospects.abroad->constellation->id,
                       .percent = SQUADRON_PERCENT});
    offer_mission(
        examples, &EXAMPLES_CONQUER,
        (Order){.star = base->id, .mission = MISSION_CONQUER, .percent = CONQUEST_PERCENT},
        prospects.prey);
    offer_mission(examples, &EXAMPLES_EXPLORE,
                  (Order){.star = base->id, .mission = MISSION_EXPLORE, .percent = SCOUT_PERCENT},
                  prospects.frontier);
}

static void offer_answers(const Examples *examples)
{
    const View *view = examples->view;
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (contact->they_offer_peace)
            offer(examples, &EXAMPLES_PEACE,
                  &(Order){.kind = ORDER_PEACE, .other = contact->domain});
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (contact->they_offer_alliance &&
            offer(examples, &EXAMPLES_ACCEPT,
                  &(Order){.kind = ORDER_ALLIANCE_ACCEPT, .other = contact->domain}))
            return;
}

static void offer_budgets(const Examples *examples)
{
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        offer(examples, kind == 0 ? &EXAMPLES_BUDGETS : NULL,
              &(Order){.kind = ORDER_BUDGET,
                       .budget_kind = kind,
                       .budget = examples->view->treasury.budgets[kind],
                       .sector = NONE});
}

/* A message takes several lines, none of them valid alone, so it is only described. */
static void explain_messages(const Examples *examples)
{
    const View *view = examples->view;
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        if (view->domains[contact->domain].rank.out)
            continue;
        layout_wrap_phrase(g_string_append_c(examples->out, '\n'), "# ", "# ", view->language,
                           PHRASE(&EXAMPLES_MESSAGE, view->domains[contact->domain].id,
                                  keyword_text(KEYWORD_END_MESSAGE, view->language)));
        return;
    }
}

void report_order_examples(const View *view, GString *out)
{
    if (!takes_orders(view))
        return;
    g_autoptr(Judge) judge = judge_new(view);
    g_autoptr(Judge) alone = judge_new(view);
    const Examples examples = {view, judge, alone, out};
    const KnownStar *base = spearhead(view);
    explain(&examples, &EXAMPLES_HOW_TO);
    offer_answers(&examples);
    if (base)
        offer_operations(&examples, base);
    offer_budgets(&examples);
    explain_messages(&examples);
    g_string_append_c(out, '\n');
}
