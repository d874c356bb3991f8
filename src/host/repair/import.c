#include "host/repair/import.h"

#include <string.h>

#include "base/array.h"
#include "base/emit.h"
#include "base/error.h"
#include "base/json_changes.h"
#include "host/players/player_yaml.h"
#include "host/repair/edit.h"
#include "host/turn/folder_sync.h"
#include "host/turn/scenario.h"

#define EXPORT_AGAIN "export it again"

typedef struct {
    Folder *folder;
    Node *root;
    Node *origin;          /* the file's `exported`, or NULL: all that differs is then an edit */
    int32_t *missed_turns; /* as they are to be */
    bool changes_players;
    GString *remarks;
} Import;

static bool has_same_seats(const Folder *folder, const Folder *edited)
{
    if (edited->setup.seat_count != folder->setup.seat_count)
        return false;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (strcmp(folder_player(folder, seat)->id, folder_player(edited, seat)->id) != 0)
            return false;
    return true;
}

static bool check_same_game(const Folder *folder, const Folder *edited, Node *root)
{
    if (strcmp(edited->setup.name, folder->setup.name) != 0)
        node_complain(node_get(root, "name"), "this game is named %s", folder->setup.name);
    if (memcmp(&edited->setup.seed, &folder->setup.seed, sizeof(Seed)) != 0)
        node_complain(node_get(root, "seed"), "this is not the game's seed, which cannot change");
    if (!has_same_seats(folder, edited))
        node_complain(node_get(root, "domains"),
                      "expected this game's ids, in their order: seats cannot change");
    return !node_failed(root);
}

static void check_same_turn(const LoadedState *loaded, Node *root)
{
    const Folder *folder = loaded->folder;
    int32_t turn = folder->game->progress(loaded->state).turn;
    Node *node = node_get(root, "turn");
    if (turn != folder->latest.turn)
        node_complain(node ? node : root,
                      "this is turn %d, but the game is at turn %d: export it again, or roll back",
                      turn, folder->latest.turn);
}

static void tell_player_changes(const Player *before, const Player *after, GString *remarks)
{
    g_autoptr(json_t) was = json_pack("{so}", before->id, player_to_json(before, true));
    g_autoptr(json_t) is = json_pack("{so}", before->id, player_to_json(after, true));
    json_object_set_new(json_object_get(is, before->id), "password", json_string(before->password));
    json_list_changes(was, is, NULL, remarks);
    if (strcmp(before->password, after->password) != 0)
        g_string_append_printf(remarks, "The password of %s changes.\n", after->id);
}

/* `exported` is the mark that the seat had in the export, or NULL. */
static void adopt_player(Import *import, int32_t seat, const Player *typed, int32_t typed_missed,
                         Node *exported)
{
    const Player *present = folder_player(import->folder, seat);
    g_autofree char *now = scenario_player_mark(present, import->missed_turns[seat]);
    g_autofree char *edited = scenario_player_mark(typed, typed_missed);
    const char *then = node_text(exported, now);
    if (g_str_equal(edited, then) || g_str_equal(edited, now))
        return;
    if (!g_str_equal(now, then))
        node_complain(exported,
                      "the player of %s is edited in this file, and has also changed in the "
                      "game: " EXPORT_AGAIN,
                      present->id);
    tell_player_changes(present, typed, import->remarks);
    if (typed_missed != import->missed_turns[seat])
        g_string_append_printf(import->remarks, "%s.missed_turns: from %d to %d\n", present->id,
                               import->missed_turns[seat], typed_missed);
    import->missed_turns[seat] = typed_missed;
    import->changes_players = true;
    folder_set_player(import->folder, seat, typed);
}

/* Reads the players into the folder's transaction, since the state is built on them. */
static LoadedState *read_edit(Import *import)
{
    Folder *folder = import->folder;
    g_autoptr(Folder) edited = folder_new(folder->path);
    edited->setup = folder->setup;
    if (!scenario_read_header(edited, import->root, (const Game *const[]){folder->game, NULL},
                              folder->roster) ||
        !check_same_game(folder, edited, import->root))
        return NULL;
    g_autofree int32_t *typed_missed = scenario_missed_turns(folder, import->root);
    Node *mark = node_items(node_get(import->origin, "players"));
    /* A file of another turn gets that complaint rather than one about its players. */
    bool same_turn =
        node_int(node_get(import->root, "turn"), 0, G_MAXINT32, 0) == folder->latest.turn;
    for (int32_t seat = 0; same_turn && seat < folder->setup.seat_count;
         seat++, mark = node_next(mark))
        adopt_player(import, seat, folder_player(edited, seat), typed_missed[seat], mark);
    if (import->changes_players)
        players_note_shared_addresses(folder->roster, import->remarks);
    LoadedState *loaded = scenario_read_state(folder, import->root);
    if (loaded && !node_failed(import->root))
        check_same_turn(loaded, import->root);
    return loaded;
}

static StateTree *tree_at(Folder *folder, Revision revision, GError **error)
{
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, revision, error);
    return loaded ? state_tree_new(loaded, NULL) : NULL;
}

/* Takes the edited state, and gives the latest one with the same edits. */
static LoadedState *carry_over(const Import *import, LoadedState *typed, GError **error)
{
    Folder *folder = import->folder;
    g_autoptr(LoadedState) edited = typed;
    const char *digest = node_text(node_get(import->origin, "state"), "");
    Revision exported = revision_with_digest(folder->db, folder->latest.turn, digest);
    if (exported.number == folder->latest.number)
        return g_steal_pointer(&edited);
    if (exported.number == 0) {
        fail(error,
             "this is an export of another run of turn %d: " EXPORT_AGAIN
             ", or delete its key `exported` to apply it whole",
             folder->latest.turn);
        return NULL;
    }
    g_autoptr(StateTree) base = tree_at(folder, exported, error);
    g_autoptr(StateTree) current = base ? tree_at(folder, folder->latest, error) : NULL;
    g_autoptr(StateTree) wanted = state_tree_new(edited, NULL);
    g_autoptr(GError) clash = NULL;
    g_autoptr(json_t) merged =
        current ? json_apply_changes(base->root, wanted->root, current->root, &clash) : NULL;
    if (clash)
        fail(error, "%s: " EXPORT_AGAIN, clash->message);
    return merged ? edit_read_tree(folder, merged, NULL, error) : NULL;
}

static bool list_state_changes(const LoadedState *edited, GString *out, GError **error)
{
    Folder *folder = edited->folder;
    g_autoptr(LoadedState) latest = loaded_state_load(folder, folder->latest, error);
    if (!latest)
        return false;
    g_autoptr(GArray) lazy = ARRAY_OF(LazyList);
    g_autoptr(StateTree) before = state_tree_new(latest, lazy);
    g_autoptr(StateTree) after = state_tree_new(edited, lazy);
    json_list_changes(before->root, after->root, lazy, out);
    return folder->game->check_invariants(edited->state, error);
}

bool import_edit(Folder *folder, const char *path, const char *reason, GString *remarks,
                 ProgressFunction progress, GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_load(path, error);
    if (!yaml)
        return false;
    progress(IMPORT_PARSED, IMPORT_DONE);
    Node *root = yaml_reader_root(yaml);
    g_autofree int32_t *missed_turns = turn_log_missed_turns(folder, folder->latest.turn);
    Import import = {folder, root, node_get(root, SCENARIO_ORIGIN), missed_turns, false, remarks};
    db_begin(folder->db);
    g_autoptr(LoadedState) edited = read_edit(&import);
    if (!yaml_reader_finish(yaml, error) ||
        !(edited = carry_over(&import, g_steal_pointer(&edited), error)))
        return folder_sync_conclude(folder, false, error);
    g_clear_pointer(&yaml, yaml_reader_free);
    progress(IMPORT_READ, IMPORT_DONE);
    g_autoptr(GString) changes = g_string_new(NULL);
    bool sound = list_state_changes(edited, changes, error);
    if (sound && reason && (import.changes_players || changes->len > 0))
        return folder_sync_conclude(folder, edit_store(edited, reason, missed_turns, error), error);
    g_string_append(remarks, changes->str);
    folder_sync_conclude(folder, false, NULL);
    return sound;
}
