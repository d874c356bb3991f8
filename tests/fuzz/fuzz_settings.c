/* Any bytes as each of the game master's files: settings, players, and each game's rules. */
#include <stdlib.h>

#include "base/text.h"
#include "host/players/player_yaml.h"
#include "host/schedule/schedule.h"
#include "mail/context/settings.h"

#include "cli/games.c" /* NOLINT(bugprone-suspicious-include) */

enum { SOME_TIME = 1798848000, SEATS = 2, STARS = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_as_settings(YamlReader *yaml)
{
    Node *root = yaml_reader_root(yaml);
    mail_settings_read(root, "game");
    g_autoptr(Schedule) schedule = schedule_read(node_get(root, "schedule"));
    if (yaml_reader_finish(yaml, NULL) && schedule->days &&
        schedule_next_deadline(schedule, SOME_TIME) <= SOME_TIME)
        abort();
}

static void read_as_players(YamlReader *yaml, const Game *game)
{
    g_autoptr(Roster) roster = roster_new();
    players_read_yaml(roster, yaml_reader_root(yaml), game, NULL);
    for (int32_t seat = 0; yaml_reader_finish(yaml, NULL) && seat < roster_count(roster); seat++) {
        const Player *player = roster_player(roster, seat);
        if (!player_id_is_valid(player->id) || (player->email && !email_is_valid(player->email)))
            abort();
    }
}

static void play_a_turn(const Game *game, GameState *state)
{
    GameOrders *orders[SEATS];
    for (int32_t seat = 0; seat < SEATS; seat++) {
        GameView *view = game->view(state, seat);
        g_autoptr(GString) text = g_string_new(NULL);
        game->think(view, *game->characters, text);
        g_autoptr(Block) block = block_bare(text->str);
        g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
        orders[seat] = game->read_orders(view, block, verdicts);
        game->free_view(view);
    }
    game->run_turn(state, orders);
    for (int32_t seat = 0; seat < SEATS; seat++)
        game->free_orders(orders[seat]);
}

/* Rules that are accepted must give a game that can be played. */
static void read_as_rules(YamlReader *yaml, const Game *game)
{
    static const Seat seats[SEATS] = {{"vega", "Vega", LANGUAGE_EN},
                                      {"altair", "Altair", LANGUAGE_EN}};
    Setup setup = {.name = "fuzz", .seats = seats, .seat_count = SEATS};
    Wishes wishes = {.stars = game == &empire_game ? STARS : 0, .rules = yaml_reader_root(yaml)};
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    GameState *state = game->generate(&setup, &wishes, remarks, &error);
    for (int turn = 0; state && yaml_reader_finish(yaml, NULL) && turn < 2; turn++) {
        if (!game->progress(state).over)
            play_a_turn(game, state);
        if (!game->check_invariants(state, &error))
            g_error("%s", error->message);
    }
    if (state)
        game->free_state(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = text_decode(data, size, NULL);
    g_autoptr(YamlReader) settings = yaml_reader_parse("game.yaml", text, NULL);
    if (!settings)
        return 0;
    read_as_settings(settings);
    for (const Game *const *game = cli_games; *game; game++) {
        g_autoptr(YamlReader) players = yaml_reader_parse("players.yaml", text, NULL);
        g_autoptr(YamlReader) rules = yaml_reader_parse("rules.yaml", text, NULL);
        read_as_players(players, *game);
        read_as_rules(rules, *game);
    }
    return 0;
}
