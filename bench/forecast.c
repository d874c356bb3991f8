/* Holds the forecast to what then happens, in games between computer players. Each seat's orders
 * are forecast from its view; the others move as they please. See docs/reports.md. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "empire/forecast/engagements.h"
#include "empire/report/outcomes.h"
#include "stellaire/games.h"

enum { GAMES = 10, SEATS = 6, CHARACTERS = 3, LAST_TURN = 80, CONFIDENT = 90, GOAL = 85 };

typedef enum { SEEN_WITHIN_A_TURN, SEEN_EARLIER, NONE_SEEN, KNOWLEDGE_KINDS } Knowledge;

static const char *const knowledge_names[KNOWLEDGE_KINDS] = {"ships seen within a turn",
                                                             "ships seen earlier", "no ship known"};

/* The least chance of each. */
static const int32_t bands[] = {0, 10, 30, 50, 70, CONFIDENT};
enum { BANDS = G_N_ELEMENTS(bands) };

typedef struct {
    int64_t calls, chances, wins;
} Score;

/* It outlives the view that it was made from. */
typedef struct {
    DomainId seat;
    StarId star;
    Mission mission;
    int32_t chance;
    Knowledge knowledge;
} Call;

static void note_calls(const View *view, const Orders *orders, GArray *calls)
{
    g_autoptr(ForecastWorld) played = forecast_world_play(view, orders, WITH_FOREIGN_SHIPS);
    g_autoptr(GArray) engagements = engagements_of(played, orders);
    EACH (const Engagement, fight, engagements) {
        const Opposition *enemy = &fight->opposition;
        Knowledge age = view->turn - enemy->seen <= 1 ? SEEN_WITHIN_A_TURN : SEEN_EARLIER;
        Call call = {view->self, enemy->star->id, fight->mission, fight->chance,
                     enemy->domain == NONE ? NONE_SEEN : age};
        if (fight->turn == view->turn + 1)
            g_array_append_val(calls, call);
    }
}

/* A call on ships counts only if a battle with ships took place: one that the enemy spares the
 * player by leaving is no proof of the figure. */
static void judge_call(const World *world, const Call *call, Score scores[][BANDS])
{
    g_autoptr(View) view = empire_game.view(world, call->seat);
    bool fought = false;
    bool won = false;
    EACH_IN (const Battle, battle, view->battles, view->battle_count) {
        Outcome outcome = battle->star == call->star && battle->kind == BATTLE_SPACE
                              ? outcome_of(view, battle)
                              : OUTCOME_WITNESSED;
        fought |= outcome != OUTCOME_WITNESSED;
        won |= outcome == OUTCOME_VICTORY && call->mission != MISSION_CONQUER;
    }
    EACH_IN (const Event, event, view->events, view->event_count)
        won |= event->kind == EVENT_STAR_TAKEN && event->star == call->star;
    if (!fought && call->knowledge != NONE_SEEN)
        return;
    int band = BANDS - 1;
    while (call->chance < bands[band])
        band--;
    Score *score = &scores[call->knowledge][band];
    *score = (Score){score->calls + 1, score->chances + call->chance, score->wins + won};
}

static void play_turn(World *world, Score scores[][BANDS])
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(empire_game.free_orders);
    g_autoptr(GArray) calls = ARRAY_OF(Call);
    for (DomainId seat = 0; seat < SEATS; seat++) {
        g_autoptr(View) view = empire_game.view(world, seat);
        g_autoptr(GString) text = g_string_new(NULL);
        empire_game.think(view, empire_game.characters[seat % CHARACTERS], text);
        g_autoptr(Block) block = block_bare(text->str);
        g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
        g_ptr_array_add(orders, empire_game.read_orders(view, block, verdicts));
        note_calls(view, orders->pdata[seat], calls);
    }
    empire_game.run_turn(world, orders->pdata);
    EACH (const Call, call, calls)
        judge_call(world, call, scores);
}

static void play_game(int number, Score scores[][BANDS])
{
    static const Seat seats[SEATS] = {{"a", "a", 0}, {"b", "b", 0}, {"c", "c", 0},
                                      {"d", "d", 0}, {"e", "e", 0}, {"f", "f", 0}};
    g_autofree char *seed = g_strdup_printf("forecast %d", number);
    const Setup setup = {"forecast", seed_from_text(seed), seats, SEATS};
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(World) world = empire_game.generate(&setup, &(Wishes){0}, remarks, NULL);
    while (world->victory == VICTORY_NONE && world->turn < LAST_TURN)
        play_turn(world, scores);
}

int main(int argc, char **argv)
{
    int64_t games = argc > 1 ? g_ascii_strtoll(argv[1], NULL, 10) : GAMES;
    Score scores[KNOWLEDGE_KINDS][BANDS] = {0};
    for (int game = 0; game < games; game++)
        play_game(game, scores);
    printf("%-26s %7s %7s %9s %6s\n", "against", "from %", "fights", "forecast", "won");
    for (Knowledge knowledge = 0; knowledge < KNOWLEDGE_KINDS; knowledge++) {
        for (int band = 0; band < BANDS; band++) {
            const Score *score = &scores[knowledge][band];
            if (score->calls > 0)
                printf("%-26s %7d %7.0f %8.0f%% %5.1f%%\n", knowledge_names[knowledge], bands[band],
                       (double)score->calls, (double)score->chances / (double)score->calls,
                       PERCENT * (double)score->wins / (double)score->calls);
        }
    }
    const Score *confident = &scores[SEEN_WITHIN_A_TURN][BANDS - 1];
    bool met = confident->calls > 0 && confident->wins * PERCENT >= confident->calls * GOAL;
    printf("Goal, %d%% won of those called at %d%% or more against ships seen within a turn: %s\n",
           GOAL, CONFIDENT, met ? "met" : "MISSED");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
