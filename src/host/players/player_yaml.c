#include "host/players/player_yaml.h"

#include "base/array.h"
#include "base/resource.h"
#include "base/text.h"

static char *read_id(Node *item, const Roster *roster)
{
    Node *node = node_need(item, "id");
    char *id = text_fold(node_text(node, ""));
    if (node && !player_id_is_valid(id))
        node_complain(node, "an id is one word of at most %d letters, digits, \"_\" or \"-\"",
                      PLAYER_ID_MAX);
    else if (node && roster_find(roster, id) != NO_SEAT)
        node_complain(node, "two players have the id \"%s\"", id);
    return id;
}

static const char *read_email(Node *item)
{
    Node *node = node_get(item, "email");
    const char *email = node_text(node, NULL);
    if (email && !email_is_valid(email))
        node_complain(node, "expected one bare address, such as vega@example.org");
    return email;
}

static const char *read_password(Node *item, const char *fallback)
{
    Node *node = node_get(item, "password");
    const char *password = node_text(node, fallback);
    if (node && !password_is_valid(password))
        node_complain(node, "a password is one word of at most %d letters, digits or %s",
                      PASSWORD_MAX, PASSWORD_MARKS);
    return password;
}

static Language read_language(Node *item, const Game *game)
{
    const char *spoken[LANGUAGE_COUNT] = {0};
    for (size_t i = 0; i < game->language_count; i++)
        spoken[game->languages[i]] = language_codes[game->languages[i]];
    return (Language)node_choice(node_get(item, "language"), spoken, LANGUAGE_COUNT,
                                 (int)game->languages[0]);
}

static void read_controller(Node *item, const Game *game, Player *player)
{
    Node *computer = node_get(item, "computer");
    Node *open = node_get(item, "open");
    if (node_flag(open, false))
        player->controller = CONTROLLER_OPEN;
    if (!computer)
        return;
    if (player->controller == CONTROLLER_OPEN)
        node_complain(open, "a computer's seat cannot also be open");
    player->controller = CONTROLLER_COMPUTER;
    player->character =
        game->characters[node_choice(computer, game->characters, game_character_count(game), 0)];
}

static void read_player(Roster *roster, Node *item, const Game *game, const Roster *former)
{
    g_autofree char *id = read_id(item, roster);
    int32_t former_seat = former ? roster_find(former, id) : NO_SEAT;
    Password fresh = password_generate();
    Player player = {.id = id};
    player.name = node_name(node_get(item, "name"), node_name(node_get(item, "id"), id));
    player.email = read_email(item);
    player.password = read_password(
        item, former_seat == NO_SEAT ? fresh.text : roster_player(former, former_seat)->password);
    player.language = read_language(item, game);
    player.away_until = node_int(node_get(item, "away_until"), 0, G_MAXINT32, 0);
    read_controller(item, game, &player);
    roster_set(roster, roster_count(roster), &player);
}

void players_read_yaml(Roster *roster, Node *list, const Game *game, const Roster *former)
{
    Node *item = node_items(list);
    if (item && node_count(list) > (size_t)game->max_seats)
        node_complain(list, "%s takes at most %d players", game->name, game->max_seats);
    for (; item && !node_failed(item); item = node_next(item))
        read_player(roster, item, game, former);
}

/* False if the id is taken. */
static bool add_seat(Roster *roster, const char *name, const Game *game, const char *character)
{
    g_autofree char *id = text_fold(name);
    if (roster_find(roster, id) != NO_SEAT)
        return false;
    Password password = password_generate();
    Player player = {
        .id = id,
        .name = name,
        .password = password.text,
        .language = game->languages[0],
        .controller = character ? CONTROLLER_COMPUTER : CONTROLLER_OPEN,
        .character = character,
    };
    roster_set(roster, roster_count(roster), &player);
    return true;
}

/* Names are taken in order, then again with a number. */
void players_add_seats(Roster *roster, int32_t count, Controller controller, const char *character,
                       const Game *game)
{
    int dealt = game_character_count(game) - game->undealt_characters;
    g_auto(GStrv) names = g_strsplit(resource_text("data/seat-names.txt"), "\n", -1);
    int name_count = (int)g_strv_length(names) - 1;
    for (int added = 0, tried = roster_count(roster); added < count; tried++) {
        const char *stem = names[tried % name_count];
        int round = tried / name_count;
        g_autofree char *name = round ? g_strdup_printf("%s%d", stem, round + 1) : g_strdup(stem);
        const char *own = character ? character : game->characters[added % dealt];
        if (add_seat(roster, name, game, controller == CONTROLLER_COMPUTER ? own : NULL))
            added++;
    }
}

void players_note_shared_addresses(const Roster *roster, GString *remarks)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Player, player, roster->players) {
        if (!player->email || player->controller != CONTROLLER_PERSON)
            continue;
        char *address = g_ascii_strdown(player->email, -1);
        const char *other = g_hash_table_lookup(ids, address);
        if (other)
            g_string_append_printf(remarks, "Beware: %s gets the reports of both %s and %s.\n",
                                   player->email, other, player->id);
        g_hash_table_insert(ids, address, (char *)player->id);
    }
}

static json_t *string_or_null(const char *text)
{
    return text ? json_string(text) : json_null();
}

json_t *player_to_json(const Player *player, bool secrets)
{
    json_t *item = json_pack("{ss ss}", "id", player->id, "name", player->name);
    if (secrets) {
        json_object_set_new(item, "email", string_or_null(player->email));
        json_object_set_new(item, "password", json_string(player->password));
    }
    json_object_set_new(item, "language", json_string(language_codes[player->language]));
    json_object_set_new(item, "computer", string_or_null(player->character));
    json_object_set_new(item, "open", json_boolean(player->controller == CONTROLLER_OPEN));
    json_object_set_new(item, "away_until", json_integer(player->away_until));
    return item;
}
