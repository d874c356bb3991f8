/* What a squadron may be told, under each directive that its fleet may have. */
#include <string.h>

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/report/html/offers.h"
#include "render/html.h"

static bool makes_sense(const Order *order, const KnownConstellation *origin,
                        const KnownConstellation *target)
{
    switch (order->kind) {
    case ORDER_SQUADRON_ATTACK:
        return !constellation_is_controlled(target) && target->owned < target->star_count;
    case ORDER_SQUADRON_REDEPLOY:
    case ORDER_STANDING_SET:
        return target != origin && target->owned > 0;
    case ORDER_STANDING_CANCEL:
        return target == origin && origin->squadron->standing_target != NONE;
    default:
        return target == origin;
    }
}

static int32_t list_refusals(const Lister *lister, const Order *order)
{
    int64_t refusals[POSTURE_COUNT];
    for (Posture directive = 0; directive < POSTURE_COUNT; directive++)
        refusals[directive] =
            list_phrase(lister, judge_objection(lister->judges[directive], order));
    return pool_row(lister->pool, refusals, POSTURE_COUNT);
}

/* The targets for which the same ships leave in all have the same shares of them, and the same
 * refusals. The judge takes long over both. */
typedef struct {
    Departures departures;
    int32_t refusals;
} Outcome;

static const Outcome *outcome_of(const Lister *lister, GArray *known, Order order,
                                 const Sortie *sortie)
{
    EACH (const Outcome, outcome, known)
        if (memcmp(&outcome->departures.ships[SHARE_COUNT - 1], &sortie->ships, sizeof(Ships)) == 0)
            return outcome;
    Outcome outcome = {.refusals = list_refusals(lister, &order)};
    for (int share = 0; share < SHARE_COUNT; share++) {
        order.percent = share_percent(share);
        outcome.departures.ships[share] =
            judge_sortie(lister->judges[POSTURE_STANDARD], &order).ships;
    }
    outcome.departures.row = list_ships(lister, outcome.departures.ships);
    g_array_append_val(known, outcome);
    return &ITEMS(Outcome, known)[known->len - 1];
}

static void write_course(const Lister *lister, GArray *known, Verb verb, const Order *order,
                         const KnownConstellation *target)
{
    const View *view = lister->view;
    const Judge *judge = lister->judges[POSTURE_STANDARD];
    const Sortie sortie = judge_sortie(judge, order);
    if (ships_total(&sortie.ships) == 0 && sortie.too_tired == 0 && verb != VERB_SUPPLY)
        return;
    const Outcome *outcome = outcome_of(lister, known, *order, &sortie);
    APPEND_NUMBERS(open_array(lister->out), verb, target - view->constellations, outcome->refusals,
                   list_cautions(lister, judge, order), outcome->departures.row,
                   sortie.target - view->stars, sortie.arrives);
    if (verb == VERB_CAMPAIGN)
        APPEND_NUMBERS(next_item(lister->out),
                       list_chances(lister, &outcome->departures, sortie.target, MISSION_CONQUER),
                       list_cautions(lister, lister->warlike, order), sortie.by_lot);
    g_string_append_c(lister->out, ']');
}

static void write_verb(const Lister *lister, const KnownConstellation *origin, Verb verb)
{
    g_autoptr(GArray) known = ARRAY_OF(Outcome);
    Order order = verb_order(verb);
    order.constellation = origin->id;
    for (guint i = 0; i < lister->nearby->len; i++) {
        const KnownConstellation *target = lister->nearby->pdata[i];
        order.destination = target->id;
        if (!makes_sense(&order, origin, target))
            continue;
        if (verb <= VERB_SUPPLY) {
            write_course(lister, known, verb, &order, target);
            continue;
        }
        APPEND_NUMBERS(open_array(lister->out), verb, target - lister->view->constellations,
                       list_refusals(lister, &order),
                       list_cautions(lister, lister->judges[POSTURE_STANDARD], &order));
        g_string_append_c(lister->out, ']');
    }
}

void list_squadron(const Lister *lister, const KnownConstellation *origin)
{
    GString *out = lister->out;
    g_string_append(html_markup(open_array(out), "\""), squadron_id(origin).text);
    APPEND_NUMBERS(html_markup(out, "\","), true, origin - lister->view->constellations);
    g_string_append(html_markup(out, ",\""), fleet_id(origin->sector).text);
    g_string_append_c(out, '"');
    for (Verb verb = VERB_CAMPAIGN; verb < VERB_COUNT; verb++)
        write_verb(lister, origin, verb);
    html_markup(out, "]\n");
}
