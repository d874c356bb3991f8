#include "host/repair/repair.h"

#include <string.h>

#include "base/error.h"
#include "host/folder/database.h"
#include "host/folder/files.h"
#include "host/orders/stored_orders.h"
#include "host/players/player_yaml.h"
#include "host/turn/folder_sync.h"
#include "host/turn/report_files.h"
#include "host/turn/scenario.h"
#include "storage/history.h"

static bool keep_database(const Folder *folder, GString *remarks, GError **error)
{
    g_autofree char *undone = folder_path(folder, UNDONE_DIRECTORY);
    g_autofree char *name = g_strdup_printf("game-%04d.db", folder->latest.turn);
    g_autofree char *path = path_unused(undone, name);
    g_string_append_printf(remarks, "The game as it stood is kept in %s.\n", path);
    return directory_make(undone, error) && database_copy(folder->db, path, error);
}

static void tell_undone_edits(const Folder *folder, Revision target, GString *remarks)
{
    for (int32_t number = target.number + 1; number <= folder->latest.number; number++) {
        g_autofree char *reason = revision_reason(folder->db, number);
        if (reason)
            g_string_append_printf(remarks, "The edit after turn %d is undone: %s\n",
                                   revision_get(folder->db, number).turn, reason);
    }
}

static void rewind_to(Folder *folder, Revision target)
{
    db_run(folder->db, "INSERT INTO rollbacks VALUES (NULL, ?, ?, ?)",
           DB_INT(g_get_real_time() / G_USEC_PER_SEC), DB_INT(folder->latest.turn),
           DB_INT(target.turn));
    history_rewind(folder->db, target.number, folder->game->tables, folder->game->table_count);
    revision_rewind(folder->db, target.turn);
    turn_log_rewind(folder->db, target.turn);
    stored_orders_rewind(folder, target.turn);
}

static bool is_sound(Folder *folder, Revision revision, GError **error)
{
    g_autoptr(LoadedState) loaded =
        loaded_state_load_checked(folder, revision, WITH_CHRONICLE, error);
    return loaded != NULL;
}

static void tell_orders(Revision from, int32_t turn, int32_t held, GString *remarks)
{
    g_string_append_printf(remarks, "The orders of turn %d are waiting again.\n", turn + 1);
    if (from.turn > turn + 1)
        g_string_append(remarks, "The orders that later turns ran are in " UNDONE_DIRECTORY
                                 "/, and will not run again by themselves.\n");
    if (held > 0)
        g_string_append_printf(remarks,
                               "The files that were waiting for turn %d are held in orders/%04d, "
                               "and will come back by themselves.\n",
                               from.turn + 1, from.turn + 1);
    if (from.over)
        g_string_append(remarks, "The last reports revealed the seed: whoever has one can foresee "
                                 "the dice.\n");
}

bool repair_rollback(Folder *folder, int32_t turn, GString *remarks, GError **error)
{
    Revision from = folder->latest;
    Revision target;
    if (!folder_revision(folder, turn, &target, error))
        return false;
    if (target.number == from.number)
        return true;
    if (!is_sound(folder, target, error) || !keep_database(folder, remarks, error) ||
        !folder_sync_mark_turns(folder, turn + 1, from.turn, error) ||
        !folder_sync_recall_orders(folder, turn + 1, error))
        return false;
    tell_undone_edits(folder, target, remarks);
    db_begin(folder->db);
    int32_t held = 0;
    bool ready = folder_sync_hold_orders(folder, &held, error);
    rewind_to(folder, target);
    /* The order blocks of that turn may hold passwords that have changed since. */
    if (!folder_sync_conclude(folder, ready, error) || !folder_sync_refresh(folder, error))
        return false;
    tell_orders(from, turn, held, remarks);
    return true;
}

/* Ends the transaction that the caller began. */
static bool save_edit(LoadedState *loaded, const char *reason, const int32_t *missed_turns,
                      GError **error)
{
    bool ready = loaded_state_store(loaded, CAUSE_EDIT, reason, missed_turns, error) &&
                 report_files_write(loaded, error) &&
                 folder_sync_withdraw_reports(loaded->folder, error);
    return folder_sync_conclude(loaded->folder, ready, error);
}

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

static void adopt_players(Folder *folder, const Folder *edited, GString *remarks)
{
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        const Player *before = folder_player(folder, seat);
        const Player *after = folder_player(edited, seat);
        if (g_strcmp0(before->email, after->email) != 0)
            g_string_append_printf(remarks, "The address of %s is now %s.\n", after->id,
                                   after->email ? after->email : "empty");
        if (strcmp(before->password, after->password) != 0)
            g_string_append_printf(remarks, "The password of %s has changed.\n", after->id);
        if (before->controller != after->controller)
            g_string_append_printf(remarks, "The seat of %s is now: %s.\n", after->id,
                                   controller_names[after->controller]);
        folder_set_player(folder, seat, after);
    }
    players_note_shared_addresses(folder->roster, remarks);
}

/* Reads the players into the folder's transaction, since the state is built on them. */
static LoadedState *read_edit(Folder *folder, Node *root, int32_t **missed_turns, GString *remarks)
{
    g_autoptr(Folder) edited = folder_new(folder->path);
    edited->setup = folder->setup;
    if (!scenario_read_header(edited, root, (const Game *const[]){folder->game, NULL},
                              folder->roster) ||
        !check_same_game(folder, edited, root))
        return NULL;
    adopt_players(folder, edited, remarks);
    *missed_turns = scenario_missed_turns(folder, root);
    LoadedState *loaded = scenario_read_state(folder, root);
    if (loaded && !node_failed(root))
        check_same_turn(loaded, root);
    return loaded;
}

bool repair_import(Folder *folder, const char *path, const char *reason, GString *remarks,
                   GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_load(path, error);
    if (!yaml)
        return false;
    db_begin(folder->db);
    g_autofree int32_t *missed_turns = NULL;
    g_autoptr(LoadedState) loaded =
        read_edit(folder, yaml_reader_root(yaml), &missed_turns, remarks);
    if (!yaml_reader_finish(yaml, error))
        return folder_sync_conclude(folder, false, error);
    history_read(folder->db, folder->latest.number, true, loaded->stored);
    return save_edit(loaded, reason, missed_turns, error);
}

bool repair_award(Folder *folder, int32_t seat, int32_t points, const char *reason, GError **error)
{
    if (!folder->game->award)
        return fail(error, "%s has no points to award: see `stellaire import`", folder->game->name);
    if (!folder_is_running(folder, error))
        return false;
    g_autoptr(LoadedState) loaded =
        loaded_state_load_checked(folder, folder->latest, WITH_CHRONICLE, error);
    if (!loaded || !folder->game->award(loaded->state, seat, points, error))
        return false;
    g_autofree int32_t *missed_turns = turn_log_missed_turns(folder, folder->latest.turn);
    g_autofree char *logged =
        g_strdup_printf("%+d points to %s: %s", points, folder_player(folder, seat)->id, reason);
    db_begin(folder->db);
    return save_edit(loaded, logged, missed_turns, error);
}
