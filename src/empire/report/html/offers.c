#include "empire/report/html/offers.h"

#include "base/array.h"
#include "catalogs/empire_page.h"
#include "catalogs/objection.h"
#include "empire/model/formulas.h"
#include "empire/model/trip.h"
#include "empire/orders/advice.h"
#include "empire/orders/orders.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/html/vicinity.h"
#include "render/html.h"
#include "render/page_data.h"

/* `share` is the one that the page suggests: "all", the "least" that sends a ship, or "enough" to
 * win. A verb with none has no target either. */
static const struct {
    OrderKind kind;
    Posture posture;
    const Message *label, *chance;
    const char *share;
} verbs[VERB_COUNT] = {
    [MISSION_STANDARD] = {ORDER_DETACHMENT, 0, &EMPIRE_PAGE_REST, NULL, NULL},
    [MISSION_REDEPLOY] = {ORDER_DETACHMENT, 0, &EMPIRE_PAGE_REDEPLOY, NULL, "all"},
    [MISSION_EXPLORE] = {ORDER_DETACHMENT, 0, &EMPIRE_PAGE_EXPLORE, NULL, "least"},
    [MISSION_MOVE] = {ORDER_DETACHMENT, 0, &EMPIRE_PAGE_MOVE, &EMPIRE_PAGE_WINS_ORBIT, "all"},
    [MISSION_CONQUER] = {ORDER_DETACHMENT, 0, &EMPIRE_PAGE_CONQUER, &EMPIRE_PAGE_TAKES, "enough"},
    [VERB_CAMPAIGN] = {ORDER_SQUADRON_ATTACK, 0, &EMPIRE_PAGE_CAMPAIGN, &EMPIRE_PAGE_TAKES, "all"},
    [VERB_SPREAD] = {ORDER_SQUADRON_REDEPLOY, 0, &EMPIRE_PAGE_REDEPLOY, NULL, "all"},
    [VERB_SUPPLY] = {ORDER_STANDING_SET, 0, &EMPIRE_PAGE_SUPPLY, NULL, "all"},
    [VERB_STOP_SUPPLY] = {ORDER_STANDING_CANCEL, 0, &EMPIRE_PAGE_STOP_SUPPLY, NULL, NULL},
    [VERB_DEFEND] = {ORDER_SQUADRON_MODE, POSTURE_DEFEND, &EMPIRE_PAGE_DEFEND, NULL, NULL},
    [VERB_STAND_DOWN] = {ORDER_SQUADRON_MODE, POSTURE_STANDARD, &EMPIRE_PAGE_STAND_DOWN, NULL,
                         NULL},
};

Order verb_order(Verb verb)
{
    return (Order){.kind = verbs[verb].kind,
                   .posture = verbs[verb].posture,
                   .mission = verb < VERB_CAMPAIGN ? (Mission)verb : MISSION_STANDARD,
                   .percent = PERCENT};
}

int32_t list_phrase(const Lister *lister, const Phrase *phrase)
{
    if (!phrase)
        return 0;
    phrase_append(g_string_truncate(lister->text, 0), lister->view->language, phrase);
    return pool_text(lister->pool, lister->text->str);
}

int32_t list_cautions(const Lister *lister, const Judge *judge, const Order *order)
{
    order_caution(g_string_truncate(lister->text, 0), judge, order);
    return pool_text(lister->pool, lister->text->str);
}

/* A row of one number a share stops where they no longer change. */
static int32_t list_by_share(const Lister *lister, const int64_t *numbers)
{
    size_t count = SHARE_COUNT;
    while (count > 1 && numbers[count - 1] == numbers[count - 2])
        count--;
    return pool_row(lister->pool, numbers, count);
}

Departures departures_from(const Lister *lister, const KnownConstellation *origin, uint32_t senders)
{
    Departures departures = {0};
    EACH_IN (const KnownStar, star, origin->stars, origin->star_count)
        for (int share = 0; share < SHARE_COUNT && senders >> star->letter & 1; share++) {
            const Ships *all = &star->detachment->ships;
            const Ships sent = ships_share(all, share_percent(share), all);
            ships_add(&departures.ships[share], &sent);
        }
    int64_t classes[SHIP_CLASS_COUNT];
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++) {
        int64_t counts[SHARE_COUNT];
        for (int share = 0; share < SHARE_COUNT; share++)
            counts[share] = departures.ships[share].count[class];
        classes[class] = list_by_share(lister, counts);
    }
    departures.row = pool_row(lister->pool, classes, SHIP_CLASS_COUNT);
    return departures;
}

Battlefield *battlefield_at(const Lister *lister, const KnownStar *star)
{
    Battlefield *battlefield = &lister->battlefields[star - lister->view->stars];
    if (!battlefield->opposition.star)
        battlefield->opposition = opposition_at(lister->view, star);
    return battlefield;
}

int32_t list_chances(const Lister *lister, const Departures *departures, const KnownStar *target,
                     Mission mission)
{
    const View *view = lister->view;
    const Opposition *opposition = &battlefield_at(lister, target)->opposition;
    enum { HOPELESS = 1 }; /* percent: with fewer ships it is no use asking */
    int64_t chances[SHARE_COUNT];
    int32_t chance = PERCENT;
    for (int share = SHARE_COUNT - 1; share >= 0; share--) {
        const Ships *ships = &departures->ships[share];
        bool helpless = mission == MISSION_CONQUER &&
                        !ships_can_assault(view->rules, ships, target->works.defense);
        if (!helpless && chance > HOPELESS)
            chance = chance_against(lister->estimator, view, opposition, ships, mission);
        chances[share] = helpless ? NONE : chance;
    }
    return list_by_share(lister, chances);
}

static int32_t list_order(const Lister *lister, const Order *order)
{
    order_write(g_string_truncate(lister->text, 0), lister->view, order);
    return pool_text(lister->pool, lister->text->str);
}

static void write_battlefields(const Lister *lister)
{
    const View *view = lister->view;
    EACH_IN (const Battlefield, field, lister->battlefields, view->star_count) {
        const KnownStar *star = field->opposition.star;
        if (!star)
            continue;
        opposition_say(g_string_truncate(lister->text, 0), view, &field->opposition);
        int32_t opposition = pool_text(lister->pool, lister->text->str);
        const Order war = {.kind = ORDER_WAR, .other = star->owner};
        APPEND_NUMBERS(open_array(lister->out), star - view->stars, opposition,
                       star->owner == NONE ? 0 : list_order(lister, &war), field->cautions[0][0],
                       field->cautions[0][1], field->cautions[1][0], field->cautions[1][1]);
        g_string_append_c(lister->out, ']');
    }
}

static void write_arrivals(const View *view, GString *out)
{
    for (int32_t distance = 0; distance <= view_range(view); distance++) {
        Trip trip = trip_plan(view->rules, view->treasury.research, 0, (Point){0},
                              (Point){distance, 0}, MISSION_MOVE);
        APPEND_NUMBERS(next_item(out), view->turn + trip.turns);
    }
}

static void write_units(Lister *lister)
{
    const View *view = lister->view;
    g_autoptr(Vicinity) vicinity = vicinity_new(view);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        if (!constellation->squadron)
            continue;
        lister->nearby = vicinity_of(vicinity, constellation, view_range(view));
        list_squadron(lister, constellation);
        EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
            if (star->detachment)
                list_detachment(lister, star);
    }
}

static json_t *verbs_json(const Lister *lister)
{
    Language language = lister->view->language;
    json_t *list = json_array();
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const Order order = verb_order(verb);
        const Message *chance = verbs[verb].chance;
        order_write_pattern(g_string_truncate(lister->text, 0), language, &order);
        json_array_append_new(list, json_pack("{ss ss ss* ss*}", "pattern", lister->text->str,
                                              "label", verbs[verb].label->text[language], "chance",
                                              chance ? chance->text[language] : NULL, "share",
                                              verbs[verb].share));
    }
    return list;
}

static json_t *shares_json(Language language)
{
    json_t *list = json_array();
    for (int share = 0; share < SHARE_COUNT; share++) {
        int32_t percent = share_percent(share);
        g_autofree char *why = said(language, &OBJECTION_SHARE_IS_EMPTY, percent);
        json_array_append_new(list, json_pack("{si ss}", "percent", percent, "ifEmpty", why));
    }
    return list;
}

static json_t *quota_json(Language language, const char *of, int32_t most, const Message *refusal)
{
    g_autofree char *why = said(language, refusal, most);
    return json_pack("{ss si si ss}", "of", of, "amount", 1, "most", most, "why", why);
}

static json_t *terms_json(const Lister *lister)
{
    Language language = lister->view->language;
    const Judge *judge = lister->judges[POSTURE_STANDARD];
    return json_pack("{so so so so so}", "verbs", verbs_json(lister), "shares",
                     shares_json(language), "detachmentQuota",
                     quota_json(language, "detachments", judge_detachment_orders_left(judge),
                                &OBJECTION_DETACHMENT_QUOTA),
                     "squadronQuota",
                     quota_json(language, "squadrons", judge_squadron_orders_left(judge),
                                &OBJECTION_SQUADRON_QUOTA),
                     "texts", pool_texts(lister->pool));
}

static Judge *judge_under(const View *view, Posture directive)
{
    Judge *judge = judge_new(view);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->directive != directive)
            judge_admit(
                judge,
                &(Order){.kind = ORDER_DIRECTIVE, .sector = sector->id, .posture = directive});
    return judge;
}

static Judge *judge_at_war_with_all(const View *view)
{
    Judge *judge = judge_new(view);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const Order war = {.kind = ORDER_WAR, .other = contact->domain};
        if (!judge_objection(judge, &war))
            judge_admit(judge, &war);
    }
    return judge;
}

void write_offers(const View *view, GString *out)
{
    g_autoptr(Judge) standard = judge_under(view, POSTURE_STANDARD);
    g_autoptr(Judge) attacking = judge_under(view, POSTURE_ATTACK);
    g_autoptr(Judge) defending = judge_under(view, POSTURE_DEFEND);
    g_autoptr(Judge) warlike = judge_at_war_with_all(view);
    g_autoptr(Estimator) estimator = estimator_new(view->rules);
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Battlefield *battlefields = g_new0(Battlefield, (gsize)view->star_count);
    Lister lister = {view,    out,          text, pool, estimator, {standard, attacking, defending},
                     warlike, battlefields, NULL};

    html_markup(out, "<script id=offers type=application/json>{\"units\":[");
    write_units(&lister);
    html_markup(out, "],\n\"battlefields\":[");
    write_battlefields(&lister);
    write_arrivals(view, html_markup(out, "],\n\"arrivals\":["));
    g_string_append(html_markup(out, "],\n\"rows\":["), pool_rows(pool));
    html_markup(out, "]}</script>\n");
    page_data(out, "terms", terms_json(&lister));
}
