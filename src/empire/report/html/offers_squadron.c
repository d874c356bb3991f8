/* What a squadron may be told, under each directive that its fleet may have. */
#include "base/array.h"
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

/* The judge takes long over a squadron's order, so what is the same for several targets is asked
 * once: the refusals depend only on whether any ship leaves, and the shares on who sends them. */
typedef struct {
    uint32_t senders;
    Departures departures;
} Muster;

typedef struct {
    const KnownConstellation *origin;
    GArray *musters;     /* Muster */
    int32_t refusals[2]; /* of the verb being listed, or NONE */
} Answers;

static const Departures *departures_for(const Lister *lister, const Answers *answers,
                                        uint32_t senders)
{
    EACH (const Muster, muster, answers->musters)
        if (muster->senders == senders)
            return &muster->departures;
    const Muster muster = {senders, departures_from(lister, answers->origin, senders)};
    g_array_append_val(answers->musters, muster);
    return &ITEMS(Muster, answers->musters)[answers->musters->len - 1].departures;
}

static void write_course(const Lister *lister, Answers *answers, Verb verb, const Order *order,
                         const KnownConstellation *target)
{
    const View *view = lister->view;
    const Judge *judge = lister->judges[POSTURE_STANDARD];
    const Sortie sortie = judge_sortie(judge, order);
    bool leaves = sortie.senders != 0;
    if (!leaves && sortie.too_tired == 0 && verb != VERB_SUPPLY)
        return;
    if (answers->refusals[leaves] == NONE)
        answers->refusals[leaves] = list_refusals(lister, order);
    const Departures *departures = departures_for(lister, answers, sortie.senders);
    int32_t cautions = list_cautions(lister, judge, order);
    APPEND_NUMBERS(open_array(lister->out), verb, target - view->constellations,
                   answers->refusals[leaves], cautions, departures->row,
                   sortie.target - view->stars, sortie.arrives);
    if (verb == VERB_CAMPAIGN)
        APPEND_NUMBERS(next_item(lister->out),
                       list_chances(lister, departures, sortie.target, MISSION_CONQUER),
                       cautions ? list_cautions(lister, lister->warlike, order) : 0, sortie.by_lot);
    g_string_append_c(lister->out, ']');
}

static void write_verb(const Lister *lister, const KnownConstellation *origin, GArray *musters,
                       Verb verb)
{
    Answers answers = {origin, musters, {NONE, NONE}};
    Order order = verb_order(verb);
    order.constellation = origin->id;
    for (guint i = 0; i < lister->nearby->len; i++) {
        const KnownConstellation *target = lister->nearby->pdata[i];
        order.destination = target->id;
        if (!makes_sense(&order, origin, target))
            continue;
        if (verb <= VERB_SUPPLY) {
            write_course(lister, &answers, verb, &order, target);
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
    g_autoptr(GArray) musters = ARRAY_OF(Muster);
    g_string_append(html_markup(open_array(out), "\""), squadron_id(origin).text);
    APPEND_NUMBERS(html_markup(out, "\","), true, origin - lister->view->constellations);
    g_string_append(html_markup(out, ",\""), fleet_id(origin->sector).text);
    g_string_append_c(out, '"');
    for (Verb verb = VERB_CAMPAIGN; verb < VERB_COUNT; verb++)
        write_verb(lister, origin, musters, verb);
    html_markup(out, "]\n");
}
