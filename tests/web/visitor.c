#include "web/visitor.h"

#include <string.h>

#include "host/folder/links.h"
#include "host/folder/substitutes.h"

static const char *alarms = "";

static void note_alarm(const char *path, const char *problem)
{
    alarms = format_text("%s%s: %s\n", alarms, path, problem);
}

const char *website_alarms(void)
{
    const char *told = alarms;
    alarms = "";
    return told;
}

Website *website_of(const char *dir, bool solo)
{
    Website *website = website_new(cli_games, solo, note_alarm);
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    assert_true(website_add_game(website, folder, NULL));
    return website;
}

Answer visit(Website *website, HttpRequest request)
{
    g_auto(GStrv) target = g_strsplit(request.path, "?", 2);
    g_autoptr(GHashTable) query =
        g_uri_parse_params(target[1] ? target[1] : "", -1, "&", G_URI_PARAMS_NONE, NULL);
    g_autofree char *path = g_uri_unescape_string(target[0], NULL);
    request.path = path;
    request.query = query;
    request.host = request.host ? request.host : "127.0.0.1:8080";
    request.body = request.body ? request.body : "";
    request.body_size = strlen(request.body);
    request.received_at = request.received_at ? request.received_at : time(NULL);
    g_auto(HttpReply) reply = website_answer(website, &request);
    size_t size = 0;
    const char *body = g_bytes_get_data(reply.body, &size);
    return (Answer){reply.status, format_text("%.*s", (int)size, size ? body : ""),
                    format_text("%s", reply.location ? reply.location : ""), reply.again};
}

Answer visit_get(Website *website, const char *link, const char *rest)
{
    return visit(website, (HttpRequest){.path = format_text("%s%s", link, rest)});
}

Answer visit_post(Website *website, const char *link, const char *rest, const char *body)
{
    return visit(website, (HttpRequest){.method = METHOD_POST,
                                        .path = format_text("%s%s", link, rest),
                                        .body = body});
}

const char *form_with(const char *orders)
{
    g_autoptr(GString) typed = g_string_new(orders);
    g_string_replace(typed, "\n", "\r\n", 0);
    g_autofree char *escaped = g_uri_escape_string(typed->str, " ", FALSE);
    return format_text("orders=%s", g_strdelimit(escaped, " ", '+'));
}

static const char *link_of_holder(const char *dir, LinkHolder holder)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autofree char *link = link_url(folder, "/", holder);
    assert_non_null(link);
    return format_text("%s", link);
}

const char *link_of(const char *dir, int32_t seat)
{
    return link_of_holder(dir, (LinkHolder){seat, false});
}

const char *substitute_link_of(const char *dir, int32_t seat)
{
    return link_of_holder(dir, (LinkHolder){seat, true});
}

const char *token_in(const char *link)
{
    return strrchr(link, '/') + 1;
}

void appoint_substitute(const char *dir, int32_t seat, const char *email, int32_t last_turn)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    substitute_add(folder, seat, email, last_turn);
    assert_true(db_ok(folder->db, NULL));
}

void check_answer(Answer answer, HttpStatus status, const char *part, const char *file, int line)
{
    check_contains(answer.body, part, true, file, line);
    _assert_int_equal(answer.status, status, file, line);
}
