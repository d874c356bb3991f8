#include "quadrant/orders/orders.h"

#include "catalogs/quad_order.h"
#include "quadrant/model/queries.h"
#include "quadrant/orders/judge.h"
#include "quadrant/orders/parser.h"
#include "quadrant/orders/syntax.h"
#include "quadrant/view/words.h"

static void clear_order(void *order)
{
    g_free((char *)((QuadOrder *)order)->text);
}

/* Whether an attack could fall on an empire that has given no cause. */
static bool may_be_unprovoked(const QuadView *view, const QuadOrder *order)
{
    const QuadPlanet *planet =
        order->verb == QUAD_DO_CAPTURE ? quad_planet_at(&view->position, order->cells[0]) : NULL;
    QuadEmpireId meant = order->other == QUAD_NOBODY && planet ? planet->owner : order->other;
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, &view->position)
        if (rival != view->own && !quad_is_provoked(view->own, rival) &&
            (meant == QUAD_NOBODY ? !quad_has_promised(view->own, rival->id) : meant == rival->id))
            return true;
    return false;
}

/* What an order may cost its author in points, as a phrase with no message if nothing. */
static Phrase price_of(const QuadView *view, const QuadOrder *order)
{
    int32_t bonus = view->own->points[QUAD_FOR_PEACEMAKER];
    if (!quad_is_hostile(order->verb))
        return (Phrase){0};
    if (quad_has_promised(view->own, order->other))
        return *PHRASE(&QUAD_ORDER_COSTS_FINE, view->names.empires[order->other],
                       view->rules->points.fine);
    if (bonus > 0 && may_be_unprovoked(view, order))
        return *PHRASE(&QUAD_ORDER_COSTS_BONUS, bonus);
    return (Phrase){0};
}

static void add_remark(GString *remarks, Language language, const Phrase *remark)
{
    if (remark->message)
        phrase_append(g_string_append(remarks, remarks->len > 0 ? " " : ""), language, remark);
}

/* False if the order does not name that ship, or could not do without it. */
static bool drop_ship(QuadOrder *order, QuadShipNumber number)
{
    if (order->ship_count <= MAX(quad_syntax[order->verb].ships.least, 1))
        return false;
    int32_t kept = 0;
    EACH_IN (const QuadShipNumber, ship, order->ships, order->ship_count)
        if (*ship != number)
            order->ships[kept++] = *ship;
    bool dropped = kept < order->ship_count;
    order->ship_count = kept;
    return dropped;
}

static bool is_fault(const QuadEvent *objection)
{
    return objection && objection->tone == QUAD_FAULT;
}

/* The order goes on without the ships that are at fault. It is refused, for its first fault, only
 * if the rest cannot run. */
static bool judge_line(const QuadView *view, QuadJudge *judge, const OrderLine *line,
                       QuadOrder *order, Verdicts *verdicts)
{
    Language language = verdicts->language;
    g_autoptr(GString) caution = g_string_new(NULL);
    QuadEventTexts texts;
    const QuadEvent *objection = quad_judge_try(judge, order, QUAD_FAULT);
    const QuadEvent first = objection ? *objection : (QuadEvent){0};
    while (is_fault(objection) && drop_ship(order, objection->ship)) {
        Phrase fault = quad_event_phrase(view, objection, &texts);
        g_autofree char *reason = phrase_text(language, &fault);
        add_remark(caution, language, PHRASE(&QUAD_ORDER_SHIP_LEFT_OUT, objection->ship, reason));
        objection = quad_judge_try(judge, order, QUAD_FAULT);
    }
    if (is_fault(objection)) {
        Phrase fault = quad_event_phrase(view, &first, &texts);
        verdicts_refuse(verdicts, line, &fault);
        return false;
    }
    const Phrase remarks[] = {objection ? quad_event_phrase(view, objection, &texts) : (Phrase){0},
                              price_of(view, order)};
    EACH_IN (const Phrase, remark, remarks, G_N_ELEMENTS(remarks))
        add_remark(caution, language, remark);
    g_autoptr(GString) understood = g_string_new(NULL);
    quad_order_write(understood, view, order);
    verdicts_accept(verdicts, line->number, understood->str,
                    caution->len > 0 ? PHRASE(&QUAD_ORDER_CAUTION, caution->str) : NULL);
    return true;
}

static void say_what_is_left(const QuadGo *go, Verdicts *verdicts)
{
    const QuadPosition *position = go->position;
    if (position->turn == QUAD_SET_UP_TURN || position->winner != QUAD_NOBODY)
        return;
    int32_t ships =
        go->warship_built ? 0 : quad_trait(position, go->empire, QUAD_BUILDS) - go->ships_built;
    if (go->phase == QUAD_SKIPPING)
        say(verdicts->quotas, verdicts->language,
            ships > 0 ? &QUAD_ORDER_LEFT_SKIPPING : &QUAD_ORDER_LEFT_NO_SHIPS, ships);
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
