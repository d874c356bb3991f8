/* What a detachment may be told. Within range, the judge tells its targets apart only by whether
 * they are the start or the player's own, so one answers for all that are alike. */
#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"
#include "empire/report/html/offers.h"
#include "render/html.h"

typedef enum { TARGET_HERE, TARGET_OWN, TARGET_FOREIGN, TARGET_KINDS } TargetKind;

enum { MOST_MISSIONS = 3 };

static Order order_to(const KnownStar *star, Mission mission, const KnownStar *target)
{
    Order order = verb_order((Verb)mission);
    order.star = star->id;
    order.target = target->id;
    return order;
}

static TargetKind kind_of(const View *view, const KnownStar *star, const KnownStar *target)
{
    if (target == star)
        return TARGET_HERE;
    return is_own(view, target) ? TARGET_OWN : TARGET_FOREIGN;
}

/* The missions that make sense, the likeliest first, each with its refusal. */
static int32_t list_missions(const Lister *lister, const KnownStar *star, const KnownStar *target)
{
    static const struct {
        size_t count;
        Mission missions[MOST_MISSIONS];
    } sensible[2][2] = {
        /* by whether the target is the start, then the player's own */
        {{3, {MISSION_CONQUER, MISSION_EXPLORE, MISSION_MOVE}},
         {3, {MISSION_REDEPLOY, MISSION_MOVE, MISSION_EXPLORE}}},
        {{2, {MISSION_CONQUER, MISSION_STANDARD}}, {1, {MISSION_STANDARD}}},
    };
    int64_t row[2 * MOST_MISSIONS];
    size_t size = 0;
    if (!target)
        return pool_row(lister->pool, NULL, 0);
    bool stays = target == star;
    bool own = is_own(lister->view, target);
    EACH_IN (const Mission, mission, sensible[stays][own].missions, sensible[stays][own].count) {
        const Order order = order_to(star, *mission, target);
        row[size++] = *mission;
        row[size++] =
            list_phrase(lister, judge_objection(lister->judges[POSTURE_STANDARD], &order));
    }
    return pool_row(lister->pool, row, size);
}

/* An attack's cautions depend on its ships only by whether they can assault the star. */
static void note_cautions(const Lister *lister, Order attack, const Departures *departures,
                          const KnownStar *target)
{
    Battlefield *field = battlefield_at(lister, target);
    for (int share = 0; share < SHARE_COUNT; share++) {
        const Ships *ships = &departures->ships[share];
        bool helpless = !ships_can_assault(lister->view->rules, ships, target->works.defense);
        attack.percent = share_percent(share);
        if (field->has_cautions[helpless] || ships_total(ships) == 0 ||
            judge_objection(lister->warlike, &attack))
            continue;
        field->has_cautions[helpless] = true;
        field->cautions[0][helpless] =
            list_cautions(lister, lister->judges[POSTURE_STANDARD], &attack);
        field->cautions[1][helpless] = list_cautions(lister, lister->warlike, &attack);
    }
}

static void write_fight(const Lister *lister, const KnownStar *star, const Departures *departures,
                        const KnownStar *target)
{
    const View *view = lister->view;
    bool foreign = !is_own(view, target);
    if (!foreign && target->sighted_count == 0)
        return;
    if (foreign)
        note_cautions(lister, order_to(star, MISSION_CONQUER, target), departures, target);
    bool can_be_taken = foreign && star_side(view, target) != SIDE_FRIEND;
    bool is_guarded = battlefield_at(lister, target)->opposition.domain != NONE;
    APPEND_NUMBERS(next_item(lister->out), target - view->stars,
                   can_be_taken ? list_chances(lister, departures, target, MISSION_CONQUER) : NONE,
                   is_guarded ? list_chances(lister, departures, target, MISSION_MOVE) : NONE);
}

void list_detachment(const Lister *lister, const KnownStar *star)
{
    const View *view = lister->view;
    GString *out = lister->out;
    const Departures departures = departures_from(lister, star->constellation, 1U << star->letter);
    g_string_append(html_markup(open_array(out), "\""), detachment_id(star).text);
    APPEND_NUMBERS(html_markup(out, "\","), false, star - view->stars, departures.row);

    const KnownStar *samples[TARGET_KINDS] = {0};
    int32_t range = view_range(view);
    open_array(out);
    for (guint i = 0; i < lister->nearby->len; i++) {
        const KnownConstellation *constellation = lister->nearby->pdata[i];
        EACH_IN (const KnownStar, target, constellation->stars, constellation->star_count) {
            if (!within(star->at, target->at, range))
                continue;
            samples[kind_of(view, star, target)] = target;
            write_fight(lister, star, &departures, target);
        }
    }
    APPEND_NUMBERS(html_markup(out, "],"), list_missions(lister, star, samples[TARGET_HERE]),
                   list_missions(lister, star, samples[TARGET_OWN]),
                   list_missions(lister, star, samples[TARGET_FOREIGN]));
    html_markup(out, "]\n");
}
