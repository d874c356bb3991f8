#include "web/website.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/order_block.h"
#include "catalogs/web.h"
#include "host/site/site.h"
#include "web/handlers.h"
#include "web/markup.h"
#include "web/origin.h"

struct Website {
    const Game *const *games;
    bool solo;
    WebsiteAlarm alarm;
    GPtrArray *served; /* ServedGame */
};

typedef struct {
    bool private;     /* it follows a token */
    const char *name; /* the rest of the path */
    const char *page; /* the value of ?page= that it needs, or NULL */
    HttpMethod method;
    ContentType type;
    LinkUse use;
    Handler answer;
} Route;

/* The first that fits is taken. */
static const Route routes[] = {
    {false, "", NULL, METHOD_GET, CONTENT_HTML, USE_READ, answer_front_page},
    {false, SITE_INDEX_PAGE, NULL, METHOD_GET, CONTENT_HTML, USE_READ, answer_front_page},
    {false, SITE_RULES_PAGE, NULL, METHOD_GET, CONTENT_HTML, USE_READ, answer_rules},
    {true, "", "letters", METHOD_GET, CONTENT_HTML, USE_READ, answer_letters},
    {true, "", NULL, METHOD_GET, CONTENT_HTML, USE_READ, answer_player_page},
    {true, "", "check", METHOD_POST, CONTENT_HTML, USE_CHECK, answer_form_check},
    {true, "", NULL, METHOD_POST, CONTENT_HTML, USE_SEND, answer_form_send},
    {true, "report.json", NULL, METHOD_GET, CONTENT_JSON, USE_READ, answer_json_report},
    {true, "check", NULL, METHOD_POST, CONTENT_JSON, USE_CHECK, answer_check},
    {true, "orders", NULL, METHOD_POST, CONTENT_JSON, USE_SEND, answer_send},
};

/* A path, in pieces. None of them is ever made into a file's name. */
typedef struct {
    GStrv pieces;
    const char *game;  /* "" for the root; NULL if the path is none of ours */
    const char *token; /* or NULL */
    const char *name;  /* NULL if the game's name has no slash after it */
} Path;

static Path path_split(const char *text)
{
    enum { MOST_PIECES = 4 };
    Path path = {.pieces = g_strsplit(text, "/", MOST_PIECES)};
    guint count = g_strv_length(path.pieces);
    if (count < 2 || *path.pieces[0])
        return path;
    path.game = path.pieces[1];
    path.name = path.pieces[2];
    if (count == MOST_PIECES || (path.name && *path.name && !strchr(path.name, '.'))) {
        path.token = path.name;
        path.name = count == MOST_PIECES ? path.pieces[3] : "";
    }
    return path;
}

static void path_clear(Path *path)
{
    g_strfreev(path->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Path, path_clear)

/* Failing one with the request's method, it gives one with another. */
static const Route *find_route(const Exchange *exchange, const Path *path)
{
    const Route *found = NULL;
    EACH_IN (const Route, route, routes, G_N_ELEMENTS(routes)) {
        if (route->private != (path->token != NULL) || g_strcmp0(route->name, path->name) != 0 ||
            (route->page && g_strcmp0(route->page, exchange_argument(exchange, "page")) != 0))
            continue;
        if (route->method == exchange->request->method)
            return route;
        found = found ? found : route;
    }
    return found;
}

static ServedGame *find_game(const Website *website, const char *name)
{
    for (guint i = 0; i < website->served->len; i++) {
        ServedGame *game = website->served->pdata[i];
        if (g_strcmp0(game->name, name) == 0)
            return game;
    }
    return NULL;
}

Website *website_new(const Game *const *games, bool solo, WebsiteAlarm alarm)
{
    Website *website = g_new(Website, 1);
    *website = (Website){games, solo, alarm, g_ptr_array_new_with_free_func(served_game_free)};
    return website;
}

void website_free(Website *website)
{
    g_ptr_array_unref(website->served);
    g_free(website);
}

bool website_add_game(Website *website, const Folder *folder, GError **error)
{
    g_autofree char *name = link_game_name(folder);
    const ServedGame *namesake = find_game(website, name);
    if (namesake)
        return fail(error, "%s has this name too, and a link tells games apart by their names",
                    namesake->path);
    if (!folder_admits_user(folder->path, error))
        return false;
    g_ptr_array_add(website->served, served_game_new(folder));
    return true;
}

/* False once it has refused. */
static bool admit_holder(Exchange *exchange, const char *token)
{
    exchange->holder = link_holder(exchange->folder, token);
    if (exchange->holder.seat == NO_SEAT)
        return !exchange_refuse(exchange, HTTP_NOT_FOUND, PHRASE(&WEB_DEAD_LINK));
    exchange->language = folder_player(exchange->folder, exchange->holder.seat)->language;
    return true;
}

/* Likewise. */
static bool admit(Exchange *exchange, const Route *route, const char *token)
{
    const HttpRequest *request = exchange->request;
    const char *url = exchange->mail->settings.web_url;
    exchange->language = exchange_visitor_language(exchange);
    if (!host_is_ours(request, url))
        return !exchange_refuse(exchange, HTTP_MISDIRECTED, PHRASE(&WEB_OTHER_HOST));
    if (!origin_is_ours(request, url))
        return !exchange_refuse(exchange, HTTP_FORBIDDEN, PHRASE(&WEB_OTHER_ORIGIN));
    if (!token)
        return true;
    if (!admit_holder(exchange, token))
        return false;
    return exchange->solo || request->repeated ||
           served_game_allows(exchange->game, exchange->holder, route->use, request->received_at) ||
           !exchange_refuse(exchange, HTTP_TOO_MANY_REQUESTS, PHRASE(&WEB_TOO_OFTEN));
}

/* The lock is taken only for one who has shown a link. He shows it again, since the seat may have
 * changed hands in between. */
static bool answer_under_lock(const Website *website, Exchange *exchange, const Route *route,
                              const char *token, GError **error)
{
    exchange_close_game(exchange);
    g_mutex_lock(&exchange->game->writing);
    g_autoptr(GError) problem = NULL;
    bool answered = false;
    if (exchange_open_game(exchange, website->games, ACCESS_WRITE, &problem))
        answered = !admit_holder(exchange, token) || route->answer(exchange, error);
    else if (failure_of(problem) == FAILURE_TRY_LATER)
        answered = exchange_put_off(exchange);
    else
        g_propagate_error(error, g_steal_pointer(&problem));
    exchange_close_game(exchange);
    g_mutex_unlock(&exchange->game->writing);
    return answered;
}

static bool answer_in_game(const Website *website, Exchange *exchange, const Route *route,
                           const char *token, GError **error)
{
    if (!exchange_open_game(exchange, website->games, ACCESS_READ, error))
        return false;
    if (!admit(exchange, route, token))
        return db_ok(exchange->folder->db, error);
    if (route->use == USE_SEND)
        return answer_under_lock(website, exchange, route, token, error);
    return route->answer(exchange, error) && db_ok(exchange->folder->db, error);
}

static void answer_root(const Website *website, Exchange *exchange)
{
    Language language = exchange->language;
    g_autoptr(GString) entries = g_string_new(NULL);
    bool all_open = true;
    for (guint i = 0; i < website->served->len; i++) {
        exchange->game = website->served->pdata[i];
        g_autoptr(GError) error = NULL;
        if (!exchange_open_game(exchange, website->games, ACCESS_READ, &error)) {
            website->alarm(exchange->game->path, error->message);
            all_open = false;
        } else if (host_is_ours(exchange->request, exchange->mail->settings.web_url)) {
            append_game_entry(exchange, entries);
        }
        exchange_close_game(exchange);
    }
    if (entries->len == 0) {
        exchange_refuse(exchange, all_open ? HTTP_MISDIRECTED : HTTP_UNAVAILABLE,
                        PHRASE(all_open ? &WEB_OTHER_HOST : &WEB_UNAVAILABLE));
        return;
    }
    GString *page = markup_open_page(language, WEB_GAMES.text[language]);
    exchange_send(exchange, HTTP_OK, markup_close_page(g_string_append(page, entries->str)));
}

/* Sets the reply's type and the visitor's language, which even a refusal needs. */
static const Route *begin(Exchange *exchange, const HttpRequest *request, const Path *path)
{
    *exchange = (Exchange){.request = request, .holder.seat = NO_SEAT};
    const Route *route = find_route(exchange, path);
    exchange->reply.type = route ? route->type : CONTENT_HTML;
    exchange->language = exchange_visitor_language(exchange);
    return route;
}

static void refuse_method(Exchange *exchange, HttpMethod allowed)
{
    exchange_refuse(exchange, HTTP_METHOD_NOT_ALLOWED, PHRASE(&WEB_BAD_METHOD));
    exchange->reply.allow = allowed == METHOD_GET ? "GET, HEAD" : "POST";
}

HttpReply website_answer(Website *website, const HttpRequest *request)
{
    g_auto(Path) path = path_split(request->path);
    Exchange exchange;
    const Route *route = begin(&exchange, request, &path);
    exchange.solo = website->solo;
    exchange.game = find_game(website, path.game);
    HttpMethod method = route ? route->method : METHOD_GET;
    g_autoptr(GError) error = NULL;
    if (request->method != method) {
        refuse_method(&exchange, method);
    } else if (g_str_equal(request->path, "/")) {
        answer_root(website, &exchange);
    } else if (exchange.game && !path.name) {
        g_autofree char *name = g_uri_escape_string(path.game, NULL, FALSE);
        exchange_redirect(&exchange, g_strconcat(name, "/", NULL));
    } else if (!exchange.game || !route) {
        exchange_refuse(&exchange, HTTP_NOT_FOUND, PHRASE(&WEB_NO_PAGE));
    } else if (!answer_in_game(website, &exchange, route, path.token, &error)) {
        website->alarm(exchange.game->path, error->message);
        exchange_refuse(&exchange, HTTP_UNAVAILABLE, PHRASE(&WEB_UNAVAILABLE));
    }
    exchange_close_game(&exchange);
    return exchange.reply;
}

HttpReply website_refuse(const HttpRequest *request, HttpStatus status)
{
    g_auto(Path) path = path_split(request->path);
    Exchange exchange;
    begin(&exchange, request, &path);
    const Message *reason = status == HTTP_UNAVAILABLE ? &WEB_BUSY
                            : status == HTTP_TOO_LARGE ? &WEB_TOO_LONG
                                                       : &WEB_NO_LENGTH;
    exchange_refuse(&exchange, status, PHRASE(reason, BLOCK_MAX_LINES, BLOCK_MAX_BYTES >> 20));
    return exchange.reply;
}
