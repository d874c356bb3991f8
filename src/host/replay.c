#include "host/replay.h"

#include "base/error.h"
#include "base/text.h"
#include "host/database.h"
#include "host/hearing.h"
#include "host/ledger.h"

void audit_log_edit(Audit *audit, int32_t turn, const char *reason)
{
    g_autofree char *line = text_line(reason);
    g_string_append_printf(audit->log, "Edited after turn %d: %s\n", turn, line);
}

static GameOrders *read_orders(const Moment *moment, int32_t seat, const char *text)
{
    g_autoptr(Block) block = block_bare(text);
    g_autoptr(Hearing) hearing = hearing_open(moment, seat);
    hearing_judge(hearing, block);
    return g_steal_pointer(&hearing->orders);
}

void replay_turn(Moment *moment, const char *const *orders)
{
    g_autoptr(GPtrArray) accepted = g_ptr_array_new();
    for (int32_t seat = 0; seat < moment->folder->setup.seat_count; seat++)
        g_ptr_array_add(accepted, orders[seat] ? read_orders(moment, seat, orders[seat]) : NULL);
    moment_run_turn(moment, accepted->pdata);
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

/* Leaves `before` in the state of `after`'s turn. Returns the first difference, if any. */
static char *replay_step(Moment *before, const Moment *after)
{
    const Folder *folder = before->folder;
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(g_free);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        g_ptr_array_add(orders, ledger_orders(folder->db, after->revision.turn, seat));
    replay_turn(before, (const char *const *)orders->pdata);
    g_autoptr(Snapshot) computed = moment_snapshot(before);
    return snapshot_difference(after->stored, computed);
}

/* A turn of other rules is `excused`, so that it hides no tampering after it. */
static bool check_turn(Moment *before, const Moment *after, Audit *audit, GError **excused,
                       GError **error)
{
    const Folder *folder = after->folder;
    const Revision *revision = &after->revision;
    g_autofree char *difference = replay_step(before, after);
    if (!db_ok(folder->db, error))
        return false;
    if (!difference) {
        audit->turns++;
        return true;
    }
    bool same_rules = revision->rules_revision == folder->game->rules_revision;
    if (same_rules || !*excused)
        replay_fail(folder->game, revision->turn, revision->rules_revision, difference,
                    same_rules ? error : excused);
    return !same_rules;
}

static void log_edit(const Moment *moment, Audit *audit)
{
    g_autofree char *reason = revision_reason(moment->folder->db, moment->revision.number);
    audit_log_edit(audit, moment->revision.turn, reason ? reason : "");
}

bool replay_game(Folder *folder, Audit *audit, GError **error)
{
    g_autofree char *path = folder_path(folder, DATABASE_FILE);
    if (!database_check(folder->db, path, error))
        return false;
    g_autoptr(GError) excused = NULL;
    g_autoptr(Moment) before = NULL;
    for (int32_t number = 1; number <= folder->latest.number; number++) {
        Revision revision = revision_get(folder->db, number);
        if (revision.number != number || (revision.cause == CAUSE_START) != (number == 1))
            return db_ok(folder->db, error) &&
                   fail(error, "%s is damaged: revision %d is missing", path, number);
        g_autoptr(Moment) after = moment_load_rows(folder, revision, error);
        if (!after ||
            (revision.cause == CAUSE_TURN && !check_turn(before, after, audit, &excused, error)) ||
            !moment_is_intact(after, error))
            return false;
        if (revision.cause == CAUSE_EDIT)
            log_edit(after, audit);
        g_clear_pointer(&before, moment_free);
        before = g_steal_pointer(&after);
        audit->progress(number, folder->latest.number);
    }
    if (!excused)
        return true;
    g_propagate_error(error, g_steal_pointer(&excused));
    return false;
}
