/* Any bytes as a request. Its lines are the path, the query, Host, Origin, Accept-Language, and
 * then the body. A path that starts with "@" follows a player's link. */
#include "web/visitor.h"

#include <stdlib.h>
#include <string.h>

enum { PATH, QUERY, HOST, ORIGIN, LANGUAGES, BODY, PARTS };

typedef struct {
    Website *website;
    const char *link;
    int64_t now;
} Target;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void *open_target(void *unused G_GNUC_UNUSED)
{
    const char *dir =
        fixture_create(&(NewGame){.path = path_in(scratch_folder(), "trial"),
                                  .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"});
    write_file(path_in(dir, SETTINGS_FILE), WEB);
    Target target = {website_of(dir, false), link_of(dir, VEGA), time(NULL)};
    return g_memdup2(&target, sizeof target);
}

static void check_reply(const HttpReply *reply)
{
    size_t size = 0;
    const char *body = g_bytes_get_data(reply->body, &size);
    if (reply->status == HTTP_UNAVAILABLE || (size > 0 && !g_utf8_validate_len(body, size, NULL)))
        abort();
    json_t *json = reply->type == CONTENT_JSON ? json_loadb(body, size, 0, NULL) : json_null();
    if (!json && reply->status != HTTP_SEE_OTHER)
        abort();
    json_decref(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static GOnce once = G_ONCE_INIT;
    Target *target = g_once(&once, open_target, NULL);
    g_autofree char *text = g_strndup(size > 0 ? (const char *)bytes : "", size);
    g_auto(GStrv) parts = g_strsplit(text, "\n", PARTS);
    if (g_strv_length(parts) < PARTS)
        return 0;
    bool private = parts[PATH][0] == '@';
    g_autofree char *path = g_strconcat(private ? target->link : "", parts[PATH] + private, NULL);
    g_autoptr(GHashTable) query =
        g_uri_parse_params(parts[QUERY], -1, "&", G_URI_PARAMS_NONE, NULL);
    size_t body_start = strlen(text) - strlen(parts[BODY]);
    target->now += 60; /* so that no limit is met */
    for (HttpMethod method = METHOD_GET; query && method <= METHOD_POST; method++) {
        HttpRequest request = {.method = method,
                               .path = path,
                               .query = query,
                               .host = parts[HOST],
                               .origin = *parts[ORIGIN] ? parts[ORIGIN] : NULL,
                               .languages = parts[LANGUAGES],
                               .body = (const char *)bytes + body_start,
                               .body_size = size - body_start,
                               .received_at = target->now};
        g_auto(HttpReply) reply = website_answer(target->website, &request);
        check_reply(&reply);
    }
    return 0;
}
