#include "host/moment.h"

#include "base/error.h"
#include "base/history.h"
#include "host/ledger.h"

void moment_free(Moment *moment)
{
    g_clear_pointer(&moment->stored, snapshot_free);
    if (moment->state)
        moment->folder->game->free_state(moment->state);
    g_free(moment);
}

Moment *moment_new(Folder *folder, GameState *state)
{
    Moment *moment = g_new(Moment, 1);
    *moment = (Moment){
        .folder = folder,
        .state = state,
        .seat = EVERY_SEAT,
        .stored = snapshot_new(folder->game->tables, folder->game->table_count),
    };
    return moment;
}

Moment *moment_restore(Folder *folder, Revision revision, const Snapshot *rows, GError **error)
{
    if (!db_ok(folder->db, error))
        return NULL;
    GameState *state = folder->game->restore(&folder->setup, rows, error);
    if (!state) {
        g_prefix_error(error, "%s/" DATABASE_FILE " is damaged at turn %d: ", folder->path,
                       revision.turn);
        return NULL;
    }
    Moment *moment = g_new(Moment, 1);
    *moment = (Moment){folder, revision, state, rows->extent, rows->seat, NULL};
    return moment;
}

static Snapshot *read_rows(const Folder *folder, Revision revision, Extent extent, int32_t seat)
{
    Snapshot *rows = snapshot_new(folder->game->tables, folder->game->table_count);
    rows->extent = extent;
    rows->seat = seat;
    history_read(folder->db, revision.number, revision.number == folder->latest.number, rows);
    return rows;
}

Moment *moment_load_part(Folder *folder, Revision revision, Extent extent, int32_t seat,
                         GError **error)
{
    g_autoptr(Snapshot) rows = read_rows(folder, revision, extent, seat);
    return moment_restore(folder, revision, rows, error);
}

Moment *moment_load(Folder *folder, Revision revision, GError **error)
{
    return moment_load_part(folder, revision, WITH_CHRONICLE, EVERY_SEAT, error);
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

Moment *moment_load_checked(Folder *folder, Revision revision, Extent extent, GError **error)
{
    g_autoptr(Snapshot) rows = read_rows(folder, revision, extent, EVERY_SEAT);
    Moment *moment = rows_are_intact(folder, revision, rows, error)
                         ? moment_restore(folder, revision, rows, error)
                         : NULL;
    snapshot_shed(rows);
    if (moment)
        moment->stored = g_steal_pointer(&rows);
    return moment;
}

void moment_run_turn(Moment *moment, GameOrders **orders)
{
    const Folder *folder = moment->folder;
    folder->game->run_turn(moment->state, orders);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (orders[seat])
            folder->game->free_orders(orders[seat]);
}

Snapshot *moment_snapshot(const Moment *moment)
{
    const Game *game = moment->folder->game;
    Snapshot *snapshot = snapshot_new(game->tables, game->table_count);
    game->snapshot(moment->state, snapshot);
    return snapshot;
}

static void store_state(Moment *moment, Cause cause, const char *reason)
{
    const Game *game = moment->folder->game;
    Progress progress = game->progress(moment->state);
    g_autoptr(Snapshot) previous = g_steal_pointer(&moment->stored);
    g_autoptr(Snapshot) next = moment_snapshot(moment);
    g_autofree char *digest = snapshot_digest(next);
    moment->revision = (Revision){
        .turn = progress.turn,
        .cause = cause,
        .rules_revision = game->rules_revision,
        .over = progress.over,
        .winner = progress.winner,
    };
    revision_add(moment->folder->db, &moment->revision, digest, reason);
    history_write(moment->folder->db, moment->revision.number, previous, next);
}

bool moment_store(Moment *moment, Cause cause, const char *reason, const int32_t *missed_turns,
                  GError **error)
{
    const Folder *folder = moment->folder;
    if (!folder->game->check_invariants(moment->state, error)) {
        g_prefix_error(error, "nothing was saved, since the new state breaks the rules: ");
        return false;
    }
    store_state(moment, cause, reason);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        Standing standing = folder->game->standing(moment->state, seat);
        ledger_store_standing(folder->db, moment->revision.turn, seat, &standing,
                              missed_turns[seat]);
    }
    return db_ok(folder->db, error);
}
