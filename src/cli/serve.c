#include <stdio.h>

#include "cli/commands.h"
#include "host/folder/links.h"
#include "web/listener.h"
#include "web/server.h"

/* As in cron, one game in trouble does not stop the others. */
static bool add_games(Website *website, char **paths, GError **error)
{
    bool any = false;
    for (; *paths; paths++) {
        g_autoptr(GError) problem = NULL;
        g_autoptr(Folder) folder = cli_open(*paths, ACCESS_READ, &problem);
        if (folder && website_add_game(website, folder, &problem))
            any = true;
        else
            cli_warn("%s is not served: %s", *paths, problem->message);
    }
    return any || fail(error, "there is no game to serve");
}

static bool run(Call *call, GError **error)
{
    g_autofree char *address = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("listen", &address, "HOST:PORT", "by default " LINK_DEFAULT_LISTEN),
        {0},
    };
    g_autoptr(Website) website = website_new(cli_games, false, cli_warn_of_game);
    Listener listener;
    if (!cli_parse(call, options, error) || !add_games(website, call->operands, error) ||
        !listener_open(address ? address : LINK_DEFAULT_LISTEN, &listener, error))
        return false;
    g_autofree char *url = listener.url;
    (void)printf("Serving on %s/\n", url);
    (void)fflush(stdout);
    return server_run(website, listener.socket, error);
}

const Command serve_command = {
    .name = "serve",
    .usage = "DIR... [--listen HOST:PORT]",
    .summary = "Serve the games, so that players can play in a browser",
    .details = "Each player has a private link, which `stellaire player DIR link ID` prints. With "
               "`web: {url: ...}` in game.yaml, his mail carries it. The server runs no turn and "
               "sends no mail: cron still does both. It speaks plain HTTP, so put a reverse proxy "
               "with TLS between it and the Internet. It runs until SIGINT or SIGTERM.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
