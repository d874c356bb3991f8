#include "contests.h"

#include <stdio.h>

#include "base/array.h"
#include "base/yaml_inherit.h"
#include "empire/bot/bot.h"
#include "empire/model/names.h"
#include "figures.h"
#include "host/turn/preset.h"
#include "stellaire/games.h"

enum {
    CHARACTERS = 3,     /* that `new --bots` deals */
    LONGEST_GAME = 120, /* in turns, unless the contest allows more */
    EARLIEST_RUSH = 15, /* the turn of a rival's first BattleStar */
};

#define DEFAULT_GAME .games = 100, .seat_count = 6

const Contest contests[] = {
    {"default", GOAL_SCALE, DEFAULT_GAME, .first_turn = 35, .last_turn = 80, .timely_percent = 90},
    {"quick", GOAL_ENDING, .games = 100, .seat_count = 4, .preset = "quick", .first_turn = 15,
     .last_turn = 30, .timely_percent = 90},
    {"large", GOAL_ENDING, .games = 30, .seat_count = 16, .stars = 2800, .last_turn = 200,
     .timely_percent = 80},
    {"seats", GOAL_FAIRNESS, .games = 300, .seat_count = 6},
    {"yo-yo", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_yo_yo},
    {"early-rush", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_early_rush},
    {"battlestar-rush", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_battlestar_rush},
    {"turtle", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_turtle},
    {"vassal-collector", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_vassal_collector},
    {"raider", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_raider},
    {"grabber", GOAL_ONE_RIVAL, DEFAULT_GAME, .strategy = play_grabber},
    {"all-ships", GOAL_HALF_RIVALS, DEFAULT_GAME, .strategy = play_all_ships},
    {"all-research", GOAL_HALF_RIVALS, DEFAULT_GAME, .strategy = play_all_research},
    {"all-economy", GOAL_HALF_RIVALS, DEFAULT_GAME, .strategy = play_all_economy},
    {"first-budget", GOAL_HALF_RIVALS, DEFAULT_GAME, .strategy = play_first_budget},
    {"gentle", GOAL_HALF_RIVALS, DEFAULT_GAME, .character = "gentle"},
};
const size_t contest_count = G_N_ELEMENTS(contests);

typedef struct {
    GArray *outcomes; /* Outcome */
    int32_t by_character[CHARACTERS], by_computers, by_rivals;
    Tally tally;
} Results;

/* Characters and rivals move round the table from game to game. */
static int32_t character_of(const Contest *contest, int32_t game, int32_t seat)
{
    return (contest->goal == GOAL_FAIRNESS ? game : game / contest->seat_count + seat) % CHARACTERS;
}

static bool is_rival(const Contest *contest, int32_t game, int32_t seat)
{
    if (contest->goal == GOAL_ONE_RIVAL)
        return (game + seat) % contest->seat_count == 0;
    return contest->goal == GOAL_HALF_RIVALS && (game + seat) % 2 == 0;
}

static Entrant entrant_of(const Contest *contest, int32_t game, int32_t seat)
{
    const char *character = bot_characters[character_of(contest, game, seat)];
    if (!is_rival(contest, game, seat))
        return (Entrant){character_named(character), NULL};
    return (Entrant){character_named(contest->character ? contest->character : character),
                     contest->strategy};
}

static void record(Results *results, const Contest *contest, int32_t game, const Outcome *outcome)
{
    g_array_append_vals(results->outcomes, outcome, 1);
    if (outcome->victory == VICTORY_NONE)
        return;
    if (is_rival(contest, game, outcome->winner)) {
        results->by_rivals++;
        return;
    }
    results->by_computers++;
    results->by_character[character_of(contest, game, outcome->winner)]++;
}

static bool play_game(const Contest *contest, const Series *series, Node *rules, Results *results,
                      GError **error)
{
    int32_t game = (int32_t)results->outcomes->len;
    Entrant entrants[MAX_SEATS];
    for (int32_t seat = 0; seat < contest->seat_count; seat++)
        entrants[seat] = entrant_of(contest, game, seat);
    g_autofree char *seed = g_strdup_printf("%s-%s-%d", series->seed, contest->name, game);
    Match match = {
        seed,  contest->stars, entrants, contest->seat_count, MAX(contest->last_turn, LONGEST_GAME),
        rules, series->trace};
    Outcome outcome;
    if (!match_play(&match, &results->tally, &outcome, error))
        return false;
    if (series->trace > 0 && outcome.victory != VICTORY_NONE)
        printf("  %s: seat %d, %s at turn %d\n", seed, outcome.winner,
               victory_names[outcome.victory], outcome.turn);
    record(results, contest, game, &outcome);
    return true;
}

static void print_wins(const Results *results)
{
    printf("  wins:");
    for (int i = 0; i < CHARACTERS; i++)
        printf(" %s %d,", bot_characters[i], results->by_character[i]);
    printf(" rivals %d\n", results->by_rivals);
}

static bool judge(const Contest *contest, const Results *results)
{
    const GArray *outcomes = results->outcomes;
    switch (contest->goal) {
    case GOAL_FAIRNESS:
        return judge_seats(outcomes, contest->seat_count);
    case GOAL_ONE_RIVAL:
        return judge_battlestars(outcomes, EARLIEST_RUSH) &&
               results->by_rivals * 10 <= (int32_t)outcomes->len * 3;
    case GOAL_HALF_RIVALS:
        return results->by_rivals < results->by_computers;
    case GOAL_SCALE:
    case GOAL_ENDING:
        break;
    }
    bool met =
        judge_endings(outcomes, contest->first_turn, contest->last_turn, contest->timely_percent);
    tally_print(&results->tally);
    return (contest->goal == GOAL_ENDING || judge_scale(outcomes, contest->seat_count)) && met;
}

bool contest_run(const Contest *contest, const Series *series, int32_t *missed, GError **error)
{
    g_autoptr(YamlReader) preset =
        contest->preset ? preset_load(&empire_game, contest->preset, error) : NULL;
    g_autoptr(YamlReader) rules = series->rules_file ? yaml_reader_load(series->rules_file, error)
                                                     : yaml_reader_parse("rules", "", error);
    if (!rules || (contest->preset && !preset))
        return false;
    if (preset)
        node_inherit(yaml_reader_root(rules), yaml_reader_root(preset));
    rules_read(yaml_reader_root(rules));
    if (!yaml_reader_finish(rules, error))
        return false;

    g_autoptr(GArray) outcomes = ARRAY_OF(Outcome);
    Results results = {.outcomes = outcomes};
    int32_t games = series->games > 0 ? series->games : contest->games;
    printf("%s: %d games of %d players\n", contest->name, games, contest->seat_count);
    while (games-- > 0) {
        if (!play_game(contest, series, yaml_reader_root(rules), &results, error))
            return false;
    }
    print_wins(&results);
    bool met = judge(contest, &results);
    printf("  %s\n", met ? "met" : "MISSED");
    (void)fflush(stdout);
    *missed += !met;
    return true;
}
