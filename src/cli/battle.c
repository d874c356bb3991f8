#include "base/text.h"
#include "cli/commands.h"
#include "host/orders/order_check.h"

typedef struct {
    const char *text;
    int language; /* a Language, or NOT_GIVEN */
    GString *out;
} OddsRequest;

static bool ask(const Game *game, const GameView *view, Language fallback,
                const OddsRequest *question, GError **error)
{
    if (!game->odds)
        return fail(error, "%s has no odds to work out", game->name);
    Language language = question->language == NOT_GIVEN ? fallback : (Language)question->language;
    g_autoptr(GError) wrong = NULL;
    return game->odds(view, question->text, language, question->out, &wrong) ||
           fail_as(error, FAILURE_USAGE, "%s", wrong->message);
}

static bool ask_as_player(const char *path, const char *id, const OddsRequest *question,
                          GError **error)
{
    g_autoptr(Folder) folder = cli_open(path, ACCESS_READ, error);
    int32_t seat = folder ? roster_need(folder->roster, id, error) : NO_SEAT;
    g_autoptr(LoadedState) loaded =
        seat != NO_SEAT ? cli_load_state(folder, NOT_GIVEN, seat, error) : NULL;
    if (!loaded)
        return false;
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    return ask(folder->game, check->view, folder_player(folder, seat)->language, question, error);
}

static bool run(Call *call, GError **error)
{
    g_autofree char *path = NULL;
    g_autofree char *id = NULL;
    g_autofree char *game_name = NULL;
    g_autofree char *language = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("in", &path, "DIR", "use this game's rules"),
        CLI_TEXT("as", &id, "PLAYER", "and what this player knows"),
        CLI_TEXT("game", &game_name, "GAME", "use this game's default rules"),
        CLI_TEXT("language", &language, "CODE", "answer in en, fr or ru"),
        {0},
    };
    OddsRequest question = {.language = NOT_GIVEN, .out = call->out};
    if (!cli_parse(call, options, error) || !cli_choice("--language", language, language_codes,
                                                        LANGUAGE_COUNT, &question.language, error))
        return false;
    if (!path != !id || (path && game_name))
        return fail_as(error, FAILURE_USAGE, "--in and --as go together, and without --game");
    g_autofree char *words = g_strjoinv(" ", call->operands);
    g_autofree char *text = text_line_of_bytes(words);
    question.text = text;
    if (path)
        return ask_as_player(path, id, &question, error);
    const Game *game = cli_game(game_name, error);
    return game && ask(game, NULL, LANGUAGE_EN, &question, error);
}

const Command battle_command = {
    .name = "battle",
    .usage = "QUESTION... [--in DIR --as PLAYER] [--game GAME] [--language CODE]",
    .summary = "Work out the odds of a fight",
    .details = "The question names the two sides, such as 10 Cr 5 To vs 20 Es, or 8 Cr 120% vs 12 "
               "defenses. It is answered by the default rules, or by those of a game and with what "
               "one of its players knows. A star then stands for the forces there, as in Orion a "
               "vs Lyre b.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
