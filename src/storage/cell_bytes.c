#include "storage/cell_bytes.h"

#include "storage/row.h"

/* An integer has up to 10 bytes, and put_integer writes one past it. */
enum { INTEGER_MAX_BYTES = 11, MORE = 0x80 };

static inline uint8_t *put_integer(uint8_t *next, int64_t value)
{
    uint64_t rest = (uint64_t)value + 1;
    for (; G_UNLIKELY(rest >> 14); rest >>= 7)
        *next++ = (uint8_t)(rest | MORE);
    /* One byte or two, with no branch to guess. */
    bool two = rest >> 7;
    next[0] = (uint8_t)(rest | (uint64_t)two << 7);
    next[1] = (uint8_t)(rest >> 7);
    return next + 1 + two;
}

void cell_bytes_append_integer(GByteArray *out, int64_t value)
{
    uint8_t bytes[INTEGER_MAX_BYTES];
    g_byte_array_append(out, bytes, (guint)(put_integer(bytes, value) - bytes));
}

void cell_bytes_append_text(GByteArray *out, const char *text)
{
    guint size = text ? (guint)strlen(text) : 0;
    cell_bytes_append_integer(out, text ? (int64_t)size : -1);
    g_byte_array_append(out, (const uint8_t *)text, size);
}

static void append_integers(GByteArray *out, Column column, const char *row, size_t row_size,
                            size_t count)
{
    guint start = out->len;
    uint8_t *next =
        g_byte_array_set_size(out, start + (guint)count * INTEGER_MAX_BYTES)->data + start;
    for (; count > 0; count--, row += row_size)
        next = put_integer(next, cell_integer(&column, row));
    g_byte_array_set_size(out, (guint)(next - out->data));
}

void cell_bytes_append_rows(GByteArray *out, const Table *table, const void *first, size_t count)
{
    EACH_IN (const Column, column, table->columns, count > 0 ? table->column_count : 0) {
        if (column->type != COLUMN_TEXT)
            append_integers(out, *column, first, table->row_size, count);
        else
            for (size_t i = 0; i < count; i++)
                cell_bytes_append_text(
                    out, cell_text(column, (const char *)first + i * table->row_size));
    }
}

int64_t cell_bytes_read_integer(CellReader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && reader->next < reader->end; shift += 7) {
        uint8_t byte = *reader->next++;
        value |= (uint64_t)(byte & (MORE - 1)) << shift;
        if (byte < MORE)
            return (int64_t)(value - 1);
    }
    reader->faulty = true;
    return -1;
}

static const char *read_text(CellReader *reader, GStringChunk *texts)
{
    int64_t size = cell_bytes_read_integer(reader);
    reader->faulty |= size < -1 || size > reader->end - reader->next;
    if (reader->faulty || size < 0)
        return NULL;
    reader->next += size;
    return g_string_chunk_insert_len(texts, (const char *)reader->next - size, size);
}

static void read_texts(CellReader *reader, RowRange range, const Column *column, RowSink sink)
{
    for (size_t i = 0; i < range.before + range.count + range.after; i++) {
        const char *text = read_text(reader, sink.texts);
        if (i >= range.before && i - range.before < range.count)
            cell_set_text(column, row_at(sink.table, sink.rows, i - range.before), text);
    }
}

static void skip_integers(CellReader *reader, size_t count)
{
    while (count > 0 && reader->next < reader->end)
        count -= *reader->next++ < MORE;
    reader->faulty |= count > 0;
}

/* The reader and the column are copies, which the compiler can keep in registers. */
static CellReader read_integers(CellReader reader, RowRange range, Column column, RowSink sink)
{
    size_t row_size = sink.table->row_size;
    char *row = sink.rows->data;
    skip_integers(&reader, range.before);
    for (size_t i = 0; i < range.count; i++, row += row_size)
        cell_set_integer(&column, row, cell_bytes_read_integer(&reader));
    skip_integers(&reader, range.after);
    return reader;
}

void cell_bytes_read_rows(CellReader *reader, RowRange range, RowSink sink)
{
    g_array_set_size(sink.rows, (guint)range.count);
    EACH_IN (const Column, column, sink.table->columns, sink.table->column_count) {
        if (column->type == COLUMN_TEXT)
            read_texts(reader, range, column, sink);
        else
            *reader = read_integers(*reader, range, *column, sink);
    }
}
