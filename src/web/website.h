/* The games that are served, and the answer to any request. A game is opened anew for each one, and
 * so may be turned, rolled back or restored at any time.
 *
 *     /                       the games, and their free seats
 *     /GAME/                  what `site` would show; /GAME/rules.html
 *     /GAME/TOKEN             a player's page: ?turn=N, ?page=letters; POST takes its text form
 *     /GAME/TOKEN/report.json
 *     /GAME/TOKEN/check, /GAME/TOKEN/orders
 */
#pragma once

#include "host/folder/folder.h"
#include "web/http.h"

typedef struct Website Website;

/* For the game master: a failure that a visitor was only told to wait out. It holds no link. */
typedef void (*WebsiteAlarm)(const char *path, const char *problem);

/* In a `solo` website, handing orders in runs the turn. `games` is NULL-ended. */
Website *website_new(const Game *const *games, bool solo, WebsiteAlarm alarm);
void website_free(Website *website);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Website, website_free)

/* Before the first request. It keeps nothing of the folder but its path and its name. */
bool website_add_game(Website *website, const Folder *folder, GError **error);

/* From any thread. */
HttpReply website_answer(Website *website, const HttpRequest *request);
/* For a request that is past one of the server's limits. */
HttpReply website_refuse(const HttpRequest *request, HttpStatus status);
