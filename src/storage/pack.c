#include "storage/pack.h"

#include <zstd.h>

#include "storage/cell_bytes.h"

/* The quickest level. The limit only keeps a damaged frame from asking for all the memory. */
enum { COMPRESSION_LEVEL = 1, UNPACKED_MAX_BYTES = 1 << 30 };

typedef struct {
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
} Contexts;

static void contexts_free(void *data)
{
    Contexts *kept = data;
    ZSTD_freeCCtx(kept->compressor);
    ZSTD_freeDCtx(kept->decompressor);
    g_free(kept);
}

/* Each thread keeps its own, since making them costs more than a small pack does. */
static const Contexts *contexts(void)
{
    static GPrivate kept = G_PRIVATE_INIT(contexts_free);
    if (!g_private_get(&kept)) {
        Contexts made = {ZSTD_createCCtx(), ZSTD_createDCtx()};
        if (!made.compressor || !made.decompressor)
            g_error("no memory for zstd");
        g_private_set(&kept, g_memdup2(&made, sizeof made));
    }
    return g_private_get(&kept);
}

static GByteArray *bytes_for(int64_t row_count)
{
    GByteArray *bytes = g_byte_array_new();
    cell_bytes_append_integer(bytes, row_count);
    return bytes;
}

static GBytes *compress(const GByteArray *bytes)
{
    size_t room = ZSTD_compressBound(bytes->len);
    void *frame = g_malloc(room);
    size_t size = ZSTD_compressCCtx(contexts()->compressor, frame, room, bytes->data, bytes->len,
                                    COMPRESSION_LEVEL);
    if (ZSTD_isError(size)) /* only for want of memory, of which GLib dies too */
        g_error("cannot compress: %s", ZSTD_getErrorName(size));
    return g_bytes_new_take(frame, size);
}

GBytes *pack_rows(const Table *table, const GArray *rows)
{
    g_autoptr(GByteArray) bytes = bytes_for(rows->len);
    cell_bytes_append_rows(bytes, table, rows->data, rows->len);
    return compress(bytes);
}

/* From the first column, which rises. */
static RowRange range_of_seat(CellReader reader, size_t row_count, int32_t seat)
{
    RowRange range = {0};
    for (size_t i = 0; i < row_count; i++) {
        int64_t value = cell_bytes_read_integer(&reader);
        range.before += value < seat;
        range.count += value == seat;
        range.after += value > seat;
    }
    return range;
}

static bool unpack(const void *frame, size_t frame_size, RowSink sink, int32_t seat)
{
    unsigned long long size = ZSTD_getFrameContentSize(frame, frame_size);
    g_autofree uint8_t *bytes = size <= UNPACKED_MAX_BYTES ? g_try_malloc(size) : NULL;
    if (!bytes ||
        ZSTD_decompressDCtx(contexts()->decompressor, bytes, size, frame, frame_size) != size)
        return false;
    CellReader reader = {bytes, bytes + size, false};
    uint64_t count = (uint64_t)cell_bytes_read_integer(&reader);
    if (count > size / sink.table->column_count)
        return false;
    RowRange range =
        seat == EVERY_SEAT ? (RowRange){.count = count} : range_of_seat(reader, count, seat);
    cell_bytes_read_rows(&reader, range, sink);
    return !reader.faulty && reader.next == reader.end;
}

void pack_read(Db *db, GBytes *pack, RowSink sink, int32_t seat)
{
    size_t size = 0;
    const void *frame = g_bytes_get_data(pack, &size);
    if (size == 0 || unpack(frame, size, sink, seat))
        return;
    g_array_set_size(sink.rows, 0);
    db_expect(db, SQLITE_CORRUPT);
}

/* What pack() has been given so far. SQLite starts it zeroed. */
typedef struct {
    GByteArray **columns;
    int column_count;
    int64_t row_count;
} PackedColumns;

static void pack_step(sqlite3_context *context, int count, sqlite3_value **values)
{
    PackedColumns *packed = sqlite3_aggregate_context(context, sizeof *packed);
    if (!packed) {
        sqlite3_result_error_nomem(context);
        return;
    }
    if (packed->row_count++ == 0) {
        packed->columns = g_new(GByteArray *, (size_t)count);
        packed->column_count = count;
        for (int i = 0; i < count; i++)
            packed->columns[i] = g_byte_array_new();
    }
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(values[i]) == SQLITE_INTEGER)
            cell_bytes_append_integer(packed->columns[i], sqlite3_value_int64(values[i]));
        else
            cell_bytes_append_text(packed->columns[i], (const char *)sqlite3_value_text(values[i]));
    }
}

static void pack_end(sqlite3_context *context)
{
    PackedColumns *packed = sqlite3_aggregate_context(context, 0);
    if (!packed)
        return;
    g_autoptr(GByteArray) bytes = bytes_for(packed->row_count);
    for (int i = 0; i < packed->column_count; i++) {
        g_autoptr(GByteArray) column = packed->columns[i];
        g_byte_array_append(bytes, column->data, column->len);
    }
    g_free(packed->columns);
    size_t size = 0;
    void *frame = g_bytes_unref_to_data(compress(bytes), &size);
    sqlite3_result_blob64(context, frame, size, g_free);
}

int pack_register(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "pack", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, NULL,
                                   pack_step, pack_end);
}
