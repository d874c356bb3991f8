#include "host/repair/replay.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "host/folder/database.h"
#include "host/folder/turn_log.h"
#include "host/orders/extract.h"
#include "host/orders/order_check.h"
#include "host/repair/rollback_log.h"
#include "host/turn/summary.h"
#include "storage/history.h"

void audit_log_edit(Audit *audit, int32_t turn, const char *reason)
{
    g_autofree char *line = text_line(reason);
    g_string_append_printf(audit->log, "Edited after turn %d: %s\n", turn, line);
}

static GameOrders *read_orders(const LoadedState *loaded, int32_t seat, const char *text)
{
    g_autoptr(Block) block = extract_stored(loaded->folder, text);
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    order_check_judge(check, block);
    return g_steal_pointer(&check->orders);
}

void replay_turn(LoadedState *loaded, const char *const *orders)
{
    g_autoptr(GPtrArray) accepted = g_ptr_array_new();
    for (int32_t seat = 0; seat < loaded->folder->setup.seat_count; seat++)
        g_ptr_array_add(accepted, orders[seat] ? read_orders(loaded, seat, orders[seat]) : NULL);
    loaded_state_run_turn(loaded, accepted->pdata);
}

bool replay_fail(const Game *game, int32_t turn, int32_t rules_revision, const char *difference,
                 GError **error)
{
    if (rules_revision == game->rules_revision)
        return fail(error, "turn %d differs from its replay under the same rules: %s", turn,
                    difference);
    return fail(error,
                "turn %d was run under rules revision %d and differs under this program's %d, as "
                "a rule fix would make it: check it with the older program. The difference: %s",
                turn, rules_revision, game->rules_revision, difference);
}

/* A game while it is replayed. Each turn starts from the stored state before it. */
typedef struct {
    Folder *folder;
    Audit *audit;
    LoadedState *before;
    /* The first turn of other rules that differs: it must hide no tampering after it. */
    GError *excused;
} Replay;

/* Returns the first difference from the stored rows, if any. */
static char *find_difference(const Replay *replay, Revision revision, const Snapshot *stored)
{
    Folder *folder = replay->folder;
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(g_free);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        g_ptr_array_add(orders, turn_log_orders(folder->db, revision.turn, seat));
    replay_turn(replay->before, (const char *const *)orders->pdata);
    g_autoptr(Snapshot) computed = loaded_state_snapshot(replay->before);
    g_autofree char *difference = snapshot_difference(stored, computed);
    /* An older program's rows may lack a rule that has been added since. */
    g_autoptr(LoadedState) restored =
        difference ? loaded_state_restore(folder, revision, stored, NULL) : NULL;
    if (!restored)
        return g_steal_pointer(&difference);
    g_autoptr(Snapshot) completed = loaded_state_snapshot(restored);
    return snapshot_difference(completed, computed);
}

static bool check_turn(Replay *replay, Revision revision, const Snapshot *stored, GError **error)
{
    const Game *game = replay->folder->game;
    g_autofree char *difference = find_difference(replay, revision, stored);
    if (!db_ok(replay->folder->db, error))
        return false;
    if (!difference)
        replay->audit->turns++;
    else if (revision.rules_revision == game->rules_revision)
        return replay_fail(game, revision.turn, revision.rules_revision, difference, error);
    else if (!replay->excused)
        replay_fail(game, revision.turn, revision.rules_revision, difference, &replay->excused);
    return true;
}

static bool standings_agree(const LoadedState *loaded)
{
    const Folder *folder = loaded->folder;
    g_autoptr(Summary) summary = summary_load(folder, loaded->revision);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        const Standing *kept = &summary->seats[seat].standing;
        Standing standing = folder->game->standing(loaded->state, seat);
        if (kept->out != standing.out ||
            memcmp(kept->measures, standing.measures, sizeof standing.measures) != 0)
            return false;
    }
    return true;
}

/* The host's own tables that say who leads and who won. A turn's standings are those of its last
 * edit, as its own rules counted them. */
static const char *untrue_table(const LoadedState *loaded)
{
    const Folder *folder = loaded->folder;
    Revision revision = loaded->revision;
    Progress progress = folder->game->progress(loaded->state);
    if (revision.turn != progress.turn || revision.over != progress.over ||
        revision.winner != progress.winner)
        return "revisions";
    bool has_standings = revision.rules_revision == folder->game->rules_revision &&
                         revision.number == revision_of_turn(folder->db, revision.turn).number;
    return has_standings && !standings_agree(loaded) ? "standings" : NULL;
}

static bool check_turn_log(const LoadedState *loaded, GError **error)
{
    const Folder *folder = loaded->folder;
    const char *table = untrue_table(loaded);
    return db_ok(folder->db, error) &&
           (!table ||
            fail(error,
                 "%s/" DATABASE_FILE
                 " is damaged or was edited: the table %s does not agree with the state of turn %d",
                 folder->path, table, loaded->revision.turn));
}

static bool check_revision(Replay *replay, int32_t number, const Snapshot *stored, GError **error)
{
    Folder *folder = replay->folder;
    Revision revision = revision_get(folder->db, number);
    if (revision.number != number || (revision.cause == CAUSE_START) != !replay->before)
        return db_ok(folder->db, error) &&
               fail(error, "%s/" DATABASE_FILE " is damaged: revision %d is missing", folder->path,
                    number);
    if ((revision.cause == CAUSE_TURN && !check_turn(replay, revision, stored, error)) ||
        !rows_are_intact(folder, revision, stored, error))
        return false;
    if (revision.cause == CAUSE_EDIT) {
        g_autofree char *reason = revision_reason(folder->db, number);
        audit_log_edit(replay->audit, revision.turn, reason ? reason : "");
    }
    g_clear_pointer(&replay->before, loaded_state_free);
    replay->before = loaded_state_restore(folder, revision, stored, error);
    replay->audit->progress(number, folder->latest.number);
    return replay->before && check_turn_log(replay->before, error);
}

bool replay_game(Folder *folder, Audit *audit, GError **error)
{
    g_autofree char *path = folder_path(folder, DATABASE_FILE);
    bool same = database_check(folder->db, path, error);
    g_autoptr(HistoryWalk) walk =
        history_walk_new(folder->db, folder->game->tables, folder->game->table_count);
    Replay replay = {.folder = folder, .audit = audit};
    for (int32_t number = 1; same && number <= folder->latest.number; number++)
        same = check_revision(&replay, number, history_walk_next(walk), error);
    g_clear_pointer(&replay.before, loaded_state_free);
    rollback_log_print(folder->db, audit->log);
    g_autoptr(GError) excused = replay.excused;
    if (!same || !excused)
        return same;
    g_string_append_printf(audit->log, "Other turns replayed, each with the same result: %d.\n",
                           audit->turns);
    g_propagate_error(error, g_steal_pointer(&excused));
    return false;
}
