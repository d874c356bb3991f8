#include "host/site/site.h"
#include "cli/commands.h"
#include "cli/mail_hooks.h"

static bool run(Call *call, GError **error)
{
    g_autofree char *language_code = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("language", &language_code, "CODE", "en, fr or ru; by default the game's own"),
        {0},
    };
    int language = NOT_GIVEN;
    if (!cli_parse(call, options, error) ||
        !cli_choice("--language", language_code, language_codes, LANGUAGE_COUNT, &language, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    if (!folder)
        return false;
    SiteOptions site = {.language = language_code ? (Language)language : folder->game->languages[0],
                        .paused = hook_is_paused(folder),
                        .progress = cli_progress};
    if (!game_speaks(folder->game, site.language))
        return fail(error, "this game is not played in the language \"%s\"",
                    language_codes[site.language]);
    g_autofree char *deadline = hook_deadline(folder, site.language);
    site.deadline = deadline;
    return site_write(folder, call->operands[1], &site, error);
}

const Command site_command = {
    .name = "site",
    .usage = "DIR OUT [--language CODE]",
    .summary = "Write the game's archive as static pages",
    .details = "While the game runs, OUT holds only what is public: the turn, the deadline, the "
               "free seats, "
               "the standings, a gazette and the rules. Once it is over, OUT also holds the game's "
               "story, the map turn "
               "by turn, every report, and the record that `verify` checks. It never holds a "
               "player's address or "
               "password, a comment or a refused line. It holds private letters only if the game "
               "was made with --public-letters.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
