/* The page as a file. tests/pages/ drives it in a browser. */
#include <string.h>

#include "base/array.h"
#include "base/emit.h"
#include "empire/model/formulas.h"
#include "empire/orders/orders.h"
#include "empire/report/html/offers.h"
#include "empire/report/report.h"
#include "reporting.h"
#include "support/support.h"

/* The columns of the tables, as data/pages/empire/offers.js describes them. */
enum { UNIT_IS_SQUADRON = 1, UNIT_PLACE, SQUADRON_OFFERS = 4 };
enum {
    DETACHMENT_SHIPS = 3,
    DETACHMENT_FIGHTS,
    DETACHMENT_HERE,
    DETACHMENT_OWN,
    DETACHMENT_ABROAD
};
enum { OFFER_VERB, OFFER_TARGET, OFFER_REFUSALS, OFFER_SHIPS = 4, OFFER_STAR, OFFER_ARRIVES };

typedef struct {
    const View *view;
    const json_t *tables;
    int32_t conquests, campaigns; /* on offer */
} Audit;

static json_t *tables_of(const char *page)
{
    const char *start = strstr(page, ">{\"units\"") + 1;
    json_t *tables = json_loadb(start, (size_t)(strstr(start, "</script>") - start), 0, NULL);
    assert_non_null(tables);
    return tables;
}

static int32_t number_at(const json_t *array, size_t index)
{
    return (int32_t)json_integer_value(json_array_get(array, index));
}

static const json_t *row_at(const Audit *audit, const json_t *array, size_t index)
{
    return json_array_get(json_object_get(audit->tables, "rows"), (size_t)number_at(array, index));
}

static int32_t by_share(const json_t *row, int share)
{
    return number_at(row, MIN((size_t)share, json_array_size(row) - 1));
}

static Order order_for(const View *view, int32_t place, Verb verb, int32_t target)
{
    Order order = verb_order(verb);
    if (verb < VERB_CAMPAIGN) {
        order.star = view->stars[place].id;
        order.target = view->stars[target].id;
    } else {
        order.constellation = view->constellations[place].id;
        order.destination = view->constellations[target].id;
    }
    return order;
}

static void check_departures(const Audit *audit, const Judge *judge, Order order,
                             const json_t *ships, int32_t arrives)
{
    assert_true(arrives == judge_sortie(judge, &order).arrives);
    for (int share = 0; share < SHARE_COUNT; share++) {
        order.percent = share_percent(share);
        Sortie sortie = judge_sortie(judge, &order);
        for (size_t class = 0; class < SHIP_CLASS_COUNT; class ++)
            assert_int_equal(by_share(row_at(audit, ships, class), share),
                             sortie.ships.count[class]);
    }
}

static void check_chances(const Audit *audit, const KnownStar *star, const json_t *fights)
{
    const View *view = audit->view;
    g_autoptr(Estimator) estimator = estimator_new(view->rules);
    const Ships *all = &star->detachment->ships;
    for (size_t at = 0; at < json_array_size(fights); at += 3) {
        const json_t *chances = row_at(audit, fights, at + 1);
        Opposition opposition = opposition_at(view, &view->stars[number_at(fights, at)]);
        /* The tables stop asking below a share that is hopeless. */
        int32_t chance = PERCENT;
        for (int share = SHARE_COUNT - 1; chances && share >= 0 && chance > 1; share--) {
            Ships ships = ships_share(all, share_percent(share), all);
            chance = chance_against(estimator, view, &opposition, &ships, MISSION_CONQUER);
            assert_int_equal(MAX(by_share(chances, share), 0), chance);
        }
    }
}

static void check_detachment(Audit *audit, const json_t *unit)
{
    const View *view = audit->view;
    g_autoptr(Judge) judge = judge_new(view);
    int32_t place = number_at(unit, UNIT_PLACE);
    for (int32_t to = 0; to < view->star_count; to++) {
        int64_t distance =
            square_root_up(distance_squared(view->stars[place].at, view->stars[to].at));
        int32_t arrives = number_at(json_object_get(audit->tables, "arrivals"), (size_t)distance);
        size_t away = view->stars[to].owner == view->self ? DETACHMENT_OWN : DETACHMENT_ABROAD;
        const json_t *verbs = row_at(audit, unit, to == place ? DETACHMENT_HERE : away);
        for (size_t at = 0; arrives && at < json_array_size(verbs); at += 2) {
            Order order = order_for(view, place, (Verb)number_at(verbs, at), to);
            bool offered = number_at(verbs, at + 1) == 0;
            assert_int_equal(offered, judge_objection(judge, &order) == NULL);
            audit->conquests += offered && order.mission == MISSION_CONQUER;
            if (offered)
                check_departures(audit, judge, order, row_at(audit, unit, DETACHMENT_SHIPS),
                                 arrives);
        }
    }
    check_chances(audit, &view->stars[place], json_array_get(unit, DETACHMENT_FIGHTS));
}

static void check_squadron_offer(Audit *audit, int32_t place, const json_t *offer)
{
    const View *view = audit->view;
    Verb verb = (Verb)number_at(offer, OFFER_VERB);
    Order order = order_for(view, place, verb, number_at(offer, OFFER_TARGET));
    SectorId sector = view->constellations[place].sector->id;
    for (Posture posture = 0; posture < POSTURE_COUNT; posture++) {
        g_autoptr(Judge) judge = judge_new(view);
        judge_admit(judge, &(Order){.kind = ORDER_DIRECTIVE, .sector = sector, .posture = posture});
        bool offered = number_at(row_at(audit, offer, OFFER_REFUSALS), posture) == 0;
        assert_int_equal(offered, judge_objection(judge, &order) == NULL);
        audit->campaigns += offered && verb == VERB_CAMPAIGN && posture == POSTURE_STANDARD;
        if (offered && verb <= VERB_SUPPLY)
            check_departures(audit, judge, order, row_at(audit, offer, OFFER_SHIPS),
                             number_at(offer, OFFER_ARRIVES));
    }
}

/* By asking the judge about every pair of places. */
static void assert_every_attack_is_offered(const Audit *audit)
{
    const View *view = audit->view;
    g_autoptr(Judge) judge = judge_new(view);
    for (int32_t i = 0; i < view->sector_count; i++)
        judge_admit(judge, &(Order){.kind = ORDER_DIRECTIVE, .sector = view->sectors[i].id});
    int32_t conquests = 0;
    int32_t campaigns = 0;
    for (int32_t from = 0; from < view->star_count; from++) {
        for (int32_t to = 0; to < view->star_count; to++) {
            Order order = order_for(view, from, (Verb)MISSION_CONQUER, to);
            conquests += view->stars[to].owner != view->self && !judge_objection(judge, &order);
            if (MAX(from, to) >= view->constellation_count)
                continue;
            order = order_for(view, from, VERB_CAMPAIGN, to);
            campaigns += !judge_objection(judge, &order);
        }
    }
    assert_true(conquests > 0);
    assert_int_equal(audit->conquests, conquests);
    assert_int_equal(audit->campaigns, campaigns);
}

TEST(the_tables_agree_with_the_judge_and_hold_every_legal_attack)
{
    g_autoptr(Fixture) game = fixture_generate(200, 3, "offers");
    for (int stage = 0; stage < 4; stage++) {
        g_autoptr(json_t) tables = tables_of(report_for(game, "p0", REPORT_HTML));
        g_autoptr(View) view = fixture_view(game, "p0");
        Audit audit = {.view = view, .tables = tables};
        const json_t *units = json_object_get(tables, "units");
        for (size_t i = 0; i < json_array_size(units); i++) {
            const json_t *unit = json_array_get(units, i);
            if (!number_at(unit, UNIT_IS_SQUADRON)) {
                check_detachment(&audit, unit);
                continue;
            }
            for (size_t at = SQUADRON_OFFERS; at < json_array_size(unit); at++)
                check_squadron_offer(&audit, number_at(unit, UNIT_PLACE), json_array_get(unit, at));
        }
        assert_every_attack_is_offered(&audit);
        play_by_computer(game, 6);
    }
}

TEST(names_messages_and_refused_lines_stay_text)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Lyre a, x: 3, y: 0, "
                    "owner: altair}]\n"
                    "domains: [{id: vega, name: '\"><xa>', contacts: [altair]},\n"
                    "          {id: altair, name: '</script><xb>', contacts: [vega]}]\n");
    fixture_orders(game, "altair", "MESSAGE vega\n<xc> &amp\nFIN_MESSAGE");
    assert_non_null(fixture_try_orders(game, "vega", "<xd>"));
    fixture_turn(game);
    const char *page = report_for(game, "vega", REPORT_HTML);
    assert_lacks(page, "<x");
    assert_contains(page, "&quot;&gt;&lt;xa&gt;");
    assert_contains(page, "&lt;/script&gt;&lt;xb&gt;");
    assert_contains(page, "&lt;xc&gt; &amp;amp");
    assert_contains(page, "&lt;xd&gt;");
}

TEST(the_page_holds_no_order_block)
{
    g_autoptr(Fixture) game = fixture_generate(0, 2, "block");
    g_autoptr(GPtrArray) blocks = blocks_find(report_for(game, "p0", REPORT_HTML), NULL);
    assert_int_equal(blocks->len, 0);
}

static char *served_page(const Fixture *game, const char *held, bool closed)
{
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(Block) block = block_bare(held);
    g_autoptr(Verdicts) verdicts = verdicts_new(view->language);
    orders_free(orders_read(view, block, verdicts));
    const LivePage live = {.closed = closed, .held = block, .held_verdicts = verdicts};
    const ReportContext context = {.game_name = "essai",
                                   .seed_commitment = "00",
                                   .notices = (const char *const[]){NULL},
                                   .verdicts = verdicts,
                                   .live = &live};
    GString *out = g_string_new(NULL);
    report_write(view, &context, REPORT_HTML, out);
    return g_string_free(out, FALSE);
}

TEST(only_a_served_page_may_post_and_it_starts_from_the_orders_held)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Lyre a, x: 3, y: 0, "
                    "owner: altair}]\n"
                    "domains: [{id: vega, language: en, contacts: [altair]},\n"
                    "          {id: altair, contacts: [vega]}]\n");
    assert_lacks(report_for(game, "vega", REPORT_HTML), "connect-src");
    g_autofree char *page = served_page(
        game, "guerre ALTAIR\nattendre\nfly <xa>\nmessage altair\n</script>\nfin_message", false);
    assert_contains(page, "connect-src 'self'");
    assert_contains(page, "\"held\":[\"WAIT\",\"WAR altair\",\"fly \\u003cxa>\","
                          "\"MESSAGE altair\\n\\u003c/script>\\nEND_MESSAGE\"]");
    assert_lacks(page, "id=password");
    g_autofree char *earlier = served_page(game, "", true);
    assert_lacks(earlier, "id=orders");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_agree_with_the_judge_and_hold_every_legal_attack),
        cmocka_unit_test(names_messages_and_refused_lines_stay_text),
        cmocka_unit_test(the_page_holds_no_order_block),
        cmocka_unit_test(only_a_served_page_may_post_and_it_starts_from_the_orders_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
