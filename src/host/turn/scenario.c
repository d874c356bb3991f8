#include "host/turn/scenario.h"

#include "base/array.h"
#include "base/emit.h"
#include "base/error.h"
#include "base/lazy_list.h"
#include "host/folder/turn_log.h"
#include "host/players/player_yaml.h"

enum { MISSED_TURNS_MAX = 1000000, MARK_DIGITS = 12 };

static const Game *read_game(Node *root, const Game *const *games)
{
    Node *format = node_need(root, "format");
    if (node_int(format, 1, G_MAXINT32, SCENARIO_FORMAT) != SCENARIO_FORMAT)
        node_complain(format, "this program reads format %d: upgrade stellaire", SCENARIO_FORMAT);
    Node *kind = node_need(root, "game");
    g_autoptr(GError) error = NULL;
    const Game *game = games_find(games, node_name(kind, games[0]->name), &error);
    if (!game)
        node_complain(kind, "%s", error->message);
    return game;
}

bool scenario_read_header(Folder *folder, Node *root, const Game *const *games,
                          const Roster *former)
{
    folder->game = read_game(root, games);
    if (node_failed(root))
        return false;
    const char *name = node_name(node_get(root, "name"), NULL);
    if (name)
        folder->setup.name = g_string_chunk_insert(folder->texts, name);
    const char *seed = node_text(node_get(root, "seed"), NULL);
    if (seed)
        folder_set_seed(folder, seed);
    Node *origin = node_get(root, SCENARIO_ORIGIN);
    node_text(node_get(origin, "state"), NULL);
    node_items(node_get(origin, "players"));
    Node *domains = node_need(root, "domains");
    players_read_yaml(folder->roster, domains, folder->game, former);
    folder_fix_seats(folder);
    if (domains && folder->setup.seat_count < folder->game->min_seats)
        node_complain(domains, "%s takes at least %d", folder->game->name, folder->game->min_seats);
    return !node_failed(root);
}

int32_t *scenario_missed_turns(const Folder *folder, Node *root)
{
    int32_t *missed_turns = g_new0(int32_t, (size_t)folder->setup.seat_count);
    Node *item = node_items(node_get(root, "domains"));
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++, item = node_next(item))
        missed_turns[seat] = node_int(node_get(item, "missed_turns"), 0, MISSED_TURNS_MAX, 0);
    return missed_turns;
}

LoadedState *scenario_read_state(Folder *folder, Node *root)
{
    GameState *state = folder->game->read_scenario(&folder->setup, root);
    return state ? loaded_state_new(folder, state) : NULL;
}

static json_t *write_state(const LoadedState *loaded, GArray *lazy)
{
    const Game *game = loaded->folder->game;
    return lazy && game->write_scenario_lazily ? game->write_scenario_lazily(loaded->state, lazy)
                                               : game->write_scenario(loaded->state);
}

static json_t *write_domain_with_id(const void *source, size_t seat)
{
    const StateTree *tree = source;
    json_t *domain = tree->seats.make(tree->seats.source, seat);
    json_object_set_new(domain, "id", json_string(folder_player(tree->folder, (int32_t)seat)->id));
    return domain;
}

StateTree *state_tree_new(const LoadedState *loaded, GArray *lazy)
{
    StateTree *tree = g_new(StateTree, 1);
    *tree = (StateTree){.root = write_state(loaded, lazy), .folder = loaded->folder};
    tree->bare_seats = json_incref(json_object_get(tree->root, "domains"));
    tree->seats = lazy_list_of(lazy, tree->bare_seats);
    json_object_set_new(tree->root, "domains",
                        lazy_list_new(lazy, tree->seats.count, write_domain_with_id, tree));
    return tree;
}

void state_tree_free(StateTree *tree)
{
    json_decref(tree->root);
    json_decref(tree->bare_seats);
    g_free(tree);
}

char *scenario_player_mark(const Player *player, int32_t missed_turns)
{
    g_autoptr(json_t) details = json_pack("[oi]", player_to_json(player, true), missed_turns);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, details);
    char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    hash[MARK_DIGITS] = '\0';
    return hash;
}

static json_t *origin_of(const LoadedState *loaded, const int32_t *missed_turns)
{
    const Folder *folder = loaded->folder;
    json_t *marks = json_array();
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        g_autofree char *mark =
            scenario_player_mark(folder_player(folder, seat), missed_turns[seat]);
        json_array_append_new(marks, json_string(mark));
    }
    g_autofree char *digest = revision_digest(folder->db, loaded->revision.number);
    g_autofree char *state = g_strndup(digest, MARK_DIGITS);
    return json_pack("{ss? so}", "state", state, "players", marks);
}

/* What the items of an export's `domains` are made from. */
typedef struct {
    const LoadedState *loaded;
    bool secrets;
    int32_t *missed_turns;
    json_t *state;  /* the game's part of the export */
    LazyList seats; /* its `domains` */
} Export;

static void export_clear(Export *export)
{
    g_free(export->missed_turns);
    json_decref(export->state);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, export_clear)

static Export export_of(const LoadedState *loaded, bool secrets, GArray *lazy)
{
    const Folder *folder = loaded->folder;
    json_t *state = write_state(loaded, lazy);
    return (Export){loaded, secrets, turn_log_missed_turns(folder, loaded->revision.turn), state,
                    lazy_list_of(lazy, json_object_get(state, "domains"))};
}

static json_t *write_domain(const void *source, size_t seat)
{
    const Export *export = source;
    json_t *domain =
        player_to_json(folder_player(export->loaded->folder, (int32_t)seat), export->secrets);
    json_object_set_new(domain, "missed_turns", json_integer(export->missed_turns[seat]));
    json_object_update_new(domain, export->seats.make(export->seats.source, seat));
    return domain;
}

static json_t *write_root(const Export *export, GArray *lazy)
{
    const Folder *folder = export->loaded->folder;
    json_t *seed = folder->seed_number == NO_SEED_NUMBER
                       ? json_string(seed_reveal(&folder->setup.seed).digits)
                       : json_integer(folder->seed_number);
    json_t *root = json_pack("{si ss ss so}", "format", SCENARIO_FORMAT, "game", folder->game->name,
                             "name", folder->setup.name, "seed", seed);
    if (export->secrets)
        json_object_set_new(root, SCENARIO_ORIGIN, origin_of(export->loaded, export->missed_turns));
    json_object_update(root, export->state);
    json_object_set_new(root, "domains",
                        lazy_list_new(lazy, export->seats.count, write_domain, export));
    return root;
}

json_t *scenario_export(const LoadedState *loaded, bool secrets)
{
    g_auto(Export) export = export_of(loaded, secrets, NULL);
    return write_root(&export, NULL);
}

bool scenario_print(const LoadedState *loaded, bool as_json, FILE *file, GError **error)
{
    g_autoptr(GArray) lazy = ARRAY_OF(LazyList);
    g_auto(Export) export = export_of(loaded, true, lazy);
    g_autoptr(json_t) root = write_root(&export, lazy);
    if (!db_ok(loaded->folder->db, error))
        return false;
    /* A slow reader, such as a pager, must not keep the next turn from being saved. */
    db_rollback(loaded->folder->db);
    (as_json ? emit_json_file : emit_yaml_file)(file, root, lazy);
    return !ferror(file) || fail_errno(error, "write", "the export");
}
