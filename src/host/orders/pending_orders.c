#include "host/orders/pending_orders.h"

#include <string.h>

#include "base/array.h"
#include "base/enum_names.h"
#include "base/error.h"
#include "base/text.h"
#include "catalogs/host.h"
#include "catalogs/master.h"
#include "host/folder/files.h"

enum { TEXT_CHUNK = 1024, REFUSALS_TOLD_PER_FILE = 10 };

/* A file of orders/ while it is being read. */
typedef struct {
    const char *shown; /* its name, safe to print */
    int32_t seat;      /* the one that it is named after, or NO_SEAT */
    int64_t saved_at;
    int refusals;
} OrderFile;

char *pending_orders_path(const Folder *folder)
{
    return folder_path(folder, "orders");
}

int32_t order_file_seat(const Folder *folder, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    g_autofree char *shown = text_line_of_bytes(name);
    g_autofree char *id = text_fold(shown);
    return roster_find(folder->roster, id);
}

static bool has_too_many_lines(const char *text)
{
    int lines = 0;
    for (const char *end = text; (end = strchr(end, '\n')); end++)
        lines++;
    return lines > BLOCK_MAX_LINES;
}

char *order_file_text(const Folder *folder, const char *path, GError **error)
{
    return text_load_as(path, language_charset(folder->game->languages[0]), BLOCK_MAX_BYTES, error);
}

GPtrArray *order_file_read(const Folder *folder, const char *path, GError **error)
{
    g_autofree char *text = order_file_text(folder, path, error);
    if (!text)
        return NULL;
    if (has_too_many_lines(text)) {
        fail(error, "%s has more than %d lines", path, BLOCK_MAX_LINES);
        return NULL;
    }
    GPtrArray *blocks = blocks_find(text);
    if (blocks->len == 0)
        g_ptr_array_add(blocks, block_bare(text));
    return blocks;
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

/* Orders beat an empty block; then the latest win, but for the first block of one file. */
static bool beats(const Entry *offer, const Entry *held)
{
    bool offer_has_orders = offer->block->lines->len > 0;
    if (offer_has_orders != (held->block->lines->len > 0))
        return offer_has_orders;
    return offer->file != held->file && offer->sent_at >= held->sent_at;
}

static void tell_superseded(PendingOrders *pending, int32_t seat, const Entry *loser,
                            const Entry *winner)
{
    if (loser->block->lines->len == 0)
        return;
    const char *id = folder_player(pending->folder, seat)->id;
    const Phrase *news = !loser->file ? PHRASE(&HOST_SENDING_SUPERSEDED, id, winner->file)
                         : loser->file == winner->file
                             ? PHRASE(&HOST_SECOND_BLOCK, id, loser->file, loser->block->first_line)
                             : PHRASE(&HOST_FILE_SUPERSEDED, id, loser->file);
    tell(pending, seat, news);
    tell(pending, GAME_MASTER, news);
}

/* Whether the entry is now the one held. */
static bool offer(PendingOrders *pending, int32_t seat, Entry *held, Entry entry)
{
    if (held->block && !beats(&entry, held)) {
        tell_superseded(pending, seat, &entry, held);
        return false;
    }
    if (held->block)
        tell_superseded(pending, seat, held, &entry);
    *held = entry;
    return true;
}

/* What the database holds for a seat and a turn; the tray owns its block. */
static Entry held_sending(PendingOrders *pending, int32_t seat, int32_t turn)
{
    g_autoptr(Query) row =
        db_query(pending->folder->db,
                 "SELECT source, sent_at, text FROM sendings WHERE turn = ? AND seat = ?",
                 DB_INT(turn), DB_INT(seat));
    if (!query_next(row))
        return (Entry){0};
    Entry entry = {
        .source = (Source)name_index(source_names, SOURCE_COUNT, query_text(row, 0)),
        .sent_at = query_int64(row, 1) * G_USEC_PER_SEC,
        .block = block_bare(query_text(row, 2)),
    };
    g_ptr_array_add(pending->blocks->pdata[0], entry.block);
    return entry;
}

static Entry *early_entry(PendingOrders *pending, OrderOwner owner)
{
    EACH (EarlyBlock, early, pending->early)
        if (early->owner.seat == owner.seat && early->owner.turn == owner.turn)
            return &early->entry;
    EarlyBlock early = {owner, held_sending(pending, owner.seat, owner.turn)};
    g_array_append_val(pending->early, early);
    return &ITEMS(EarlyBlock, pending->early)[pending->early->len - 1].entry;
}

/* Blocks for a later turn compete as those for the next one do. */
static void offer_block(PendingOrders *pending, const OrderFile *file, OrderOwner owner,
                        Block *block)
{
    Entry entry = {SOURCE_FILE, block, file->shown, file->saved_at};
    if (owner.turn == pending->folder->latest.turn + 1)
        offer(pending, owner.seat, &pending->entries[owner.seat], entry);
    else if (offer(pending, owner.seat, early_entry(pending, owner), entry))
        tell(pending, owner.seat, PHRASE(&HOST_FILE_EARLY, file->shown, owner.turn));
}

/* Whether the block is some seat's in this game, be it refused. */
static bool sort_block(PendingOrders *pending, OrderFile *file, Block *block)
{
    const Folder *folder = pending->folder;
    OrderOwner owner = order_owner_of(folder, block, file->seat);
    if (owner.status != OWNER_GOOD) {
        Phrase reason = order_owner_reason(folder, owner);
        refuse(pending, owner.seat == NO_SEAT ? file->seat : owner.seat, file, &reason);
    } else {
        offer_block(pending, file, owner, block);
    }
    return owner.seat != NO_SEAT && owner.status != OWNER_OTHER_GAME;
}

bool order_file_has_its_suffix(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_strcasecmp(extension, ".txt") == 0;
}

/* Whether the turn should take the file. */
static bool sort_file(PendingOrders *pending, const char *path, OrderFile *file)
{
    if (!order_file_has_its_suffix(path)) {
        refuse(pending, file->seat, file, PHRASE(&HOST_NOT_TEXT));
        return false;
    }
    g_autoptr(GError) error = NULL;
    GPtrArray *blocks = order_file_read(pending->folder, path, &error);
    if (!blocks) {
        g_autofree char *cause = text_line_of_bytes(error->message);
        tell_refusal(pending, GAME_MASTER, file, PHRASE(&MASTER_UNREADABLE, cause));
        if (file->seat != NO_SEAT)
            tell_refusal(pending, file->seat, file,
                         PHRASE(&HOST_UNREADABLE, BLOCK_MAX_LINES, BLOCK_MAX_BYTES >> 20));
        return file->seat != NO_SEAT;
    }
    g_ptr_array_add(pending->blocks, blocks);
    bool attributed = false;
    for (guint i = 0; i < blocks->len; i++)
        attributed |= sort_block(pending, file, blocks->pdata[i]);
    return attributed;
}

/* Hidden files and editors' backups are no orders. Nor are the archives, which are many: their
 * names spare a look at each. */
static bool is_ignored(const char *name)
{
    return name[0] == '.' || g_str_has_suffix(name, "~") || folder_turn_named(name) > 0;
}

static void survey_file(PendingOrders *pending, const char *directory, const char *name)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    TakenFile taken = {0};
    if (lstat(path, &taken.status) != 0)
        return;
    g_autofree char *shown = text_line_of_bytes(name);
    if (S_ISDIR(taken.status.st_mode)) {
        tell(pending, GAME_MASTER, PHRASE(&MASTER_FOLDER_UNREAD, shown));
        return;
    }
    OrderFile file = {
        .shown = g_string_chunk_insert(pending->texts, shown),
        .seat = order_file_seat(pending->folder, name),
        .saved_at = microseconds(taken.status.st_mtim),
    };
    if (sort_file(pending, path, &file)) {
        taken.name = g_string_chunk_insert(pending->texts, name);
        g_array_append_val(pending->taken, taken);
    } else {
        tell(pending, GAME_MASTER, PHRASE(&MASTER_FILE_KEPT, file.shown));
    }
}

static void survey_sendings(PendingOrders *pending)
{
    g_ptr_array_add(pending->blocks, blocks_find(""));
    for (int32_t seat = 0; seat < pending->folder->setup.seat_count; seat++)
        pending->entries[seat] = held_sending(pending, seat, pending->folder->latest.turn + 1);
}

static void free_blocks(void *blocks)
{
    g_ptr_array_unref(blocks);
}

PendingOrders *pending_orders_survey(const Folder *folder, GError **error)
{
    g_autoptr(PendingOrders) pending = g_new(PendingOrders, 1);
    *pending = (PendingOrders){
        .folder = folder,
        .entries = g_new0(Entry, (size_t)folder->setup.seat_count),
        .taken = ARRAY_OF(TakenFile),
        .early = ARRAY_OF(EarlyBlock),
        .notices = notices_new(),
        .blocks = g_ptr_array_new_with_free_func(free_blocks),
        .texts = g_string_chunk_new(TEXT_CHUNK),
    };
    survey_sendings(pending);
    g_autofree char *directory = pending_orders_path(folder);
    g_autoptr(GPtrArray) names = db_ok(folder->db, error) ? directory_list(directory, error) : NULL;
    if (!names)
        return NULL;
    for (guint i = 0; i < names->len; i++)
        if (!is_ignored(names->pdata[i]))
            survey_file(pending, directory, names->pdata[i]);
    return g_steal_pointer(&pending);
}

void pending_orders_free(PendingOrders *pending)
{
    g_free(pending->entries);
    g_array_unref(pending->taken);
    g_array_unref(pending->early);
    notices_free(pending->notices);
    g_ptr_array_unref(pending->blocks);
    g_string_chunk_free(pending->texts);
    g_free(pending);
}
