#include "contests.h"

#include <stdio.h>

#include "base/array.h"
#include "empire/bot/bot.h"
#include "empire/model/names.h"

enum { MAX_SEATS = 16, CHARACTERS = 3 };

/* Pearson's statistic stays under this 19 times in 20, for the five seats of the fairness row. */
static const double CHI_SQUARE_LIMIT = 9.49;

const Contest contests[] = {
    {"small", GOAL_EMPEROR, STYLE_FULL, 500, 6, 100, 30, 150},
    {"large", GOAL_EMPEROR, STYLE_FULL, 2800, 16, 40, 60, 300},
    {"seats", GOAL_FAIRNESS, STYLE_FULL, 350, 5, 300, 0, 300},
    {"grabbers", GOAL_DOMINANCE, STYLE_GRABBER, 500, 6, 60, 0, 300},
    {"all-ships", GOAL_BALANCE, STYLE_ALL_SHIPS, 500, 6, 60, 0, 300},
    {"all-research", GOAL_BALANCE, STYLE_ALL_RESEARCH, 500, 6, 30, 0, 300},
    {"all-economy", GOAL_BALANCE, STYLE_ALL_ECONOMY, 500, 6, 30, 0, 300},
};
const size_t contest_count = G_N_ELEMENTS(contests);

typedef struct {
    int32_t games, timely;
    int32_t by_seat[MAX_SEATS], by_character[CHARACTERS], by_full, by_rival;
    GArray *turns; /* int32_t, of the games that were won */
    int64_t thinking, running;
    Tally tally;
} Results;

/* Characters and rivals move round the table from game to game. */
static int32_t character_of(const Contest *contest, int32_t game, int32_t seat)
{
    return (contest->goal == GOAL_FAIRNESS ? game : game / contest->seat_count + seat) % CHARACTERS;
}

static Style style_of(const Contest *contest, int32_t game, int32_t seat)
{
    int32_t period = contest->goal == GOAL_DOMINANCE ? contest->seat_count : 2;
    return (game + seat) % period == 0 ? STYLE_FULL : contest->rival;
}

static void record(Results *results, const Contest *contest, int32_t game, const Outcome *outcome)
{
    results->thinking += outcome->thinking;
    results->running += outcome->running;
    if (outcome->victory == VICTORY_NONE)
        return;
    g_array_append_vals(results->turns, &outcome->turn, 1);
    results->timely +=
        outcome->victory <= VICTORY_PRINCE_EMPEROR && outcome->turn >= contest->first_turn;
    results->by_seat[outcome->winner]++;
    if (style_of(contest, game, outcome->winner) != STYLE_FULL) {
        results->by_rival++;
        return;
    }
    results->by_full++;
    results->by_character[character_of(contest, game, outcome->winner)]++;
}

static bool play_game(const Contest *contest, const Series *series, int32_t game, Results *results,
                      GError **error)
{
    Entrant entrants[MAX_SEATS];
    for (int32_t seat = 0; seat < contest->seat_count; seat++)
        entrants[seat] = (Entrant){style_of(contest, game, seat),
                                   bot_characters[character_of(contest, game, seat)]};
    g_autofree char *seed = g_strdup_printf("%s-%s-%d", series->seed, contest->name, game);
    Match match = {seed,          contest->stars, entrants, contest->seat_count, contest->last_turn,
                   series->rules, series->trace};
    Outcome outcome;
    if (!match_play(&match, &results->tally, &outcome, error))
        return false;
    if (series->trace > 0 && outcome.victory != VICTORY_NONE)
        printf("  %s: seat %d, %s at turn %d\n", seed, outcome.winner,
               victory_names[outcome.victory], outcome.turn);
    record(results, contest, game, &outcome);
    return true;
}

static int compare_turns(const void *one, const void *other)
{
    return COMPARE(*(const int32_t *)one, *(const int32_t *)other);
}

static void print_wins(const Results *results)
{
    g_array_sort(results->turns, compare_turns);
    const int32_t *turns = ITEMS(int32_t, results->turns);
    guint won = results->turns->len;
    if (won > 0)
        printf("  %u won: first at turn %d, median %d, last %d\n", won, turns[0], turns[won / 2],
               turns[won - 1]);
    printf("  wins:");
    for (int i = 0; i < CHARACTERS; i++)
        printf(" %s %d,", bot_characters[i], results->by_character[i]);
    printf(" rivals %d\n", results->by_rival);
}

static bool judge_emperors(const Contest *contest, const Results *results)
{
    printf("  an emperor between turns %d and %d: %d\n", contest->first_turn, contest->last_turn,
           results->timely);
    int unused = tally_print(&results->tally);
    printf("  CPU: thinking %.2f s; views, order reading and turns %.2f s\n",
           (double)results->thinking / G_USEC_PER_SEC, (double)results->running / G_USEC_PER_SEC);
    return results->timely * 10 >= results->games * 9 && unused == 0;
}

static bool judge_fairness(const Contest *contest, const Results *results)
{
    double expected = (double)results->by_full / contest->seat_count;
    double chi_square = 0;
    printf("  by seat:");
    EACH_IN (const int32_t, wins, results->by_seat, contest->seat_count) {
        printf(" %d", *wins);
        chi_square += (*wins - expected) * (*wins - expected) / expected;
    }
    printf("; chi-square %.2f, limit %.2f\n", chi_square, CHI_SQUARE_LIMIT);
    return chi_square < CHI_SQUARE_LIMIT;
}

static bool judge(const Contest *contest, const Results *results)
{
    switch (contest->goal) {
    case GOAL_EMPEROR:
        return judge_emperors(contest, results);
    case GOAL_FAIRNESS:
        return judge_fairness(contest, results);
    case GOAL_DOMINANCE:
        return results->by_full * 10 >= results->games * 8;
    case GOAL_BALANCE:
        break;
    }
    return results->by_full > results->by_rival;
}

static void mark(Score *score, bool met)
{
    printf("  %s\n", met ? "met" : "MISSED");
    (void)fflush(stdout);
    score->missed += !met;
}

bool contest_run(const Contest *contest, const Series *series, Score *score, GError **error)
{
    g_autoptr(GArray) turns = ARRAY_OF(int32_t);
    Results results = {.games = series->games > 0 ? series->games : contest->games, .turns = turns};
    printf("%s: %d games, %d stars, %d players\n", contest->name, results.games, contest->stars,
           contest->seat_count);
    for (int32_t game = 0; game < results.games; game++) {
        if (!play_game(contest, series, game, &results, error))
            return false;
    }
    print_wins(&results);
    mark(score, judge(contest, &results));
    if (contest->goal == GOAL_EMPEROR) {
        score->emperor_contests++;
        for (int victory = 0; victory < VICTORY_KINDS; victory++)
            score->reached[victory] |= results.tally.victories[victory] > 0;
    }
    return true;
}

void contests_conclude(Score *score)
{
    if (score->emperor_contests < 2)
        return;
    printf("small and large: each imperial victory is reached\n");
    mark(score, score->reached[VICTORY_EMPEROR] && score->reached[VICTORY_KING_EMPEROR] &&
                    score->reached[VICTORY_PRINCE_EMPEROR]);
}
