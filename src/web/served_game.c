#include "web/served_game.h"

enum { MINUTE_SECONDS = 60 };

/* docs/web.md states these. */
static const int uses_a_minute[USE_COUNT] = {[USE_READ] = 300, [USE_CHECK] = 120, [USE_SEND] = 30};

ServedGame *served_game_new(const Folder *folder)
{
    ServedGame *game = g_new0(ServedGame, 1);
    game->path = g_strdup(folder->path);
    game->name = link_game_name(folder);
    game->uses = g_hash_table_new(NULL, NULL);
    g_mutex_init(&game->writing);
    g_mutex_init(&game->rendering);
    g_mutex_init(&game->counting);
    return game;
}

void served_game_free(void *data)
{
    ServedGame *game = data;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_free(game->front_pages[language].facts);
        g_clear_pointer(&game->front_pages[language].page, g_bytes_unref);
    }
    g_mutex_clear(&game->writing);
    g_mutex_clear(&game->rendering);
    g_mutex_clear(&game->counting);
    g_hash_table_unref(game->uses);
    g_free(game->name);
    g_free(game->path);
    g_free(game);
}

bool served_game_allows(ServedGame *game, LinkHolder holder, LinkUse use, int64_t now)
{
    g_mutex_lock(&game->counting);
    /* Requests that came just before a minute began may be answered just after. */
    int64_t minute = now / MINUTE_SECONDS;
    if (minute != game->minute && minute != game->minute - 1) {
        game->minute = minute;
        g_hash_table_remove_all(game->uses);
    }
    void *key = GINT_TO_POINTER((2 * holder.seat + holder.substitute) * USE_COUNT + (int)use);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(game->uses, key)) + 1;
    g_hash_table_insert(game->uses, key, GINT_TO_POINTER(count));
    g_mutex_unlock(&game->counting);
    return count <= uses_a_minute[use];
}
