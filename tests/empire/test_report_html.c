/* The page as a file. test_report_page.py drives it in a browser. */
#include <string.h>

#include "base/emit.h"
#include "empire/orders/judge.h"
#include "reporting.h"
#include "support/support.h"

/* As the page numbers its verbs: the missions, then these. */
static const Order squadron_verbs[] = {{.kind = ORDER_SQUADRON_ATTACK},
                                       {.kind = ORDER_SQUADRON_REDEPLOY},
                                       {.kind = ORDER_STANDING_SET},
                                       {.kind = ORDER_STANDING_CANCEL},
                                       {.kind = ORDER_SQUADRON_MODE, .posture = POSTURE_DEFEND},
                                       {.kind = ORDER_SQUADRON_MODE, .posture = POSTURE_STANDARD}};

enum { VERBS = MISSION_COUNT + G_N_ELEMENTS(squadron_verbs) };
enum { UNIT_PLACE = 2, UNIT_OFFERS };
enum { OFFER_VERBS, OFFER_DIRECTIVES, OFFER_LEAST, OFFER_RUNS };

typedef struct {
    int32_t conquests, campaigns;
} Tally;

static json_t *figures_of(const char *page)
{
    const char *start = strstr(page, ">{\"turn\"") + 1;
    json_t *figures = json_loadb(start, (size_t)(strstr(start, "</script>") - start), 0, NULL);
    assert_non_null(figures);
    return figures;
}

static int32_t number_at(const json_t *array, size_t index)
{
    return (int32_t)json_integer_value(json_array_get(array, index));
}

static Order order_for(const View *view, int32_t place, int verb, int32_t target, int32_t percent)
{
    if (verb < MISSION_COUNT)
        return (Order){.kind = ORDER_DETACHMENT,
                       .mission = (Mission)verb,
                       .star = view->stars[place].id,
                       .target = view->stars[target].id,
                       .percent = percent};
    Order order = squadron_verbs[verb - MISSION_COUNT];
    order.constellation = view->constellations[place].id;
    order.destination = view->constellations[target].id;
    order.percent = percent;
    return order;
}

static void assert_legal(const View *view, const Order *order, int32_t directives)
{
    for (Posture posture = 0; posture < POSTURE_COUNT; posture++) {
        g_autoptr(Judge) judge = judge_new(view);
        if (order->kind != ORDER_DETACHMENT) {
            SectorId sector = view_constellation(view, order->constellation)->sector->id;
            judge_admit(judge,
                        &(Order){.kind = ORDER_DIRECTIVE, .sector = sector, .posture = posture});
        }
        assert_int_equal(judge_objection(judge, order) == NULL, (directives >> posture) & 1);
    }
}

static void check_target(const View *view, int32_t place, const json_t *offer, int32_t target,
                         Tally *tally)
{
    for (int verb = 0; verb < VERBS; verb++) {
        if (!(number_at(offer, OFFER_VERBS) & (1 << verb)))
            continue;
        Order order = order_for(view, place, verb, target, number_at(offer, OFFER_LEAST));
        assert_legal(view, &order, number_at(offer, OFFER_DIRECTIVES));
        tally->conquests += verb == MISSION_CONQUER;
        tally->campaigns += order.kind == ORDER_SQUADRON_ATTACK;
    }
}

static void check_unit(const View *view, const json_t *unit, Tally *tally)
{
    for (size_t i = UNIT_OFFERS; i < json_array_size(unit); i++) {
        const json_t *offer = json_array_get(unit, i);
        int32_t target = 0;
        for (size_t run = OFFER_RUNS; run < json_array_size(offer); run += 2) {
            target += number_at(offer, run);
            for (int32_t left = number_at(offer, run + 1); left > 0; left--)
                check_target(view, number_at(unit, UNIT_PLACE), offer, target++, tally);
        }
    }
}

/* By asking the judge about every pair of places. */
static Tally legal_attacks(const View *view)
{
    g_autoptr(Judge) judge = judge_new(view);
    for (int32_t i = 0; i < view->sector_count; i++)
        judge_admit(judge, &(Order){.kind = ORDER_DIRECTIVE, .sector = view->sectors[i].id});
    Tally tally = {0};
    for (int32_t from = 0; from < view->star_count; from++) {
        for (int32_t to = 0; to < view->star_count; to++) {
            Order order = order_for(view, from, MISSION_CONQUER, to, PERCENT);
            tally.conquests +=
                view->stars[to].owner != view->self && !judge_objection(judge, &order);
            if (MAX(from, to) >= view->constellation_count)
                continue;
            order = order_for(view, from, MISSION_COUNT, to, PERCENT);
            tally.campaigns += !judge_objection(judge, &order);
        }
    }
    return tally;
}

TEST(the_composer_offers_only_legal_moves_and_every_legal_attack)
{
    g_autoptr(Fixture) game = fixture_generate(200, 3, "offers");
    for (int stage = 0; stage < 4; stage++) {
        g_autoptr(json_t) figures = figures_of(report_for(game, "p0", REPORT_HTML));
        View *view = fixture_view(game, "p0");
        const json_t *units = json_object_get(figures, "units");
        Tally offered = {0};
        for (size_t i = 0; i < json_array_size(units); i++)
            check_unit(view, json_array_get(units, i), &offered);
        Tally legal = legal_attacks(view);
        view_free(view);
        assert_true(legal.conquests > 0);
        assert_int_equal(offered.conquests, legal.conquests);
        assert_int_equal(offered.campaigns, legal.campaigns);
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
    g_autoptr(GPtrArray) blocks = blocks_find(report_for(game, "p0", REPORT_HTML));
    assert_int_equal(blocks->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_composer_offers_only_legal_moves_and_every_legal_attack),
        cmocka_unit_test(names_messages_and_refused_lines_stay_text),
        cmocka_unit_test(the_page_holds_no_order_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
