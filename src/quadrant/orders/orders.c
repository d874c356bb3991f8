#include "quadrant/orders/orders.h"

#include "catalogs/quad_order.h"
#include "quadrant/model/realm.h"
#include "quadrant/orders/judge.h"
#include "quadrant/orders/parse.h"
#include "quadrant/view/terms.h"

static void clear_order(void *order)
{
    g_free((char *)((QuadOrder *)order)->text);
}

static bool judge_line(const QuadView *view, QuadJudge *judge, const OrderLine *line,
                       const QuadOrder *order, Verdicts *verdicts)
{
    const QuadEvent *objection = quad_judge_try(judge, order, QUAD_FAULT);
    QuadEventTexts texts;
    Phrase remark = objection ? quad_event_phrase(view, objection, &texts) : (Phrase){0};
    if (objection && objection->tone == QUAD_FAULT) {
        verdicts_refuse(verdicts, line, &remark);
        return false;
    }
    g_autoptr(GString) understood = g_string_new(NULL);
    quad_order_write(understood, view, order);
    verdicts_accept(verdicts, line->number, understood->str, objection ? &remark : NULL);
    return true;
}

static void say_what_is_left(const QuadGo *go, Verdicts *verdicts)
{
    const QuadPosition *position = go->position;
    if (position->turn == QUAD_SET_UP_TURN || position->winner != QUAD_NOBODY)
        return;
    if (go->phase == QUAD_SKIPPING)
        say(verdicts->quotas, verdicts->language, &QUAD_ORDER_LEFT_SKIPPING,
            go->warship_built ? 0
                              : quad_trait(position, go->empire, QUAD_BUILDS) - go->ships_built);
    else
        say(verdicts->quotas, verdicts->language, &QUAD_ORDER_LEFT_FLYING,
            quad_trait(position, go->empire, QUAD_LOGISTICS) - go->logistics,
            go->rules->limits.attempts - go->attempts);
}

GArray *quad_orders_read(const QuadView *view, const Block *block, Verdicts *verdicts)
{
    g_autoptr(QuadLexicon) lexicon = quad_lexicon_new(view);
    g_autoptr(QuadJudge) judge = quad_judge_new(view);
    GArray *orders = ARRAY_OF(QuadOrder);
    g_array_set_clear_func(orders, clear_order);
    EACH (const OrderLine, line, block->lines) {
        QuadOrder order;
        if (view->position.winner != QUAD_NOBODY) {
            verdicts_refuse(verdicts, line, PHRASE(&QUAD_ORDER_GAME_OVER));
        } else if (orders->len == QUAD_MAX_ORDERS) {
            verdicts_refuse(verdicts, line, PHRASE(&QUAD_ORDER_TOO_MANY, QUAD_MAX_ORDERS));
        } else if (quad_parse(view, lexicon, line, &order, verdicts) &&
                   judge_line(view, judge, line, &order, verdicts)) {
            order.text = g_strdup(order.text);
            g_array_append_val(orders, order);
        }
    }
    say_what_is_left(quad_judge_go(judge), verdicts);
    return orders;
}
