#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "host/folder/links.h"
#include "host/lifecycle/solo_game.h"
#include "web/listener.h"
#include "web/server.h"

/* The same port each time keeps a tab, a bookmark and the browser's draft of orders alive. */
#define USUAL_ADDRESS "127.0.0.1:8725"
#define ANY_ADDRESS "127.0.0.1:0"

/* So that the Ctrl-C that stops the game does not close the browser. */
static void leave_terminal(void *unused G_GNUC_UNUSED)
{
    setsid();
}

static void open_browser(const char *link)
{
    const char *words[] = {"xdg-open", link, NULL};
    if (g_getenv("DISPLAY") || g_getenv("WAYLAND_DISPLAY"))
        g_spawn_async(NULL, (char **)words, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      leave_terminal, NULL, NULL, NULL);
}

static bool play(const SoloWishes *wishes, GError **error)
{
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(Website) website = website_new(cli_games, true, cli_warn_of_game);
    LinkHolder holder = {0};
    g_autoptr(Folder) folder = solo_game_open(wishes, cli_games, &holder.seat, remarks, error);
    Listener listener;
    if (!folder || !website_add_game(website, folder, error) ||
        !(listener_open(USUAL_ADDRESS, &listener, NULL) ||
          listener_open(ANY_ADDRESS, &listener, error)))
        return false;
    g_autofree char *base = listener.url;
    g_autofree char *link = link_url(folder, base, holder);
    if (!link)
        return db_ok(folder->db, error);
    g_clear_pointer(&folder, folder_close);
    (void)printf("%sPlay it in your browser, at\n\n    %s\n\nEach turn is saved. Ctrl-C stops.\n",
                 remarks->str, link);
    (void)fflush(stdout);
    open_browser(link);
    return server_run(website, listener.socket, error);
}

static bool run(Call *call, GError **error)
{
    g_autofree char *game_name = NULL;
    g_autofree char *language = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("game", &game_name, "GAME", "empire (the default) or quadrant"),
        CLI_TEXT("language", &language, "CODE", "en, fr or ru; by default your system's"),
        {0},
    };
    if (!cli_parse(call, options, error) ||
        !cli_choice("--language", language, language_codes, LANGUAGE_COUNT, &(int){0}, error))
        return false;
    const Game *game = cli_game(game_name, error);
    if (!game)
        return false;
    g_autofree char *usual =
        g_strconcat(g_get_user_data_dir(), "/stellaire/solo-", game->name, NULL);
    const char *const asked[] = {language, NULL};
    return play(&(SoloWishes){.path = call->operands[0] ? call->operands[0] : usual,
                              .game = game,
                              .game_is_asked = game_name != NULL,
                              .language_codes = language ? asked : g_get_language_names(),
                              .language_is_asked = language != NULL,
                              .replaces_ended = !call->operands[0]},
                error);
}

const Command solo_command = {
    .name = "solo",
    .usage = "[DIR] [--game GAME] [--language CODE]",
    .summary = "Play against the computer, in your browser",
    .details = "It resumes the game in DIR, or makes a short one there against three gentle "
               "opponents. With no DIR, the game is kept in ~/.local/share/stellaire, and a new "
               "one begins once it has ended. For other rules or opponents, first make the game "
               "with `stellaire new DIR --open 1 --bots N`. Only this computer can reach the page.",
    .min_operands = 0,
    .max_operands = 1,
    .run = run,
};
