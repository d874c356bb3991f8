#include "host/folder/links.h"

#include <sodium.h>
#include <string.h>

#include "base/text.h"
#include "host/folder/substitutes.h"

static GBytes *load_key(const Folder *folder)
{
    g_autoptr(Query) row = db_query(folder->db, "SELECT bytes FROM link_key");
    return query_next(row) ? query_bytes(row, 0) : NULL;
}

static const char *password_of(const Folder *folder, LinkHolder holder)
{
    const Player *player = folder_player(folder, holder.seat);
    if (player->controller != CONTROLLER_PERSON)
        return NULL;
    return holder.substitute ? substitute_of(folder, holder.seat).password : player->password;
}

static LinkToken token_under(GBytes *key, const Folder *folder, LinkHolder holder)
{
    LinkToken token = {0};
    const char *password = password_of(folder, holder);
    if (!password || !key || g_bytes_get_size(key) != crypto_generichash_KEYBYTES)
        return token;
    g_autofree char *facts = g_strdup_printf("%d %d %s", holder.seat, holder.substitute, password);
    uint8_t hash[LINK_TOKEN_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)facts, strlen(facts),
                       g_bytes_get_data(key, NULL), crypto_generichash_KEYBYTES);
    sodium_bin2hex(token.text, sizeof token.text, hash, sizeof hash);
    return token;
}

LinkToken link_token(const Folder *folder, LinkHolder holder)
{
    g_autoptr(GBytes) key = load_key(folder);
    return token_under(key, folder, holder);
}

LinkHolder link_holder(const Folder *folder, const char *token)
{
    g_autoptr(GBytes) key = strlen(token) == LINK_TOKEN_LENGTH ? load_key(folder) : NULL;
    for (int lent = 0; key && lent < 2; lent++) {
        for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
            LinkHolder holder = {seat, lent != 0};
            LinkToken known = token_under(key, folder, holder);
            if (sodium_memcmp(known.text, token, LINK_TOKEN_LENGTH) == 0)
                return holder;
        }
    }
    return (LinkHolder){.seat = NO_SEAT};
}

char *link_game_name(const Folder *folder)
{
    g_autofree char *folded = text_fold(folder->setup.name);
    GString *name = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(name, g_unichar_isalnum(letter) ? letter : '-');
    }
    return g_string_free(name->len > 0 ? name : g_string_append_c(name, '-'), FALSE);
}

char *link_url(const Folder *folder, const char *base, LinkHolder holder)
{
    LinkToken token = link_token(folder, holder);
    if (!*token.text)
        return NULL;
    g_autofree char *name = link_game_name(folder);
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    return g_build_path("/", base, escaped, token.text, NULL);
}
