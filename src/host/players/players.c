#include "host/players/players.h"

#include <sodium.h>
#include <string.h>

#include "base/array.h"
#include "base/enum_names.h"
#include "base/error.h"
#include "base/text.h"
#include "catalogs/club.h"

enum { ROSTER_CHUNK = 4096 };

const char *const controller_names[CONTROLLER_COUNT] = {"person", "computer", "open"};

Roster *roster_new(void)
{
    Roster *roster = g_new(Roster, 1);
    *roster = (Roster){
        .players = ARRAY_OF(Player),
        .seats = ARRAY_OF(Seat),
        .by_id = g_hash_table_new(g_str_hash, g_str_equal),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .texts = g_string_chunk_new(ROSTER_CHUNK),
    };
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_hash_table_add(roster->names, text_fold(CLUB_ALL.text[language]));
        g_hash_table_add(roster->names, text_fold(CLUB_MASTER.text[language]));
    }
    return roster;
}

void roster_free(Roster *roster)
{
    g_array_unref(roster->players);
    g_array_unref(roster->seats);
    g_hash_table_unref(roster->by_id);
    g_hash_table_unref(roster->names);
    g_string_chunk_free(roster->texts);
    g_free(roster);
}

int32_t roster_count(const Roster *roster)
{
    return (int32_t)roster->players->len;
}

int32_t roster_count_of(const Roster *roster, Controller controller)
{
    int32_t count = 0;
    EACH (const Player, player, roster->players)
        count += player->controller == controller;
    return count;
}

const Player *roster_player(const Roster *roster, int32_t seat)
{
    return &ITEMS(Player, roster->players)[seat];
}

int32_t roster_find(const Roster *roster, const char *id)
{
    void *seat = NULL;
    return g_hash_table_lookup_extended(roster->by_id, id, NULL, &seat) ? GPOINTER_TO_INT(seat)
                                                                        : NO_SEAT;
}

int32_t roster_need(const Roster *roster, const char *typed, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *id = text_fold(valid);
    int32_t seat = roster_find(roster, id);
    if (seat != NO_SEAT)
        return seat;
    Speller speller = speller_for(id);
    EACH (const Player, player, roster->players)
        speller_offer(&speller, player->id, player->id);
    if (speller.best)
        fail(error, "no player has the id \"%s\": did you mean %s?", id, speller.best);
    else
        fail(error, "no player has the id \"%s\": `stellaire status` lists them", id);
    return NO_SEAT;
}

static char *keep(Roster *roster, const char *text)
{
    return text ? g_string_chunk_insert(roster->texts, text) : NULL;
}

void roster_set(Roster *roster, int32_t seat, const Player *player)
{
    char *id = keep(roster, player->id);
    Player copy = *player;
    copy.id = id;
    copy.name = keep(roster, player->name);
    copy.email = keep(roster, player->email);
    copy.password = keep(roster, player->password);
    copy.character = keep(roster, player->character);
    if (seat == roster_count(roster)) {
        g_array_set_size(roster->players, (guint)seat + 1);
        g_array_set_size(roster->seats, (guint)seat + 1);
    } else {
        g_hash_table_remove(roster->by_id, roster_player(roster, seat)->id);
    }
    ITEMS(Player, roster->players)[seat] = copy;
    ITEMS(Seat, roster->seats)[seat] = (Seat){copy.id, copy.name, copy.language};
    g_hash_table_insert(roster->by_id, id, GINT_TO_POINTER(seat));
    g_hash_table_add(roster->names, g_strdup(id));
    g_hash_table_add(roster->names, order_text_fold(copy.name));
}

void roster_load(Roster *roster, Db *db)
{
    g_autoptr(Query) row = db_query(db, "SELECT id, name, email, password, language, controller, "
                                        "character, away_until FROM players ORDER BY seat");
    for (int32_t seat = 0; query_next(row); seat++) {
        Player player = {
            .id = query_text(row, 0),
            .name = query_text(row, 1),
            .email = query_text(row, 2),
            .password = query_text(row, 3),
            .language = (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, 4)),
            .controller =
                (Controller)name_index(controller_names, CONTROLLER_COUNT, query_text(row, 5)),
            .character = query_text(row, 6),
            .away_until = query_int(row, 7),
        };
        if (!player.id || !player.name || !player.password)
            db_expect(db, SQLITE_CORRUPT);
        else
            roster_set(roster, seat, &player);
    }
}

void roster_store(const Roster *roster, int32_t seat, Db *db)
{
    const Player *player = roster_player(roster, seat);
    db_run(db,
           "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (seat) DO "
           "UPDATE SET (id, name, email, password, language, controller, character, away_until) = "
           "(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
           DB_INT(seat), DB_TEXT(player->id), DB_TEXT(player->name), DB_TEXT(player->email),
           DB_TEXT(player->password), DB_TEXT(language_codes[player->language]),
           DB_TEXT(controller_names[player->controller]), DB_TEXT(player->character),
           DB_INT(player->away_until));
}

Password password_generate(void)
{
    /* No two of these look alike. */
    static const char alphabet[] = "abcdefghjkmnpqrstuvwxyz23456789";
    Password password = {0};
    for (int i = 0; i < PASSWORD_LENGTH; i++)
        password.text[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    return password;
}

bool password_matches(const char *password, const char *typed)
{
    size_t size = strlen(password);
    return strlen(typed) == size && sodium_memcmp(password, typed, size) == 0;
}

static bool is_word(const char *text, glong limit, const char *marks)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !strchr(marks, *at))
            return false;
    return *text && g_utf8_strlen(text, -1) <= limit;
}

bool player_id_is_valid(const char *folded)
{
    return is_word(folded, PLAYER_ID_MAX, "_-") && g_unichar_isalnum(g_utf8_get_char(folded));
}

bool password_is_valid(const char *password)
{
    return is_word(password, PASSWORD_MAX, PASSWORD_MARKS);
}

bool email_is_valid(const char *email)
{
    const char *at = strchr(email, '@');
    return is_word(email, EMAIL_MAX, "@.!#$%&'*+-/=?^_`{|}~") && email[0] != '-' && at &&
           at != email && at[1] && !strchr(at + 1, '@');
}

bool game_speaks(const Game *game, Language language)
{
    EACH_IN (const Language, spoken, game->languages, game->language_count)
        if (*spoken == language)
            return true;
    return false;
}

int game_character_count(const Game *game)
{
    return (int)g_strv_length((char **)game->characters);
}

const char *game_character(const Game *game, const char *name)
{
    for (const char *const *character = game->characters; *character; character++)
        if (g_strcmp0(*character, name) == 0)
            return *character;
    return NULL;
}

const char *player_character(const Player *player, const Game *game)
{
    const char *own = game_character(game, player->character);
    return own ? own : game->characters[0];
}
