#include "rivals.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "stellaire/games.h"

static bool give(Judge *judge, const View *view, const Order *order, GString *out)
{
    if (judge_objection(judge, order))
        return false;
    judge_admit(judge, order);
    order_write(out, view, order);
    g_string_append_c(out, '\n');
    return true;
}

static const KnownStar *nearest_prey(const View *view, const KnownStar *from, const bool *taken)
{
    const KnownStar *prey = NULL;
    int64_t shortest = INT64_MAX;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        int64_t distance = distance_squared(from->at, star->at);
        if (distance < shortest && star->owner != view->self && !taken[star - view->stars] &&
            ships_can_assault(view->rules, &from->detachment->ships, star->works.defense)) {
            prey = star;
            shortest = distance;
        }
    }
    return prey;
}

static int compare_fleets(const void *one, const void *other, void *rules)
{
    const KnownStar *a = *(const KnownStar *const *)one;
    const KnownStar *b = *(const KnownStar *const *)other;
    return COMPARE(ships_cost(rules, &b->detachment->ships),
                   ships_cost(rules, &a->detachment->ships));
}

/* At war with all whom it meets, it throws its largest detachments at the nearest stars that they
 * can take, and keeps the default budgets. */
static void grab(const View *view, GString *out)
{
    g_autoptr(Judge) judge = judge_new(view);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        if (!contact->at_war)
            give(judge, view, &(Order){.kind = ORDER_WAR, .other = contact->domain}, out);
    }
    g_autoptr(GPtrArray) bases = g_ptr_array_new();
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (star->detachment)
            g_ptr_array_add(bases, (void *)star);
    }
    g_ptr_array_sort_with_data(bases, compare_fleets, (void *)view->rules);
    g_autofree bool *taken = g_new0(bool, (size_t)view->star_count);
    for (guint i = 0; i < bases->len && judge_detachment_orders_left(judge) > 0; i++) {
        const KnownStar *base = bases->pdata[i];
        const KnownStar *prey = nearest_prey(view, base, taken);
        if (!prey)
            continue;
        Order order = {.kind = ORDER_DETACHMENT,
                       .star = base->id,
                       .target = prey->id,
                       .mission = MISSION_CONQUER,
                       .percent = PERCENT};
        taken[prey - view->stars] = give(judge, view, &order, out);
    }
}

static void think_with_budget(const Entrant *entrant, const View *view, GString *out)
{
    static const char *const budgets[] = {
        [STYLE_ALL_SHIPS] = "BUDGET PLANETAIRE VAISSEAUX 100\n",
        [STYLE_ALL_RESEARCH] = "BUDGET PLANETAIRE IMPERIAL 100\n",
        [STYLE_ALL_ECONOMY] = "BUDGET PLANETAIRE INDUSTRIE 40 ENVIRONNEMENT 60\n",
    };
    g_autoptr(GString) own = g_string_new(NULL);
    empire_game.think(view, entrant->character, own);
    g_auto(GStrv) lines = g_strsplit(own->str, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "BUDGET FL_") && !g_str_has_prefix(*line, "BUDGET PLAN"))
            g_string_append_printf(out, "%s\n", *line);
    }
    if (view->turn == 0)
        g_string_append(out, budgets[entrant->style]);
}

void entrant_think(const Entrant *entrant, const View *view, GString *out)
{
    if (entrant->style == STYLE_FULL)
        empire_game.think(view, entrant->character, out);
    else if (entrant->style == STYLE_GRABBER)
        grab(view, out);
    else
        think_with_budget(entrant, view, out);
}
