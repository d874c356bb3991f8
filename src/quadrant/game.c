/* Quadrant behind the host's table. */
#include "stellaire/games.h"

#include "catalogs/quad_term.h"
#include "quadrant/archive/archive.h"
#include "quadrant/bot/bot.h"
#include "quadrant/forecast/battle.h"
#include "quadrant/forecast/forecast.h"
#include "quadrant/galaxy/galaxy.h"
#include "quadrant/model/last_turn.h"
#include "quadrant/model/overview.h"
#include "quadrant/orders/orders.h"
#include "quadrant/report/report.h"
#include "quadrant/scenario/scenario.h"
#include "quadrant/scenario/write.h"
#include "quadrant/store/store.h"
#include "quadrant/turn/turn.h"
#include "quadrant/view/look.h"

static GameState *generate(const Setup *setup, const Wishes *wishes, GString *remarks,
                           GError **error)
{
    return quad_generate(setup, wishes, remarks, error);
}

static GameState *read_scenario(const Setup *setup, Node *root)
{
    return quad_scenario_read(setup, root);
}

static json_t *write_rules(const GameState *state)
{
    return quad_rules_write(((const QuadState *)state)->rules);
}

static json_t *write_scenario(const GameState *game)
{
    const QuadState *state = game;
    json_t *root = quad_position_write(&state->position, &state->names);
    json_object_set_new(root, "last_turn", quad_last_turn_write(state));
    return root;
}

static GameState *restore(const Setup *setup, const Snapshot *snapshot, GError **error)
{
    return quad_restore(setup, snapshot, error);
}

static void take_snapshot(const GameState *state, Snapshot *snapshot)
{
    quad_snapshot(state, snapshot);
}

static bool check_invariants(const GameState *state, GError **error)
{
    return quad_state_check(state, error);
}

static void free_state(GameState *state)
{
    quad_state_free(state);
}

static Progress progress(const GameState *game)
{
    const QuadState *state = game;
    QuadEmpireId winner = state->position.winner;
    return (Progress){state->position.turn, winner != QUAD_NOBODY,
                      winner != QUAD_NOBODY ? winner - 1 : NO_SEAT, state->rules->regent.after};
}

static Standing standing(const GameState *state, int32_t seat)
{
    return quad_standing(state, seat + 1);
}

static void run_turn(GameState *game, GameOrders *const *orders)
{
    QuadState *state = game;
    const GArray *typed[QUAD_MAX_EMPIRES] = {0};
    for (int32_t seat = 0; seat < state->position.empire_count; seat++)
        typed[seat] = orders[seat];
    quad_run_turn(state, typed);
}

static bool award(GameState *state, int32_t seat, int32_t points, GError **error)
{
    return quad_award(state, seat + 1, points, error);
}

static GameView *make_view(const GameState *state, int32_t seat)
{
    return quad_view_new(state, seat + 1);
}

static void free_view(GameView *view)
{
    quad_view_free(view);
}

/* Everyone sits at one table. */
static bool knows(const GameView *view, int32_t seat)
{
    return seat + 1 != ((const QuadView *)view)->own->id;
}

static GameOrders *read_orders(const GameView *view, const Block *block, Verdicts *verdicts)
{
    return quad_orders_read(view, block, verdicts);
}

static void free_orders(GameOrders *orders)
{
    g_array_unref(orders);
}

static void think(const GameView *view, const char *character, GString *out)
{
    quad_think(view, character, out);
}

static void report(const GameView *view, const ReportContext *context, ReportFormat format,
                   GString *out)
{
    quad_report(view, context, format, out);
}

static void order_examples(const GameView *view, GString *out)
{
    quad_order_examples(view, out);
}

static void forecast(const GameView *view, const GameOrders *orders, bool brief, GString *out)
{
    quad_forecast(view, orders, brief, out);
}

static bool odds(const GameView *view, const char *question, Language language, GString *out,
                 GError **error)
{
    return quad_battle_odds(view, question, language, out, error);
}

static const Language languages[] = {LANGUAGE_RU, LANGUAGE_EN};

const Game quadrant_game = {
    .name = "quadrant",
    .title = &QUAD_TERM_GAME,
    .languages = languages,
    .language_count = G_N_ELEMENTS(languages),
    .min_seats = QUAD_MIN_EMPIRES,
    .max_seats = QUAD_MAX_EMPIRES,
    .rules_revision = 3,
    .measures = {&QUAD_TERM_SCORE, &QUAD_TERM_PLANETS, &QUAD_TERM_SHIPS, &QUAD_TERM_TECHNOLOGIES},
    .characters = quad_characters,
    .undealt_characters = QUAD_UNDEALT_CHARACTERS,
    .tables = quad_tables,
    .table_count = QUAD_TABLE_COUNT,
    .generate = generate,
    .read_scenario = read_scenario,
    .write_scenario = write_scenario,
    .write_rules = write_rules,
    .restore = restore,
    .snapshot = take_snapshot,
    .check_invariants = check_invariants,
    .free_state = free_state,
    .progress = progress,
    .standing = standing,
    .run_turn = run_turn,
    .award = award,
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
    .archive = &quad_archive,
};
