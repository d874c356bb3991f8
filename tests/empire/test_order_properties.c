/* Seeded random orders on a generated galaxy: what is written is read back, and what the judge
 * foresees is what the turn does. */
#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "marches.h"

enum { SEATS = 4, STARS = 120, TURNS = 25, TRIES = 150 };

static int32_t below(GRand *dice, int32_t count)
{
    return g_rand_int_range(dice, 0, count);
}

static Budget random_budget(GRand *dice, BudgetKind kind)
{
    Budget budget = {{0}};
    for (int32_t tenth = 0; tenth < 10; tenth++)
        budget.share[below(dice, budget_line_counts[kind])] += 10;
    return budget;
}

static Order random_order(GRand *dice, const View *view, OrderKind kind)
{
    const KnownStar *from = &view->stars[below(dice, view->star_count)];
    if (view->detachment_count > 0)
        from = view_star(view, view->detachments[below(dice, view->detachment_count)].star);
    const KnownStar *to = &view->stars[below(dice, view->star_count)];
    BudgetKind budget =
        kind == ORDER_BUDGET ? (BudgetKind)below(dice, BUDGET_KINDS) : BUDGET_PLANETARY;
    Posture posture = (Posture)below(dice, POSTURE_COUNT);
    return (Order){
        .kind = kind,
        .other = below(dice, view->domain_count),
        .sector = kind == ORDER_BUDGET && below(dice, 2) ? NONE : from->constellation->sector->id,
        .constellation = from->constellation->id,
        .destination = to->constellation->id,
        .star = from->id,
        .target = to->id,
        .posture =
            kind == ORDER_SQUADRON_MODE && posture == POSTURE_ATTACK ? POSTURE_STANDARD : posture,
        .mission = (Mission)below(dice, MISSION_COUNT),
        .percent = 1 + below(dice, PERCENT),
        .budget_kind = budget,
        .budget = random_budget(dice, budget),
    };
}

/* Lines that the judge admits, in the order of the steps. Kinds take turns at being likely, since
 * the first order to a squadron leaves room for no other. */
static GString *random_lines(GRand *dice, const View *view, bool *written)
{
    GString *lines = g_string_new(NULL);
    g_autoptr(Judge) judge = judge_new(view);
    for (OrderKind kind = 0; kind < ORDER_MESSAGE; kind++) {
        int tries = kind == ORDER_DETACHMENT ? TRIES : below(dice, 4) == 0 ? TRIES / 10 : 0;
        for (int i = 0; i < tries; i++) {
            Order order = random_order(dice, view, kind);
            if (judge_objection(judge, &order))
                continue;
            judge_admit(judge, &order);
            order_write(lines, view, &order);
            g_string_append_c(lines, '\n');
            written[kind] = true;
        }
    }
    return lines;
}

static void assert_read_back(Fixture *game, const char *id, const char *lines)
{
    fixture_orders(game, id, lines);
    g_autoptr(GString) echoes = g_string_new(NULL);
    EACH (const Verdict, verdict, game->verdicts->items)
        g_string_append_printf(echoes, "%s\n", verdict->order);
    assert_string_equal(echoes->str, lines);
}

/* The turn looks again at range, fatigue and ships: it must agree with the judge. */
static void assert_detachment_orders_ran(const Fixture *game, DomainId domain, const GArray *orders)
{
    EACH (const Event, event, game->world->events) {
        if (event->domain != domain || event->kind != EVENT_ORDER_FAILED ||
            event->amount > SETBACK_NO_SHIPS)
            continue;
        EACH (const Order, order, orders)
            assert_false(order->kind == ORDER_DETACHMENT && order->line == event->line);
    }
}

TEST(what_is_written_is_read_back_and_runs)
{
    g_autoptr(Fixture) game = fixture_generate(STARS, SEATS, "orders");
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    bool written[ORDER_KINDS] = {false};
    for (DomainId domain = 1; domain < SEATS; domain++)
        world_introduce(game->world, 0, domain);
    world_settle(game->world);

    for (int turn = 0; turn < TURNS; turn++) {
        for (DomainId domain = 0; domain < SEATS; domain++) {
            g_autoptr(View) view = fixture_view(game, game->seats[domain].id);
            g_autoptr(GString) lines = random_lines(dice, view, written);
            assert_read_back(game, game->seats[domain].id, lines->str);
        }
        g_autoptr(GArray) orders = g_array_copy(game->orders[0]->items);
        fixture_turn(game);
        assert_detachment_orders_ran(game, 0, orders);
    }
    for (OrderKind kind = ORDER_DIRECTIVE; kind < ORDER_MESSAGE; kind++)
        assert_true(written[kind]);
}

/* Plays one squadron order beside a detachment's, and counts the ships that left Orion. */
static void assert_sortie_foreseen(const char *lines)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_orders(game, "vega", lines);
    const Order *orders = ITEMS(const Order, game->orders[fixture_domain_id(game, "vega")]->items);
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(Judge) judge = judge_new(view);
    Ships foreseen = judge_sortie(judge, &orders[1]).ships;
    judge_admit(judge, &orders[1]);
    Sortie squadron = judge_sortie(judge, &orders[0]);
    ships_add(&foreseen, &squadron.ships);

    Ships gone = {{[SHIP_TO] = 107, [SHIP_ES] = 2, [SHIP_CR] = 11}};
    fixture_turn(game);
    const char *const origins[] = {"Orion a", "Orion b"};
    for (size_t i = 0; i < G_N_ELEMENTS(origins); i++) {
        Ships stayed = fixture_ships(game, "vega", origins[i]);
        ships_remove(&gone, &stayed);
    }
    assert_memory_equal(&gone, &foreseen, sizeof gone);
}

TEST(the_ships_announced_are_those_that_leave)
{
    assert_sortie_foreseen("ES_I_1 ATTAQUER Lyre 61%\nI.1.a EXPLORER Orion d 33%");
    assert_sortie_foreseen("ES_I_1 REDEPLOYER Cygne 75%\nI.1.b DEPLACER Céphée a 50%");
    assert_sortie_foreseen("Orion REDEPLOYER Cygne 99%\nI.1.b ATTAQUER Orion c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back_and_runs),
        cmocka_unit_test(the_ships_announced_are_those_that_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
