#include "base/text.h"
#include "cli/commands.h"
#include "cli/mail_hooks.h"
#include "host/lifecycle/create_game.h"

enum { DEFAULT_OPEN_SEATS = 4 };

typedef struct {
    char *game, *stars, *players, *open, *bots, *character, *preset, *rules, *from, *seed, *name,
        *players_from;
    gboolean public_letters;
} Arguments;

static void arguments_clear(Arguments *given)
{
    char *texts[] = {given->game, given->stars,     given->players, given->open,
                     given->bots, given->character, given->preset,  given->rules,
                     given->from, given->seed,      given->name,    given->players_from};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static bool parse(Call *call, Arguments *given, GError **error)
{
    const GOptionEntry options[] = {
        CLI_TEXT("game", &given->game, "GAME", "empire (the default) or quadrant"),
        CLI_TEXT("stars", &given->stars, "N", "the galaxy's size; by default it suits the seats"),
        CLI_TEXT("players", &given->players, "FILE",
                 "a YAML list of players: id, name, email, language"),
        CLI_TEXT("players-from", &given->players_from, "DIR",
                 "an earlier game, whose people and mail settings this one takes"),
        CLI_TEXT("open", &given->open, "N", "seats that await a sign-up"),
        CLI_TEXT("bots", &given->bots, "N", "seats that the computer plays"),
        CLI_TEXT("character", &given->character, "NAME",
                 "the character of all the --bots, such as gentle"),
        CLI_TEXT("preset", &given->preset, "NAME", "ready-made rules and size, such as quick"),
        CLI_TEXT("rules", &given->rules, "FILE",
                 "YAML that overrides the default rules, and the preset's"),
        CLI_TEXT("from", &given->from, "FILE", "start from a scenario or an export"),
        CLI_TEXT("seed", &given->seed, "TEXT",
                 "fix the dice, for tests: whoever guesses it can foresee them"),
        CLI_TEXT("name", &given->name, "NAME", "the game's name; by default the folder's"),
        CLI_FLAG("public-letters", &given->public_letters,
                 "publish the players' letters when the game ends; it cannot be changed later"),
        {0},
    };
    if (!cli_parse(call, options, error))
        return false;
    if (given->from &&
        (given->game || given->stars || given->players || given->players_from || given->open ||
         given->bots || given->character || given->preset || given->rules))
        return fail_as(error, FAILURE_USAGE,
                       "--from goes with --seed, --name and --public-letters only");
    if (given->character && !given->bots)
        return fail_as(error, FAILURE_USAGE, "--character goes with --bots");
    return !given->seed || *given->seed || fail_as(error, FAILURE_USAGE, "--seed is empty");
}

static bool choose_character(const char *name, NewGame *new_game, GError **error)
{
    const Game *game = new_game->game;
    int choice = 0;
    if (!cli_choice("--character", name, game->characters, game_character_count(game), &choice,
                    error))
        return false;
    new_game->character = name ? game->characters[choice] : NULL;
    return true;
}

static void describe(const Folder *folder, GString *out)
{
    g_string_append_printf(
        out,
        "%s, a game of %s, is at turn %d.\n"
        "Seats: %d for people, %d for the computer, %d open.\n"
        "Reports, and order blocks with the passwords, are in %s/reports/%04d.\n",
        folder->setup.name, folder->game->title->text[LANGUAGE_EN], folder->latest.turn,
        roster_count_of(folder->roster, CONTROLLER_PERSON),
        roster_count_of(folder->roster, CONTROLLER_COMPUTER),
        roster_count_of(folder->roster, CONTROLLER_OPEN), folder->path, folder->latest.turn);
}

static bool run(Call *call, GError **error)
{
    g_auto(Arguments) given = {0};
    if (!parse(call, &given, error))
        return false;
    g_autoptr(Folder) earlier =
        given.players_from ? cli_open(given.players_from, ACCESS_READ, error) : NULL;
    if (given.players_from && !earlier)
        return false;
    g_autofree char *name = text_line_of_bytes(given.name);
    NewGame new_game = {
        .path = call->operands[0],
        .name = name,
        .seed = given.seed,
        .scenario_file = given.from,
        .game = earlier && !given.game ? earlier->game : cli_game(given.game, error),
        .earlier = earlier,
        .computers = earlier ? roster_count_of(earlier->roster, CONTROLLER_COMPUTER) : 0,
        .players_file = given.players,
        .rules_file = given.rules,
        .preset = given.preset,
        .public_letters = given.public_letters,
        .open_seats = given.players || given.bots || earlier ? 0 : DEFAULT_OPEN_SEATS,
    };
    if (!new_game.game || !choose_character(given.character, &new_game, error) ||
        !cli_number("--stars", given.stars, 1, G_MAXINT32, &new_game.stars, error) ||
        !cli_number("--open", given.open, 0, G_MAXINT32, &new_game.open_seats, error) ||
        !cli_number("--bots", given.bots, 0, G_MAXINT32, &new_game.computers, error))
        return false;
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(Folder) folder = create_game(&new_game, cli_games, remarks, error);
    if (!folder)
        return false;
    describe(folder, call->out);
    g_string_append(call->out, remarks->str);
    return !earlier || hook_take_over_mail(earlier, folder, call->out, error);
}

const Command new_command = {
    .name = "new",
    .usage =
        "DIR [--game GAME] [--stars N] [--players FILE] [--players-from DIR] [--open N] [--bots N] "
        "[--character NAME] [--preset NAME] [--rules FILE] [--from FILE] [--seed TEXT] "
        "[--name NAME] [--public-letters]",
    .summary = "Make a game in a folder",
    .details = "With no player given, the game has four open seats. Passwords are generated. A "
               "folder that already holds a game is refused.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
