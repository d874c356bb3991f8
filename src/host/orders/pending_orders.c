#include "host/orders/pending_orders.h"

#include "base/array.h"
#include "base/text.h"
#include "catalogs/host.h"
#include "catalogs/master.h"
#include "host/folder/files.h"
#include "host/orders/order_check.h"
#include "host/orders/received_blocks.h"
#include "host/orders/stored_orders.h"

enum { TEXT_CHUNK = 1024, REFUSALS_TOLD_PER_FILE = 10 };

/* A file of orders/ while it is being read. */
typedef struct {
    TakenFile entry;
    const char *shown; /* its name, safe to print */
    int32_t seat;      /* the one that it is named after, or NO_SEAT */
    int refusals;
} OrderFile;

/* All that was sent for one seat and turn. */
typedef struct {
    int64_t key; /* first, for g_int64_hash */
    int32_t seat, turn;
    GArray *sendings;
} SeatTurn;

static void seat_turn_free(void *data)
{
    g_array_unref(((SeatTurn *)data)->sendings);
    g_free(data);
}

/* It starts with what is stored. */
static SeatTurn *seat_turn(PendingOrders *pending, int32_t seat, int32_t turn)
{
    int64_t key = (int64_t)turn * pending->folder->setup.seat_count + seat;
    SeatTurn *known = g_hash_table_lookup(pending->by_turn, &key);
    if (!known) {
        known = g_new(SeatTurn, 1);
        *known = (SeatTurn){key, seat, turn, stored_orders_load(pending->folder, seat, turn)};
        g_hash_table_add(pending->by_turn, known);
    }
    return known;
}

static void tell(PendingOrders *pending, int32_t seat, const Phrase *phrase)
{
    notices_add(pending->notices, pending->folder, seat, phrase);
}

/* The reason's key stands for the whole notice. */
static void tell_refusal(PendingOrders *pending, int32_t seat, const OrderFile *file,
                         const Phrase *reason)
{
    g_autofree char *why = phrase_text(reader_language(pending->folder, seat), reason);
    Message message = seat == GAME_MASTER ? MASTER_FILE_REFUSED : HOST_FILE_REFUSED;
    message.key = reason->message->key;
    tell(pending, seat, PHRASE((const Message *)&message, file->shown, why));
}

static void refuse(PendingOrders *pending, int32_t seat, OrderFile *file, const Phrase *reason)
{
    if (file->refusals++ >= REFUSALS_TOLD_PER_FILE)
        return;
    tell_refusal(pending, GAME_MASTER, file, reason);
    if (seat != NO_SEAT)
        tell_refusal(pending, seat, file, reason);
}

static void tell_both(PendingOrders *pending, int32_t seat, const Phrase *news)
{
    tell(pending, seat, news);
    tell(pending, GAME_MASTER, news);
}

/* Whether the block is some seat's in this game, be it refused. */
static bool admit_block(PendingOrders *pending, OrderFile *file, const GArray *found,
                        FoundBlock *item)
{
    const Folder *folder = pending->folder;
    OrderOwner owner = item->owner;
    const Block *block = item->block;
    if (owner.status == OWNER_GOOD) {
        item->file = order_file_block_is_second(found, item) ? NULL : file->shown;
        if (!item->file && block->lines->len > 0 && file->refusals++ < REFUSALS_TOLD_PER_FILE)
            tell_both(pending, owner.seat,
                      PHRASE(&HOST_SECOND_BLOCK, folder_player(folder, owner.seat)->id, file->shown,
                             block->first_line));
    } else if (!block->quoted || !found_block_is_live(found_blocks_best(found))) {
        Phrase reason = order_owner_reason(folder, owner);
        refuse(pending, owner.seat == NO_SEAT ? file->seat : owner.seat, file, &reason);
    }
    return owner.seat != NO_SEAT && owner.status != OWNER_OTHER_GAME;
}

/* Whether the turn should take the file. */
static bool read_blocks(PendingOrders *pending, const char *path, OrderFile *file)
{
    if (!order_file_has_its_suffix(path)) {
        refuse(pending, file->seat, file, PHRASE(&HOST_NOT_TEXT));
        return false;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) found = order_file_read(pending->folder, path, &error);
    if (!found) {
        g_autofree char *cause = text_line_of_bytes(error->message);
        tell_refusal(pending, GAME_MASTER, file, PHRASE(&MASTER_UNREADABLE, cause));
        if (file->seat != NO_SEAT)
            tell_refusal(pending, file->seat, file,
                         PHRASE(&HOST_UNREADABLE, BLOCK_MAX_LINES, BLOCK_MAX_BYTES >> 20));
        return file->seat != NO_SEAT;
    }
    bool attributed = false;
    EACH (FoundBlock, item, found)
        attributed |= admit_block(pending, file, found, item);
    EACH (FoundBlock, item, found) {
        if (!item->file) /* it was not admitted */
            continue;
        /* Whether it is valid is found out only if it has a rival. */
        Sending sending = sending_of(pending->folder, g_steal_pointer(&item->block), SOURCE_FILE,
                                     order_file_time(&file->entry.status).tv_sec);
        sending.file = item->file;
        g_array_append_val(seat_turn(pending, item->owner.seat, item->owner.turn)->sendings,
                           sending);
    }
    return attributed;
}

static void read_file(PendingOrders *pending, const char *directory, const TakenFile *entry)
{
    g_autofree char *path = g_build_filename(directory, entry->name, NULL);
    g_autofree char *shown = text_line_of_bytes(entry->name);
    OrderFile file = {*entry, g_string_chunk_insert(pending->texts, shown),
                      order_file_seat(pending->folder, entry->name), 0};
    if (S_ISDIR(entry->status.st_mode))
        tell(pending, GAME_MASTER, PHRASE(&MASTER_FOLDER_UNREAD, shown));
    else if (read_blocks(pending, path, &file))
        g_array_append_val(pending->taken, *entry);
    else
        tell(pending, GAME_MASTER, PHRASE(&MASTER_FILE_KEPT, shown));
}

/* Hidden files and editors' backups are no orders. Nor are the archives, which are many: their
 * names spare a look at each. */
static bool is_ignored(const char *name)
{
    return name[0] == '.' || g_str_has_suffix(name, "~") || folder_turn_named(name) > 0;
}

static int compare_ages(const void *one, const void *other)
{
    struct timespec a = order_file_time(&((const TakenFile *)one)->status);
    struct timespec b = order_file_time(&((const TakenFile *)other)->status);
    return a.tv_sec != b.tv_sec ? COMPARE(a.tv_sec, b.tv_sec) : COMPARE(a.tv_nsec, b.tv_nsec);
}

/* The oldest first, so that of two files saved in one second the later wins. */
static bool read_files(PendingOrders *pending, GError **error)
{
    g_autofree char *directory = order_files_path(pending->folder);
    g_autoptr(GPtrArray) names = directory_list(directory, error);
    g_autoptr(GArray) entries = ARRAY_OF(TakenFile);
    for (guint i = 0; names && i < names->len; i++) {
        if (is_ignored(names->pdata[i]))
            continue;
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        TakenFile entry = {.name = g_string_chunk_insert(pending->texts, names->pdata[i])};
        if (lstat(path, &entry.status) == 0)
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_ages);
    EACH (const TakenFile, entry, entries)
        read_file(pending, directory, entry);
    return names != NULL;
}

/* `*loaded` is the state, once some seat has needed it. */
static bool judge_files(Folder *folder, const SeatTurn *sent, LoadedState **loaded, GError **error)
{
    g_autoptr(OrderCheck) check = NULL;
    EACH (Sending, sending, sent->sendings) {
        if (!sending->file || sent->sendings->len == 1 || sending->block->lines->len == 0)
            continue;
        if (!*loaded && !(*loaded = loaded_state_load_part(folder, folder->latest,
                                                           WITHOUT_CHRONICLE, EVERY_SEAT, error)))
            return false;
        if (!check)
            check = order_check_open(*loaded, sent->seat);
        order_check_mend_and_judge(check, sending->block);
        sending->valid = order_check_accepts_any(check);
    }
    return true;
}

static void tell_fates(PendingOrders *pending, const SeatTurn *sent)
{
    const char *id = folder_player(pending->folder, sent->seat)->id;
    EACH (const Sending, sending, sent->sendings) {
        if (sending->counts && sending->file && sent->turn > sending->sent_in)
            tell(pending, sent->seat, PHRASE(&HOST_FILE_EARLY, sending->file, sent->turn));
        if (sending->counts || sending->block->lines->len == 0)
            continue;
        if (!sending->file)
            tell_both(pending, sent->seat, PHRASE(&HOST_SENDING_SUPERSEDED, id));
        else
            tell_both(pending, sent->seat,
                      PHRASE(sending < sendings_last(sent->sendings) ? &HOST_FILE_SUPERSEDED
                                                                     : &HOST_FILE_USELESS,
                             id, sending->file));
    }
}

static int compare_keys(const void *one, const void *other)
{
    return COMPARE(((const SeatTurn *)one)->key, ((const SeatTurn *)other)->key);
}

static bool choose_all(PendingOrders *pending, GError **error)
{
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(pending->by_turn), compare_keys);
    g_autoptr(LoadedState) loaded = NULL;
    for (const GList *link = all; link; link = link->next) {
        const SeatTurn *sent = link->data;
        if (!judge_files(pending->folder, sent, &loaded, error))
            return false;
        choose_sendings(sent->sendings);
        tell_fates(pending, sent);
    }
    return true;
}

static SeatOrders seat_orders(const Folder *folder, const SeatTurn *sent)
{
    const Sending *last = sendings_last(sent->sendings);
    if (!last || sending_withdraws(last))
        return (SeatOrders){0};
    return (SeatOrders){last->source,
                        sendings_join(folder, sent->sendings),
                        last->file,
                        last->block->id && !last->block->closed,
                        sendings_are_ready(sent->sendings, sent->turn),
                        last->block->waits};
}

PendingOrders *pending_orders_survey(Folder *folder, GError **error)
{
    g_autoptr(PendingOrders) pending = g_new(PendingOrders, 1);
    *pending = (PendingOrders){
        .folder = folder,
        .seats = g_new0(SeatOrders, (size_t)folder->setup.seat_count),
        .taken = ARRAY_OF(TakenFile),
        .notices = notices_new(),
        .by_turn = g_hash_table_new_full(g_int64_hash, g_int64_equal, seat_turn_free, NULL),
        .texts = g_string_chunk_new(TEXT_CHUNK),
    };
    if (!db_ok(folder->db, error) || !read_files(pending, error) || !choose_all(pending, error))
        return NULL;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        pending->seats[seat] =
            seat_orders(folder, seat_turn(pending, seat, folder->latest.turn + 1));
    return db_ok(folder->db, error) ? g_steal_pointer(&pending) : NULL;
}

void pending_orders_store(const PendingOrders *pending)
{
    const Folder *folder = pending->folder;
    g_autoptr(GList) all = g_hash_table_get_keys(pending->by_turn);
    for (const GList *link = all; link; link = link->next) {
        const SeatTurn *sent = link->data;
        EACH (const Sending, sending, sent->sendings)
            if (sending->file)
                received_blocks_add(folder, sent->seat, sending->block,
                                    (ReceivedBlock){sending->source, sent->turn});
        if (sent->turn > folder->latest.turn + 1)
            stored_orders_save(folder, sent->seat, sent->turn, sent->sendings);
    }
}

void pending_orders_free(PendingOrders *pending)
{
    for (int32_t seat = 0; seat < pending->folder->setup.seat_count; seat++)
        g_clear_pointer(&pending->seats[seat].block, block_free);
    g_free(pending->seats);
    g_array_unref(pending->taken);
    notices_free(pending->notices);
    g_hash_table_unref(pending->by_turn);
    g_string_chunk_free(pending->texts);
    g_free(pending);
}
