/* bench_quadrant_tournament [GAMES [PLAYERS [FIRST_SEED]]]: computer players play Quadrant in
 * memory, through the host's table and the real parser. Exits 1 if a goal is missed. */
#include <stdio.h>
#include <stdlib.h>

#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "stellaire/games.h"

enum { ROUND_LIMIT = 100, CHARACTERS = 3 };

typedef struct {
    int32_t played, won;
} Record;

typedef struct {
    int32_t games, players;
    GArray *lengths; /* of the games that were won, in rounds */
    size_t refusals;
    int32_t games_with[QUAD_SOURCE_KINDS];
    int64_t winners_points[QUAD_SOURCE_KINDS];
    Record cards[QUAD_MAX_CARDS], characters[CHARACTERS], seats[QUAD_MAX_EMPIRES];
} Tally;

static const Game *const game = &quadrant_game;

static GameOrders *think(const GameState *state, int32_t seat, const char *character, Tally *tally)
{
    GameView *view = game->view(state, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    game->think(view, character, text);
    g_autoptr(Block) block = block_bare(text->str);
    g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
    GameOrders *orders = game->read_orders(view, block, verdicts);
    tally->refusals += verdicts_refused(verdicts);
    game->free_view(view);
    return orders;
}

/* The digits of the seed, so that successive games try every seating. */
static int32_t character_of(int32_t seed, int32_t seat)
{
    for (; seat > 0; seat--)
        seed /= CHARACTERS;
    return seed % CHARACTERS;
}

static void play_round(GameState *state, int32_t seed, Tally *tally)
{
    GameOrders *orders[QUAD_MAX_EMPIRES] = {0};
    for (int32_t seat = 0; seat < tally->players; seat++)
        orders[seat] = think(state, seat, game->characters[character_of(seed, seat)], tally);
    game->run_turn(state, orders);
    for (int32_t seat = 0; seat < tally->players; seat++)
        game->free_orders(orders[seat]);
    g_autoptr(GError) error = NULL;
    if (!game->check_invariants(state, &error))
        g_error("seed %d, turn %d: %s", seed, game->progress(state).turn, error->message);
}

static void count(Record *record, bool won)
{
    record->played++;
    record->won += won;
}

static void record_game(const QuadPosition *position, int32_t seed, Tally *tally)
{
    bool scored[QUAD_SOURCE_KINDS] = {false};
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position) {
        bool won = empire->id == position->winner;
        count(&tally->cards[empire->card], won);
        count(&tally->characters[character_of(seed, empire->id - 1)], won);
        count(&tally->seats[empire->id - 1], won);
        for (QuadSource source = 0; source < QUAD_SOURCE_KINDS; source++) {
            scored[source] |= empire->points[source] != 0;
            tally->winners_points[source] += won ? empire->points[source] : 0;
        }
    }
    for (QuadSource source = 0; source < QUAD_SOURCE_KINDS; source++)
        tally->games_with[source] += scored[source];
    int32_t rounds = quad_round(position);
    if (position->winner != QUAD_NOBODY)
        g_array_append_val(tally->lengths, rounds);
}

static void play_game(int32_t seed, Tally *tally)
{
    static const char *const ids[QUAD_MAX_EMPIRES] = {"vega",  "altair", "deneb", "rigel",
                                                      "mizar", "spica",  "mira",  "atlas"};
    Seat seats[QUAD_MAX_EMPIRES];
    for (int32_t seat = 0; seat < QUAD_MAX_EMPIRES; seat++)
        seats[seat] = (Seat){ids[seat], ids[seat], game->languages[seat % 2]};
    g_autofree char *name = g_strdup_printf("%d", seed);
    const Setup setup = {name, seed_from_text(name), seats, tally->players};
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(QuadState) state = game->generate(&setup, &(Wishes){0}, remarks, NULL);
    while (!game->progress(state).over && quad_round(&state->position) < ROUND_LIMIT)
        play_round(state, seed, tally);
    record_game(&state->position, seed, tally);
}

/* Wins over those that chance alone would give. */
static double print_record(const char *name, Record record, const Tally *tally)
{
    double fair = (double)record.played * tally->lengths->len / tally->games / tally->players;
    double share = fair > 0 ? record.won / fair : 0;
    printf("  %-12s won %3d of %3d, %.2f of a fair share\n", name, record.won, record.played,
           share);
    return share;
}

static int compare_lengths(const void *one, const void *other)
{
    return COMPARE(*(const int32_t *)one, *(const int32_t *)other);
}

static bool print_lengths(const Tally *tally)
{
    GArray *lengths = tally->lengths;
    g_array_sort(lengths, compare_lengths);
    printf("%u of %d games of %d players were won within %d rounds", lengths->len, tally->games,
           tally->players, ROUND_LIMIT);
    const int32_t *rounds = ITEMS(int32_t, lengths);
    if (lengths->len > 0)
        printf(": in %d to %d, median %d", rounds[0], rounds[lengths->len - 1],
               rounds[lengths->len / 2]);
    printf("\n%zu orders were refused\n", tally->refusals);
    return 10 * (int32_t)lengths->len >= 9 * tally->games && tally->refusals == 0;
}

static bool print_sources(const Tally *tally)
{
    bool all_occur = true;
    puts("Sources of points:");
    for (QuadSource source = 0; source < QUAD_FOR_AWARDS; source++) {
        printf("  %-12s in %3d games, %5.1f points a winner\n", quad_source_keys[source],
               tally->games_with[source],
               (double)tally->winners_points[source] / MAX(tally->lengths->len, 1));
        all_occur &= tally->games_with[source] > 0;
    }
    return all_occur;
}

static bool print_records(const Tally *tally)
{
    g_autoptr(QuadRules) rules = quad_rules_read(NULL);
    bool balanced = true;
    puts("Cards:");
    for (int32_t card = 0; card < rules->card_count; card++)
        balanced &= print_record(rules->cards[card].entry.id, tally->cards[card], tally) <= 2;
    puts("Characters:");
    for (int32_t character = 0; character < CHARACTERS; character++)
        print_record(game->characters[character], tally->characters[character], tally);
    puts("Seats:");
    for (int32_t seat = 0; seat < tally->players; seat++)
        print_record((char[]){(char)('1' + seat), '\0'}, tally->seats[seat], tally);
    return balanced;
}

static int32_t argument(int argc, char **argv, int index, int32_t low, int32_t high,
                        int32_t fallback)
{
    gint64 value = fallback;
    if (index < argc && !g_ascii_string_to_signed(argv[index], 10, low, high, &value, NULL)) {
        g_printerr("usage: %s [GAMES [PLAYERS [FIRST_SEED]]]\n", argv[0]);
        exit(2);
    }
    return (int32_t)value;
}

int main(int argc, char **argv)
{
    g_autoptr(GArray) lengths = ARRAY_OF(int32_t);
    Tally tally = {.games = argument(argc, argv, 1, 1, QUAD_MAX_TURN, 200),
                   .players = argument(argc, argv, 2, QUAD_MIN_EMPIRES, QUAD_MAX_EMPIRES, 4),
                   .lengths = lengths};
    int32_t first_seed = argument(argc, argv, 3, 0, QUAD_MAX_TURN, 1);
    for (int32_t seed = first_seed; seed < first_seed + tally.games; seed++)
        play_game(seed, &tally);
    bool met = print_lengths(&tally);
    met &= print_sources(&tally);
    met &= print_records(&tally);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
