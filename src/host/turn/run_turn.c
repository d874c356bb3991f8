#include "host/turn/run_turn.h"

#include "base/error.h"
#include "catalogs/host.h"
#include "host/folder/press.h"
#include "host/orders/order_check.h"
#include "host/turn/folder_sync.h"
#include "host/turn/report_files.h"

/* A turn while its orders are gathered. */
typedef struct {
    Folder *folder;
    LoadedState *loaded;
    PendingOrders *pending;
    int32_t turn;
    int32_t regent_after;
    int32_t *missed_turns;
} PreparedTurn;

static void tell(const PreparedTurn *prepared, int32_t seat, const Phrase *phrase)
{
    notices_add(prepared->pending->notices, prepared->folder, seat, phrase);
}

static bool calls_for_regent(const PreparedTurn *prepared, int32_t missed_turns)
{
    return prepared->regent_after > 0 && missed_turns >= prepared->regent_after;
}

static void note_presence(const PreparedTurn *prepared, int32_t seat)
{
    const SeatOrders *sent = &prepared->pending->seats[seat];
    if (calls_for_regent(prepared, prepared->missed_turns[seat]))
        tell(prepared, seat, PHRASE(&HOST_REGENCY_ENDED));
    prepared->missed_turns[seat] = 0;
    if (sent->block->lines->len == 0)
        tell(prepared, seat, PHRASE(&HOST_EMPTY_BLOCK));
    else if (sent->unclosed)
        tell(prepared, seat, PHRASE(&HOST_UNCLOSED));
}

static Source note_absence(const PreparedTurn *prepared, int32_t seat)
{
    int32_t away_until = folder_player(prepared->folder, seat)->away_until;
    if (prepared->turn <= away_until) {
        tell(prepared, seat, PHRASE(&HOST_REGENT_ASKED, away_until));
        return SOURCE_REGENT;
    }
    int32_t missed = ++prepared->missed_turns[seat];
    if (calls_for_regent(prepared, missed)) {
        tell(prepared, seat, PHRASE(&HOST_REGENT_PLAYED, missed));
        return SOURCE_REGENT;
    }
    tell(prepared, seat,
         calls_for_regent(prepared, missed + 1) ? PHRASE(&HOST_REGENT_NEXT)
                                                : PHRASE(&HOST_NO_ORDERS));
    return SOURCE_NONE;
}

static Source call_seat(const PreparedTurn *prepared, int32_t seat)
{
    const Folder *folder = prepared->folder;
    if (prepared->pending->seats[seat].block) {
        note_presence(prepared, seat);
        return prepared->pending->seats[seat].source;
    }
    if (folder->game->standing(prepared->loaded->state, seat).out)
        return SOURCE_NONE;
    if (folder_player(folder, seat)->controller != CONTROLLER_COMPUTER)
        return note_absence(prepared, seat);
    prepared->missed_turns[seat] = 0;
    return SOURCE_COMPUTER;
}

static Block *think(const OrderCheck *check, const Player *player, Source source)
{
    g_autoptr(GString) text = g_string_new(NULL);
    check->game->think(check->view,
                       source == SOURCE_REGENT ? REGENT : player_character(player, check->game),
                       text);
    return block_bare(text->str);
}

static GameOrders *gather_orders(const PreparedTurn *prepared, int32_t seat)
{
    Source source = call_seat(prepared, seat);
    if (source == SOURCE_NONE)
        return NULL;
    g_autoptr(OrderCheck) check = order_check_open(prepared->loaded, seat);
    Block *sent = prepared->pending->seats[seat].block;
    g_autoptr(Block) thought =
        sent ? NULL : think(check, folder_player(prepared->folder, seat), source);
    if (sent)
        order_check_mend_and_judge(check, sent);
    else
        order_check_judge(check, thought);
    turn_log_store_orders(prepared->folder->db, prepared->turn, seat, source, sent ? sent : thought,
                          check->verdicts);
    for (guint i = 0; i < check->press->len; i++)
        press_add(prepared->folder->db, prepared->turn, seat, check->press->pdata[i]);
    return g_steal_pointer(&check->orders);
}

static bool play(LoadedState *loaded, PendingOrders *pending, GError **error)
{
    Folder *folder = loaded->folder;
    g_autofree int32_t *missed_turns = turn_log_missed_turns(folder, folder->latest.turn);
    PreparedTurn prepared = {
        .folder = folder,
        .loaded = loaded,
        .pending = pending,
        .turn = folder->latest.turn + 1,
        .regent_after = folder->game->progress(loaded->state).regent_after,
        .missed_turns = missed_turns,
    };
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        g_ptr_array_add(orders, gather_orders(&prepared, seat));
    loaded_state_run_turn(loaded, orders->pdata);
    notices_store(pending->notices, folder->db, prepared.turn);
    pending_orders_store(pending);
    return loaded_state_store(loaded, CAUSE_TURN, NULL, missed_turns, error);
}

/* Only a seat that the computer may have to think for needs the last turn's chronicle. */
static Extent extent_for(const PendingOrders *pending)
{
    const Folder *folder = pending->folder;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (!pending->seats[seat].block && !turn_log_is_out(folder->db, folder->latest.turn, seat))
            return WITH_CHRONICLE;
    return WITHOUT_CHRONICLE;
}

Summary *run_next_turn(Folder *folder, TurnMode mode, GError **error)
{
    if (!folder_is_running(folder, error))
        return NULL;
    db_begin(folder->db);
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, error);
    g_autoptr(LoadedState) loaded =
        pending ? loaded_state_load_checked(folder, folder->latest, extent_for(pending), error)
                : NULL;
    if (!loaded || !play(loaded, pending, error)) {
        db_rollback(folder->db);
        return NULL;
    }
    g_autoptr(Summary) summary = summary_load(folder, loaded->revision);
    if (mode == TURN_DRY_RUN) {
        bool read = db_ok(folder->db, error);
        db_rollback(folder->db);
        return read ? g_steal_pointer(&summary) : NULL;
    }
    bool ready = report_files_write(loaded, error) && folder_sync_take_orders(pending, error);
    return folder_sync_conclude(folder, ready, error) ? g_steal_pointer(&summary) : NULL;
}
