/* Empire Stellaire behind the host's table: each function only gives the host's pointers a type. */
#include "stellaire/games.h"

#include "base/error.h"
#include "catalogs/empire.h"
#include "empire/archive/archive.h"
#include "empire/bot/bot.h"
#include "empire/forecast/forecast.h"
#include "empire/galaxy/galaxy.h"
#include "empire/model/invariants.h"
#include "empire/model/overview.h"
#include "empire/orders/orders.h"
#include "empire/report/report.h"
#include "empire/scenario/scenario.h"
#include "empire/store/store.h"
#include "empire/turn/turn.h"
#include "empire/view/look.h"

static GameState *generate(const Setup *setup, const Wishes *wishes, GString *remarks,
                           GError **error)
{
    return galaxy_generate(setup, wishes, remarks, error);
}

static GameState *read_scenario(const Setup *setup, Node *root)
{
    return scenario_read(setup, root);
}

static json_t *write_scenario(const GameState *state)
{
    return scenario_write(state);
}

static json_t *write_scenario_lazily(const GameState *state, GArray *lazy)
{
    return scenario_write_lazily(state, lazy);
}

static json_t *write_rules(const GameState *state)
{
    return rules_write(&((const World *)state)->rules);
}

static GameState *restore(const Setup *setup, const Snapshot *snapshot, GError **error)
{
    return world_restore(setup, snapshot, error);
}

static void take_snapshot(const GameState *state, Snapshot *snapshot)
{
    world_snapshot(state, snapshot);
}

static bool check_invariants(const GameState *state, GError **error)
{
    const char *unbalanced = turn_account_fault(state);
    if (unbalanced)
        return fail(error, "the turn did not account for all its %s", unbalanced);
    return world_check_parts(state, error) && world_check_holdings(state, error);
}

static void free_state(GameState *state)
{
    world_free(state);
}

static Progress progress(const GameState *state)
{
    const World *world = state;
    return (Progress){.turn = world->turn,
                      .over = world->victory != VICTORY_NONE,
                      .winner = world->winner == NONE ? NO_SEAT : world->winner,
                      .regent_after = world->rules.regent.after};
}

static Standing standing(const GameState *state, int32_t seat)
{
    return world_standing(state, seat);
}

static void run_turn(GameState *state, GameOrders *const *orders)
{
    const World *world = state;
    g_autofree const Orders **typed = g_new(const Orders *, (size_t)world->domain_count);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        typed[domain] = orders[domain];
    turn_run(state, typed);
}

static GameView *make_view(const GameState *state, int32_t seat)
{
    return view_new(state, seat);
}

static void free_view(GameView *view)
{
    view_free(view);
}

static bool knows(const GameView *view, int32_t seat)
{
    return view_contact(view, seat) != NULL;
}

static GameOrders *read_orders(const GameView *view, const Block *block, Verdicts *verdicts)
{
    return orders_read(view, block, verdicts);
}

static void free_orders(GameOrders *orders)
{
    orders_free(orders);
}

static void think(const GameView *view, const char *character, GString *out)
{
    bot_think(view, character, out);
}

static void report(const GameView *view, const ReportContext *context, ReportFormat format,
                   GString *out)
{
    report_write(view, context, format, out);
}

static void order_examples(const GameView *view, GString *out)
{
    report_order_examples(view, out);
}

static void forecast(const GameView *view, const GameOrders *orders, bool brief, GString *out)
{
    forecast_orders(view, orders, brief, out);
}

static bool odds(const GameView *view, const char *question, Language language, GString *out,
                 GError **error)
{
    return forecast_battle(view, question, language, out, error);
}

static const Language languages[] = {LANGUAGE_FR, LANGUAGE_EN};

const Game empire_game = {
    .name = "empire",
    .title = &EMPIRE_TITLE,
    .languages = languages,
    .language_count = G_N_ELEMENTS(languages),
    .min_seats = 1,
    .max_seats = MAX_DOMAINS,
    .rules_revision = 2,
    .measures = {[MEASURE_CONSTELLATIONS] = &EMPIRE_CONSTELLATIONS,
                 [MEASURE_STARS] = &EMPIRE_STARS,
                 [MEASURE_PRODUCTION] = &EMPIRE_PRODUCTION,
                 [MEASURE_NAVY] = &EMPIRE_NAVY},
    .characters = bot_characters,
    .undealt_characters = 1,
    .tables = empire_tables,
    .table_count = STORED_TABLES,

    .generate = generate,
    .read_scenario = read_scenario,
    .write_scenario = write_scenario,
    .write_rules = write_rules,
    .write_scenario_lazily = write_scenario_lazily,
    .restore = restore,
    .snapshot = take_snapshot,
    .check_invariants = check_invariants,
    .free_state = free_state,

    .progress = progress,
    .standing = standing,
    .run_turn = run_turn,

    .view = make_view,
    .free_view = free_view,
    .knows = knows,
    .read_orders = read_orders,
    .free_orders = free_orders,
    .think = think,
    .report = report,
    .order_examples = order_examples,
    .forecast = forecast,
    .odds = odds,
    .archive = &empire_archive,
};
