/* Computer players play Quadrant in memory, through the host's table and the real parser, alone or
 * against a rival of one idea. See --help. Exits 1 if a goal is missed. */
#include <stdio.h>
#include <stdlib.h>

#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "rivals.h"
#include "stellaire/games.h"

enum { TURN_LIMIT = 100, CHARACTERS = 3, OPENING_TURNS = 11 /* the set-up and ten more */ };

typedef struct {
    const char *name; /* of a card */
    int32_t played, won;
} Record;

typedef struct {
    int32_t games, players, first_seed;
    /* One seat, a different one in each game, goes to the guest: a rival or a character. */
    char *guest;
    char *card;         /* the guest's, or NULL */
    const Rival *rival; /* NULL for a character */
    char *rules;        /* YAML, or NULL */
} Options;

typedef struct {
    Options options;
    int64_t opening_gains; /* planets won in the opening, by all */
    GArray *lengths;       /* of the games that were won, in turns */
    size_t refusals;
    int32_t games_with[QUAD_SOURCE_KINDS];
    int64_t winners_points[QUAD_SOURCE_KINDS];
    Record cards[QUAD_MAX_CARDS], characters[CHARACTERS], seats[QUAD_MAX_EMPIRES], guest;
} Tally;

static const Game *const game = &quadrant_game;

static _Noreturn void give_up(const char *reason)
{
    g_printerr("%s\n", reason);
    exit(2);
}

static bool is_guest(const Options *options, int32_t seed, int32_t seat)
{
    return options->guest && seat == seed % options->players;
}

/* From the digits of the seed, so that successive games try every seating. */
static int32_t character_of(int32_t seed, int32_t seat)
{
    int32_t sum = seed;
    for (; seat > 0; seat--) {
        seed /= CHARACTERS;
        sum += seed + 1;
    }
    return sum % CHARACTERS;
}

static GameOrders *think(const GameState *state, int32_t seed, int32_t seat, Tally *tally)
{
    const Options *options = &tally->options;
    GameView *view = game->view(state, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    if (!is_guest(options, seed, seat))
        game->think(view, game->characters[character_of(seed, seat)], text);
    else if (options->rival)
        options->rival->think(view, text);
    else
        game->think(view, options->guest, text);
    g_autoptr(Block) block = block_bare(text->str);
    g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
    GameOrders *orders = game->read_orders(view, block, verdicts);
    if (!options->rival || !is_guest(options, seed, seat))
        tally->refusals += verdicts_refused(verdicts);
    game->free_view(view);
    return orders;
}

static void play_turn(GameState *state, int32_t seed, Tally *tally)
{
    GameOrders *orders[QUAD_MAX_EMPIRES] = {0};
    for (int32_t seat = 0; seat < tally->options.players; seat++)
        orders[seat] = think(state, seed, seat, tally);
    game->run_turn(state, orders);
    for (int32_t seat = 0; seat < tally->options.players; seat++)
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
        if (is_guest(&tally->options, seed, empire->id - 1)) {
            count(&tally->guest, won);
            continue;
        }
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
    if (position->winner != QUAD_NOBODY)
        g_array_append_vals(tally->lengths, &position->turn, 1);
}

static int32_t colonies_in(const QuadPosition *position)
{
    int32_t colonies = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        colonies += quad_measure(position, empire, QUAD_COLONIES);
    return colonies;
}

static QuadState *new_game(const Setup *setup, int32_t seed, const Options *options)
{
    g_autoptr(GString) players = g_string_new("");
    for (int32_t seat = 0; seat < options->players; seat++)
        g_string_append_printf(players, "- {card: %s}\n",
                               is_guest(options, seed, seat) && options->card ? options->card
                                                                              : "null");
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) cards = yaml_reader_parse("--card", players->str, &error);
    g_autoptr(YamlReader) rules =
        cards ? yaml_reader_parse("--rules", options->rules ? options->rules : "{}", &error) : NULL;
    g_autoptr(GString) remarks = g_string_new(NULL);
    QuadState *state = rules ? game->generate(setup,
                                              &(Wishes){.rules = yaml_reader_root(rules),
                                                        .players = yaml_reader_root(cards)},
                                              remarks, &error)
                             : NULL;
    if (error || !yaml_reader_finish(rules, &error) || !yaml_reader_finish(cards, &error))
        give_up(error->message);
    return state;
}

static void play_game(int32_t seed, Tally *tally)
{
    static const char *const ids[QUAD_MAX_EMPIRES] = {"vega",  "altair", "deneb", "rigel",
                                                      "mizar", "spica",  "mira",  "atlas"};
    Seat seats[QUAD_MAX_EMPIRES];
    for (int32_t seat = 0; seat < QUAD_MAX_EMPIRES; seat++)
        seats[seat] = (Seat){ids[seat], ids[seat], game->languages[seat % 2]};
    g_autofree char *name = g_strdup_printf("%d", seed);
    const Setup setup = {name, seed_from_text(name), seats, tally->options.players};
    g_autoptr(QuadState) state = new_game(&setup, seed, &tally->options);
    const QuadPosition *position = &state->position;
    while (position->winner == QUAD_NOBODY && position->turn < TURN_LIMIT) {
        play_turn(state, seed, tally);
        if (position->turn == QUAD_SET_UP_TURN)
            tally->opening_gains -= colonies_in(position);
        if (position->turn == OPENING_TURNS)
            tally->opening_gains += colonies_in(position);
    }
    for (int32_t card = 0; card < state->rules->card_count; card++)
        tally->cards[card].name = g_intern_string(state->rules->cards[card].entry.id);
    record_game(position, seed, tally);
}

/* Wins over those that chance alone would give. */
static double print_record(const char *name, Record record, const Tally *tally)
{
    double fair =
        (double)record.played * tally->lengths->len / tally->options.games / tally->options.players;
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
    printf("%u of %d games of %d players were won within %d turns", lengths->len,
           tally->options.games, tally->options.players, TURN_LIMIT);
    const int32_t *turns = ITEMS(int32_t, lengths);
    if (lengths->len > 0)
        printf(": in %d to %d, median %d", turns[0], turns[lengths->len - 1],
               turns[lengths->len / 2]);
    printf("\n%zu orders were refused\n", tally->refusals);
    printf("An empire gains %.1f planets in the ten turns after the set-up\n",
           (double)tally->opening_gains / tally->options.games / tally->options.players);
    return 10 * (int32_t)lengths->len >= 9 * tally->options.games && tally->refusals == 0;
}

static void print_sources(const Tally *tally)
{
    puts("Sources of points:");
    for (QuadSource source = 0; source < QUAD_FOR_AWARDS; source++) {
        printf("  %-12s in %3d games, %5.1f points a winner\n", quad_source_keys[source],
               tally->games_with[source],
               (double)tally->winners_points[source] / MAX(tally->lengths->len, 1));
    }
}

static bool print_records(const Tally *tally)
{
    bool balanced = true;
    puts("Cards:");
    EACH_IN (const Record, card, tally->cards, QUAD_MAX_CARDS)
        if (card->name)
            balanced &= print_record(card->name, *card, tally) <= 2;
    puts("Characters:");
    for (int32_t character = 0; character < CHARACTERS; character++)
        print_record(game->characters[character], tally->characters[character], tally);
    puts("Seats:");
    for (int32_t seat = 0; seat < tally->options.players; seat++)
        print_record((char[]){(char)('1' + seat), '\0'}, tally->seats[seat], tally);
    return balanced;
}

static Options read_options(int argc, char **argv)
{
    Options options = {.games = 200, .players = 4, .first_seed = 1};
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &options.games, "how many (200)", "N"},
        {"players", 0, 0, G_OPTION_ARG_INT, &options.players, "in each (4)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.first_seed, "of the first (1)", "N"},
        {"guest", 0, 0, G_OPTION_ARG_STRING, &options.guest,
         "trader, rusher, hermit, swindler or a character", "NAME"},
        {"card", 0, 0, G_OPTION_ARG_STRING, &options.card, "the guest's (a rival's own)", "ID"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &path, "as for stellaire new", "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) ||
        (path && !g_file_get_contents(path, &options.rules, NULL, &error)))
        give_up(error->message);
    EACH_IN (const Rival, rival, rivals, RIVAL_COUNT)
        if (g_strcmp0(rival->name, options.guest) == 0)
            options.rival = rival;
    if (options.rival && !options.card)
        options.card = g_strdup(options.rival->card);
    if (argc > 1 || options.games < 1 || options.games > QUAD_MAX_TURN || options.first_seed < 0 ||
        options.first_seed > QUAD_MAX_POINTS || options.players < QUAD_MIN_EMPIRES ||
        options.players > QUAD_MAX_EMPIRES ||
        (options.guest && !options.rival && !g_strv_contains(game->characters, options.guest)))
        give_up("see --help");
    return options;
}

int main(int argc, char **argv)
{
    g_autoptr(GArray) lengths = ARRAY_OF(int32_t);
    Tally tally = {.options = read_options(argc, argv), .lengths = lengths};
    const Options *options = &tally.options;
    for (int32_t played = 0; played < options->games; played++)
        play_game(options->first_seed + played, &tally);
    bool met = print_lengths(&tally);
    if (options->guest) {
        print_record(options->guest, tally.guest, &tally);
        met &= options->players != 4 || 10 * tally.guest.won <= 4 * tally.guest.played;
    } else {
        print_sources(&tally);
        met &= print_records(&tally);
    }
    g_free(options->guest);
    g_free(options->card);
    g_free(options->rules);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
