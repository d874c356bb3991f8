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
} Gathering;

static void tell(const Gathering *gathering, int32_t seat, const Phrase *phrase)
{
    notices_add(gathering->pending->notices, gathering->folder, seat, phrase);
}

static bool calls_for_regent(const Gathering *gathering, int32_t missed_turns)
{
    return gathering->regent_after > 0 && missed_turns >= gathering->regent_after;
}

static void note_presence(const Gathering *gathering, int32_t seat)
{
    const SeatOrders *sent = &gathering->pending->seats[seat];
    if (calls_for_regent(gathering, gathering->missed_turns[seat]))
        tell(gathering, seat, PHRASE(&HOST_REGENCY_ENDED));
    gathering->missed_turns[seat] = 0;
    if (sent->block->lines->len == 0)
        tell(gathering, seat, PHRASE(&HOST_EMPTY_BLOCK));
    else if (sent->unclosed)
        tell(gathering, seat, PHRASE(&HOST_UNCLOSED));
}

static Source note_absence(const Gathering *gathering, int32_t seat)
{
    int32_t away_until = folder_player(gathering->folder, seat)->away_until;
    if (gathering->turn <= away_until) {
        tell(gathering, seat, PHRASE(&HOST_REGENT_ASKED, away_until));
        return SOURCE_REGENT;
    }
    int32_t missed = ++gathering->missed_turns[seat];
    if (calls_for_regent(gathering, missed)) {
        tell(gathering, seat, PHRASE(&HOST_REGENT_PLAYED, missed));
        return SOURCE_REGENT;
    }
    tell(gathering, seat,
         calls_for_regent(gathering, missed + 1) ? PHRASE(&HOST_REGENT_NEXT)
                                                 : PHRASE(&HOST_NO_ORDERS));
    return SOURCE_NONE;
}

static Source call_seat(const Gathering *gathering, int32_t seat)
{
    const Folder *folder = gathering->folder;
    if (gathering->pending->seats[seat].block) {
        note_presence(gathering, seat);
        return gathering->pending->seats[seat].source;
    }
    if (folder->game->standing(gathering->loaded->state, seat).out)
        return SOURCE_NONE;
    if (folder_player(folder, seat)->controller != CONTROLLER_COMPUTER)
        return note_absence(gathering, seat);
    gathering->missed_turns[seat] = 0;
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

static GameOrders *gather_orders(const Gathering *gathering, int32_t seat)
{
    Source source = call_seat(gathering, seat);
    if (source == SOURCE_NONE)
        return NULL;
    g_autoptr(OrderCheck) check = order_check_open(gathering->loaded, seat);
    Block *sent = gathering->pending->seats[seat].block;
    g_autoptr(Block) thought =
        sent ? NULL : think(check, folder_player(gathering->folder, seat), source);
    if (sent)
        order_check_mend_and_judge(check, sent);
    else
        order_check_judge(check, thought);
    turn_log_store_orders(gathering->folder->db, gathering->turn, seat, source,
                          sent ? sent : thought, check->verdicts);
    for (guint i = 0; i < check->press->len; i++)
        press_add(gathering->folder->db, gathering->turn, seat, check->press->pdata[i]);
    return g_steal_pointer(&check->orders);
}

static bool play(LoadedState *loaded, PendingOrders *pending, GError **error)
{
    Folder *folder = loaded->folder;
    g_autofree int32_t *missed_turns = turn_log_missed_turns(folder, folder->latest.turn);
    Gathering gathering = {
        .folder = folder,
        .loaded = loaded,
        .pending = pending,
        .turn = folder->latest.turn + 1,
        .regent_after = folder->game->progress(loaded->state).regent_after,
        .missed_turns = missed_turns,
    };
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        g_ptr_array_add(orders, gather_orders(&gathering, seat));
    loaded_state_run_turn(loaded, orders->pdata);
    notices_store(pending->notices, folder->db, gathering.turn);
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
