#include "host/repair.h"

#include <string.h>

#include "base/error.h"
#include "base/history.h"
#include "host/archive.h"
#include "host/database.h"
#include "host/draft.h"
#include "host/files.h"
#include "host/scenario.h"
#include "host/seating.h"
#include "host/sending.h"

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
    ledger_rewind(folder->db, target.turn);
    sending_rewind(folder, target.turn);
}

static bool is_sound(Folder *folder, Revision revision, GError **error)
{
    g_autoptr(Moment) moment = moment_load_checked(folder, revision, WITH_CHRONICLE, error);
    return moment != NULL;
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
        !archive_mark_turns(folder, turn + 1, from.turn, error) ||
        !archive_recall_orders(folder, turn + 1, error))
        return false;
    tell_undone_edits(folder, target, remarks);
    db_begin(folder->db);
    int32_t held = 0;
    bool ready = archive_hold_orders(folder, &held, error);
    rewind_to(folder, target);
    /* The order blocks of that turn may hold passwords that have changed since. */
    if (!archive_conclude(folder, ready, error) || !archive_refresh(folder, error))
        return false;
    tell_orders(from, turn, held, remarks);
    return true;
}

/* Ends the transaction that the caller began. */
static bool save_edit(Moment *moment, const char *reason, const int32_t *missed_turns,
                      GError **error)
{
    bool ready = moment_store(moment, CAUSE_EDIT, reason, missed_turns, error) &&
                 draft_write(moment, error) && archive_withdraw_reports(moment->folder, error);
    return archive_conclude(moment->folder, ready, error);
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

static void check_same_turn(const Moment *moment, Node *root)
{
    const Folder *folder = moment->folder;
    int32_t turn = folder->game->progress(moment->state).turn;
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
    seating_note_shared_addresses(folder->roster, remarks);
}

/* Reads the players into the folder's transaction, since the state is built on them. */
static Moment *read_edit(Folder *folder, Node *root, int32_t **missed_turns, GString *remarks)
{
    g_autoptr(Folder) edited = folder_new(folder->path);
    edited->setup = folder->setup;
    if (!scenario_read_header(edited, root, (const Game *const[]){folder->game, NULL},
                              folder->roster) ||
        !check_same_game(folder, edited, root))
        return NULL;
    adopt_players(folder, edited, remarks);
    *missed_turns = scenario_missed_turns(folder, root);
    Moment *moment = scenario_read_state(folder, root);
    if (moment && !node_failed(root))
        check_same_turn(moment, root);
    return moment;
}

bool repair_import(Folder *folder, const char *path, const char *reason, GString *remarks,
                   GError **error)
{
    g_autoptr(Document) document = document_load(path, error);
    if (!document)
        return false;
    db_begin(folder->db);
    g_autofree int32_t *missed_turns = NULL;
    g_autoptr(Moment) moment = read_edit(folder, document_root(document), &missed_turns, remarks);
    if (!document_finish(document, error))
        return archive_conclude(folder, false, error);
    history_read(folder->db, folder->latest.number, true, moment->stored);
    return save_edit(moment, reason, missed_turns, error);
}

bool repair_award(Folder *folder, int32_t seat, int32_t points, const char *reason, GError **error)
{
    if (!folder->game->award)
        return fail(error, "%s has no points to award: see `stellaire import`", folder->game->name);
    if (!folder_is_running(folder, error))
        return false;
    g_autoptr(Moment) moment = moment_load_checked(folder, folder->latest, WITH_CHRONICLE, error);
    if (!moment || !folder->game->award(moment->state, seat, points, error))
        return false;
    g_autofree int32_t *missed_turns = ledger_missed_turns(folder, folder->latest.turn);
    g_autofree char *logged =
        g_strdup_printf("%+d points to %s: %s", points, folder_player(folder, seat)->id, reason);
    db_begin(folder->db);
    return save_edit(moment, logged, missed_turns, error);
}
