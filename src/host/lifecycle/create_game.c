#include "host/lifecycle/create_game.h"

#include "base/error.h"
#include "base/resource.h"
#include "base/text.h"
#include "base/yaml_inherit.h"
#include "host/folder/database.h"
#include "host/folder/files.h"
#include "host/folder/game_row.h"
#include "host/lifecycle/open_folder.h"
#include "host/players/player_yaml.h"
#include "host/turn/preset.h"
#include "host/turn/scenario.h"

static bool check_vacant(const Folder *folder, GError **error)
{
    static const char *const signs[] = {DATABASE_FILE, DATABASE_FILE "-journal", "reports",
                                        "orders/0001"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        g_autofree char *path = folder_path(folder, "%s", signs[i]);
        if (path_exists(path))
            return fail(error, "%s already holds a game (%s is there): choose another folder",
                        folder->path, signs[i]);
    }
    return true;
}

static char *name_after_folder(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *last = g_path_get_basename(whole);
    return text_line_of_bytes(last);
}

/* The command line beats the scenario, which beats the folder's name and chance. */
static bool settle_identity(Folder *folder, const NewGame *new_game, GError **error)
{
    if (new_game->seed)
        folder_set_seed(folder, new_game->seed);
    if (new_game->name || !folder->setup.name) {
        g_autofree char *name =
            new_game->name ? text_line(new_game->name) : name_after_folder(folder->path);
        folder->setup.name = g_string_chunk_insert(folder->texts, name);
    }
    const char *name = folder->setup.name;
    if (!*name || text_width(name) > NAME_MAX_WIDTH)
        return fail(error, "\"%s\" cannot name a game: give --name 1 to %d characters", name,
                    NAME_MAX_WIDTH);
    return true;
}

static LoadedState *start_from_scenario(Folder *folder, const NewGame *new_game,
                                        const Game *const *games, int32_t **missed_turns,
                                        GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_load(new_game->scenario_file, error);
    if (!yaml)
        return NULL;
    Node *root = yaml_reader_root(yaml);
    g_autoptr(LoadedState) loaded = NULL;
    if (scenario_read_header(folder, root, games, NULL)) {
        if (!settle_identity(folder, new_game, error))
            return NULL;
        *missed_turns = scenario_missed_turns(folder, root);
        loaded = scenario_read_state(folder, root);
    }
    return yaml_reader_finish(yaml, error) ? g_steal_pointer(&loaded) : NULL;
}

static bool load_if_named(const char *path, YamlReader **yaml, GError **error)
{
    return !path || (*yaml = yaml_reader_load(path, error));
}

static bool finish_if_loaded(YamlReader *yaml, GError **error)
{
    return !yaml || yaml_reader_finish(yaml, error);
}

/* A list, alone or under the key `players`. */
static Node *players_list(YamlReader *yaml)
{
    Node *root = yaml ? yaml_reader_root(yaml) : NULL;
    return node_is_map(root) ? node_need(root, "players") : root;
}

static void seat_earlier_people(Folder *folder, const Folder *earlier)
{
    for (int32_t seat = 0; seat < earlier->setup.seat_count; seat++) {
        Player player = *folder_player(earlier, seat);
        Password password = password_generate();
        player.password = password.text;
        player.away_until = 0;
        if (!game_speaks(folder->game, player.language))
            player.language =
                game_speaks(folder->game, LANGUAGE_EN) ? LANGUAGE_EN : folder->game->languages[0];
        if (player.controller == CONTROLLER_PERSON &&
            roster_find(folder->roster, player.id) == NO_SEAT)
            roster_set(folder->roster, roster_count(folder->roster), &player);
    }
}

static bool fill_seats(Folder *folder, const NewGame *new_game, GError **error)
{
    const Game *game = folder->game;
    if (new_game->earlier)
        seat_earlier_people(folder, new_game->earlier);
    int64_t count =
        (int64_t)roster_count(folder->roster) + new_game->open_seats + new_game->computers;
    if (count < game->min_seats || count > game->max_seats)
        return fail(error,
                    "%s takes %d to %d players, not %" G_GINT64_FORMAT
                    ": see --players, --open and --bots",
                    game->name, game->min_seats, game->max_seats, count);
    players_add_seats(folder->roster, new_game->open_seats, CONTROLLER_OPEN, NULL, game);
    players_add_seats(folder->roster, new_game->computers, CONTROLLER_COMPUTER, new_game->character,
                      game);
    folder_fix_seats(folder);
    return true;
}

static LoadedState *generate(Folder *folder, const NewGame *new_game, GString *remarks,
                             GError **error)
{
    g_autoptr(YamlReader) players = NULL;
    g_autoptr(YamlReader) preset = NULL;
    g_autoptr(YamlReader) rules_file = NULL;
    if ((new_game->preset && !(preset = preset_load(folder->game, new_game->preset, error))) ||
        !load_if_named(new_game->players_file, &players, error) ||
        !load_if_named(new_game->rules_file, &rules_file, error))
        return NULL;
    if (preset && rules_file)
        node_inherit(yaml_reader_root(rules_file), yaml_reader_root(preset));
    YamlReader *rules = rules_file ? rules_file : preset;
    Wishes wishes = {new_game->stars, rules ? yaml_reader_root(rules) : NULL,
                     players_list(players)};
    players_read_yaml(folder->roster, wishes.players, folder->game, NULL);
    if (players && node_failed(yaml_reader_root(players))) {
        yaml_reader_finish(players, error);
        return NULL;
    }
    if (!fill_seats(folder, new_game, error) || !settle_identity(folder, new_game, error))
        return NULL;
    g_autoptr(GError) refusal = NULL;
    GameState *state = folder->game->generate(&folder->setup, &wishes, remarks, &refusal);
    g_autoptr(LoadedState) loaded = state ? loaded_state_new(folder, state) : NULL;
    if (refusal) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return NULL;
    }
    /* A game that stopped at a complaint has not asked for the other document's keys. */
    bool rules_first = rules && node_failed(wishes.rules);
    return finish_if_loaded(rules_first ? rules : players, error) &&
                   finish_if_loaded(rules_first ? players : rules, error)
               ? g_steal_pointer(&loaded)
               : NULL;
}

static bool fill_database(LoadedState *loaded, const int32_t *missed_turns, const char *path,
                          GError **error)
{
    Folder *folder = loaded->folder;
    folder->db = database_create(path, (Schema){resource_text, folder->game->name}, error);
    if (!folder->db)
        return false;
    game_row_store(folder->db, folder->game->name, &folder->setup, folder->seed_number,
                   folder->public_letters);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        roster_store(folder->roster, seat, folder->db);
    bool filled = loaded_state_store(loaded, CAUSE_START, NULL, missed_turns, error) &&
                  db_commit(folder->db, error);
    g_clear_pointer(&folder->db, db_close);
    return filled;
}

static bool write_settings(const Folder *folder, const Folder *earlier, GError **error)
{
    g_autofree char *path = folder_path(folder, SETTINGS_FILE);
    g_autofree char *model = earlier ? folder_path(earlier, SETTINGS_FILE) : NULL;
    g_autofree char *copied = NULL;
    if (path_exists(path))
        return true;
    if (model && path_exists(model) && !(copied = text_load(model, BLOCK_MAX_BYTES, error)))
        return false;
    return file_replace(path, copied ? copied : resource_text("data/" SETTINGS_FILE), WRITE_SYNCED,
                        error);
}

static bool write_game(LoadedState *loaded, const int32_t *missed_turns, const Folder *earlier,
                       GError **error)
{
    Folder *folder = loaded->folder;
    if (!folder->game->check_invariants(loaded->state, error) ||
        !directory_make(folder->path, error) || !folder_lock(folder, ACCESS_WRITE, error) ||
        !check_vacant(folder, error))
        return false;
    g_autofree char *path = folder_path(folder, DATABASE_FILE);
    g_autofree char *draft = path_draft(path);
    if (fill_database(loaded, missed_turns, draft, error) &&
        write_settings(folder, earlier, error) && path_move(draft, path, error))
        return directory_sync(folder->path, error) && directory_sync_parent(folder->path, error);
    path_remove(draft, NULL);
    return false;
}

static bool make(const NewGame *new_game, const Game *const *games, GString *remarks,
                 GError **error)
{
    g_autoptr(Folder) folder = folder_new(new_game->path);
    folder->setup.seed = seed_random();
    folder->game = new_game->game;
    folder->public_letters = new_game->public_letters;
    if (!check_vacant(folder, error))
        return false;
    g_autofree int32_t *missed_turns = NULL;
    g_autoptr(LoadedState) loaded =
        new_game->scenario_file ? start_from_scenario(folder, new_game, games, &missed_turns, error)
                                : generate(folder, new_game, remarks, error);
    if (!loaded)
        return false;
    players_note_shared_addresses(folder->roster, remarks);
    if (!missed_turns)
        missed_turns = g_new0(int32_t, (size_t)folder->setup.seat_count);
    return write_game(loaded, missed_turns, new_game->earlier, error);
}

Folder *create_game(const NewGame *new_game, const Game *const *games, GString *remarks,
                    GError **error)
{
    if (make(new_game, games, remarks, error))
        return folder_open(new_game->path, ACCESS_WAIT, games, error);
    /* If this is the second try of a `new` that was killed after game.db, its reports are due. */
    Folder *existing = folder_open(new_game->path, ACCESS_READ, games, NULL);
    g_clear_pointer(&existing, folder_close);
    return NULL;
}
