#include "host/advance.h"

#include "base/array.h"
#include "base/error.h"
#include "catalogs/host.h"
#include "host/archive.h"
#include "host/draft.h"
#include "host/hearing.h"
#include "host/sending.h"

/* A turn while its orders are gathered. */
typedef struct {
    Folder *folder;
    Moment *moment;
    Tray *tray;
    int32_t turn;
    int32_t regent_after;
    int32_t *missed_turns;
} Sitting;

static void tell(const Sitting *sitting, int32_t seat, const Phrase *phrase)
{
    notices_add(sitting->tray->notices, sitting->folder, seat, phrase);
}

static bool calls_for_regent(const Sitting *sitting, int32_t missed_turns)
{
    return sitting->regent_after > 0 && missed_turns >= sitting->regent_after;
}

static void note_presence(const Sitting *sitting, int32_t seat)
{
    const Entry *entry = &sitting->tray->entries[seat];
    if (calls_for_regent(sitting, sitting->missed_turns[seat]))
        tell(sitting, seat, PHRASE(&HOST_REGENCY_ENDED));
    sitting->missed_turns[seat] = 0;
    if (entry->block->lines->len == 0)
        tell(sitting, seat, PHRASE(&HOST_EMPTY_BLOCK));
    else if (entry->block->id && !entry->block->closed)
        tell(sitting, seat, PHRASE(&HOST_UNCLOSED));
}

static Source note_absence(const Sitting *sitting, int32_t seat)
{
    int32_t away_until = folder_player(sitting->folder, seat)->away_until;
    if (sitting->turn <= away_until) {
        tell(sitting, seat, PHRASE(&HOST_REGENT_ASKED, away_until));
        return SOURCE_REGENT;
    }
    int32_t missed = ++sitting->missed_turns[seat];
    if (calls_for_regent(sitting, missed)) {
        tell(sitting, seat, PHRASE(&HOST_REGENT_PLAYED, missed));
        return SOURCE_REGENT;
    }
    tell(sitting, seat,
         calls_for_regent(sitting, missed + 1) ? PHRASE(&HOST_REGENT_NEXT)
                                               : PHRASE(&HOST_NO_ORDERS));
    return SOURCE_NONE;
}

static Source call_seat(const Sitting *sitting, int32_t seat)
{
    const Folder *folder = sitting->folder;
    if (sitting->tray->entries[seat].block) {
        note_presence(sitting, seat);
        return sitting->tray->entries[seat].source;
    }
    if (folder->game->standing(sitting->moment->state, seat).out)
        return SOURCE_NONE;
    if (folder_player(folder, seat)->controller != CONTROLLER_COMPUTER)
        return note_absence(sitting, seat);
    sitting->missed_turns[seat] = 0;
    return SOURCE_COMPUTER;
}

static Block *think(const Hearing *hearing, const Player *player, Source source)
{
    g_autoptr(GString) text = g_string_new(NULL);
    hearing->game->think(hearing->view,
                         source == SOURCE_REGENT ? REGENT : player_character(player, hearing->game),
                         text);
    return block_bare(text->str);
}

static GameOrders *gather_orders(const Sitting *sitting, int32_t seat)
{
    Source source = call_seat(sitting, seat);
    if (source == SOURCE_NONE)
        return NULL;
    g_autoptr(Hearing) hearing = hearing_open(sitting->moment, seat);
    const Block *sent = sitting->tray->entries[seat].block;
    g_autoptr(Block) thought =
        sent ? NULL : think(hearing, folder_player(sitting->folder, seat), source);
    const Block *block = sent ? sent : thought;
    hearing_judge(hearing, block);
    ledger_store_orders(sitting->folder->db, sitting->turn, seat, source,
                        hearing->masked ? hearing->masked : block, hearing->verdicts);
    return g_steal_pointer(&hearing->orders);
}

static bool play(Moment *moment, Tray *tray, GError **error)
{
    Folder *folder = moment->folder;
    g_autofree int32_t *missed_turns = ledger_missed_turns(folder, folder->latest.turn);
    Sitting sitting = {
        .folder = folder,
        .moment = moment,
        .tray = tray,
        .turn = folder->latest.turn + 1,
        .regent_after = folder->game->progress(moment->state).regent_after,
        .missed_turns = missed_turns,
    };
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        g_ptr_array_add(orders, gather_orders(&sitting, seat));
    moment_run_turn(moment, orders->pdata);
    notices_store(tray->notices, folder->db, sitting.turn);
    EACH (const EarlyBlock, early, tray->early)
        if (early->entry.file)
            sending_keep_from_file(folder, early->claim, early->entry.block,
                                   early->entry.sent_at / G_USEC_PER_SEC);
    return moment_store(moment, CAUSE_TURN, NULL, missed_turns, error);
}

/* Only a seat that the computer may have to think for needs the last turn's chronicle. */
static Extent extent_for(const Tray *tray)
{
    const Folder *folder = tray->folder;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        if (!tray->entries[seat].block && !ledger_is_out(folder->db, folder->latest.turn, seat))
            return WITH_CHRONICLE;
    return WITHOUT_CHRONICLE;
}

Summary *advance_turn(Folder *folder, AdvanceMode mode, GError **error)
{
    if (!folder_is_running(folder, error))
        return NULL;
    db_begin(folder->db);
    g_autoptr(Tray) tray = tray_survey(folder, error);
    g_autoptr(Moment) moment =
        tray ? moment_load_checked(folder, folder->latest, extent_for(tray), error) : NULL;
    if (!moment || !play(moment, tray, error)) {
        db_rollback(folder->db);
        return NULL;
    }
    g_autoptr(Summary) summary = summary_load(folder, moment->revision);
    if (mode == ADVANCE_DRY_RUN) {
        bool read = db_ok(folder->db, error);
        db_rollback(folder->db);
        return read ? g_steal_pointer(&summary) : NULL;
    }
    bool ready = draft_write(moment, error) && archive_take_orders(tray, error);
    return archive_conclude(folder, ready, error) ? g_steal_pointer(&summary) : NULL;
}
