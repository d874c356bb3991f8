#include "host/folder/loaded_state.h"

#include "base/error.h"
#include "host/folder/turn_log.h"
#include "storage/history.h"

void loaded_state_free(LoadedState *loaded)
{
    g_clear_pointer(&loaded->stored, snapshot_free);
    if (loaded->state)
        loaded->folder->game->free_state(loaded->state);
    g_free(loaded);
}

LoadedState *loaded_state_new(Folder *folder, GameState *state)
{
    LoadedState *loaded = g_new(LoadedState, 1);
    *loaded = (LoadedState){
        .folder = folder,
        .state = state,
        .seat = EVERY_SEAT,
        .stored = snapshot_new(folder->game->tables, folder->game->table_count),
    };
    return loaded;
}

LoadedState *loaded_state_restore(Folder *folder, Revision revision, const Snapshot *rows,
                                  GError **error)
{
    if (!db_ok(folder->db, error))
        return NULL;
    GameState *state = folder->game->restore(&folder->setup, rows, error);
    if (!state) {
        g_prefix_error(error, "%s/" DATABASE_FILE " is damaged at turn %d: ", folder->path,
                       revision.turn);
        return NULL;
    }
    LoadedState *loaded = g_new(LoadedState, 1);
    *loaded = (LoadedState){folder, revision, state, rows->extent, rows->seat, NULL};
    return loaded;
}

static Snapshot *read_rows(const Folder *folder, Revision revision, Extent extent, int32_t seat)
{
    Snapshot *rows = snapshot_new(folder->game->tables, folder->game->table_count);
    rows->extent = extent;
    rows->seat = seat;
    history_read(folder->db, revision.number, revision.number == folder->latest.number, rows);
    return rows;
}

LoadedState *loaded_state_load_part(Folder *folder, Revision revision, Extent extent, int32_t seat,
                                    GError **error)
{
    g_autoptr(Snapshot) rows = read_rows(folder, revision, extent, seat);
    return loaded_state_restore(folder, revision, rows, error);
}

LoadedState *loaded_state_load(Folder *folder, Revision revision, GError **error)
{
    return loaded_state_load_part(folder, revision, WITH_CHRONICLE, EVERY_SEAT, error);
}

bool rows_are_intact(const Folder *folder, Revision revision, const Snapshot *rows, GError **error)
{
    g_autofree char *recorded = revision_digest(folder->db, revision.number);
    g_autofree char *digest = snapshot_digest(rows);
    return db_ok(folder->db, error) &&
           ((recorded && g_str_has_prefix(recorded, digest)) ||
            fail(error,
                 "%s/" DATABASE_FILE " is damaged or was edited: the state of turn %d is not the "
                 "one that was saved. Restore a backup, or roll back",
                 folder->path, revision.turn));
}

LoadedState *loaded_state_load_checked(Folder *folder, Revision revision, Extent extent,
                                       GError **error)
{
    g_autoptr(Snapshot) rows = read_rows(folder, revision, extent, EVERY_SEAT);
    LoadedState *loaded = rows_are_intact(folder, revision, rows, error)
                              ? loaded_state_restore(folder, revision, rows, error)
                              : NULL;
    snapshot_shed(rows);
    if (loaded)
        loaded->stored = g_steal_pointer(&rows);
    return loaded;
}

void loaded_state_run_turn(LoadedState *loaded, GameOrders **orders)
{
    const Folder *folder = loaded->folder;
    folder->game->run_turn(loaded->state, orders);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (orders[seat])
            folder->game->free_orders(orders[seat]);
}

Snapshot *loaded_state_snapshot(const LoadedState *loaded)
{
    const Game *game = loaded->folder->game;
    Snapshot *snapshot = snapshot_new(game->tables, game->table_count);
    game->snapshot(loaded->state, snapshot);
    return snapshot;
}

static void store_state(LoadedState *loaded, Cause cause, const char *reason)
{
    const Game *game = loaded->folder->game;
    Progress progress = game->progress(loaded->state);
    g_autoptr(Snapshot) previous = g_steal_pointer(&loaded->stored);
    g_autoptr(Snapshot) next = loaded_state_snapshot(loaded);
    g_autofree char *digest = snapshot_digest(next);
    loaded->revision = (Revision){
        .turn = progress.turn,
        .cause = cause,
        .rules_revision = game->rules_revision,
        .over = progress.over,
        .winner = progress.winner,
    };
    revision_add(loaded->folder->db, &loaded->revision, digest, reason);
    history_write(loaded->folder->db, loaded->revision.number, previous, next);
}

bool loaded_state_store(LoadedState *loaded, Cause cause, const char *reason,
                        const int32_t *missed_turns, GError **error)
{
    const Folder *folder = loaded->folder;
    if (!folder->game->check_invariants(loaded->state, error)) {
        g_prefix_error(error, "nothing was saved, since the new state breaks the rules: ");
        return false;
    }
    store_state(loaded, cause, reason);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        Standing standing = folder->game->standing(loaded->state, seat);
        turn_log_store_standing(folder->db, loaded->revision.turn, seat, &standing,
                                missed_turns[seat]);
    }
    return db_ok(folder->db, error);
}
