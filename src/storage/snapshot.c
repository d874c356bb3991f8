#include "storage/snapshot.h"

#include <sodium.h>

#include "base/digits.h"
#include "storage/cell_bytes.h"
#include "storage/row.h"

/* Rows are hashed a few at a time, which stay in the cache while each column is read. */
enum { DIGEST_BYTES = 16, DIGEST_BATCH = 256 };

Snapshot *snapshot_new(const Table *tables, size_t table_count)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){.tables = tables,
                           .table_count = table_count,
                           .rows = g_new(GArray *, table_count),
                           .sinces = g_new(GArray *, table_count),
                           .texts = g_string_chunk_new(4096),
                           .extent = WITH_CHRONICLE,
                           .seat = EVERY_SEAT};
    for (size_t i = 0; i < table_count; i++) {
        snapshot->rows[i] = rows_new(&tables[i]);
        snapshot->sinces[i] = ARRAY_OF(int32_t);
    }
    return snapshot;
}

void snapshot_free(Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->table_count; i++) {
        g_array_unref(snapshot->rows[i]);
        g_array_unref(snapshot->sinces[i]);
    }
    g_free(snapshot->rows);
    g_free(snapshot->sinces);
    g_string_chunk_free(snapshot->texts);
    g_free(snapshot);
}

RowSink snapshot_sink(const Snapshot *snapshot, size_t table)
{
    return (RowSink){&snapshot->tables[table], snapshot->rows[table], snapshot->texts, NULL};
}

void snapshot_shed(Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->table_count; i++) {
        if (snapshot->tables[i].keeping != KEEP_CHANGES) {
            g_array_unref(snapshot->rows[i]);
            snapshot->rows[i] = rows_new(&snapshot->tables[i]);
        }
    }
}

void table_append_names(GString *sql, const Table *table, size_t count, const char *before,
                        const char *after)
{
    EACH_IN (const Column, column, table->columns, count) {
        g_string_append(sql, before);
        g_string_append(g_string_append_c(sql, '"'), column->name);
        g_string_append(g_string_append_c(sql, '"'), after);
    }
}

static void append_cell(GString *out, const Column *column, const void *row)
{
    if (column->type != COLUMN_TEXT)
        digits_append(out, cell_integer(column, row));
    else if (cell_text(column, row))
        g_string_append_printf(out, "\"%s\"", cell_text(column, row));
    else
        g_string_append(out, "null");
}

static char *describe_difference(const Table *table, size_t index, const Column *column,
                                 const void *stored, const void *computed)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out, "table %s", table->name);
    if (table->key_count == 0)
        g_string_append_printf(out, ", position %zu", index);
    EACH_IN (const Column, key, table->columns, table->key_count) {
        g_string_append_printf(out, ", %s ", key->name);
        append_cell(out, key, stored);
    }
    g_string_append_printf(out, ": %s is ", column->name);
    append_cell(out, column, stored);
    g_string_append(out, " but should be ");
    append_cell(out, column, computed);
    return g_string_free(out, FALSE);
}

static char *table_difference(const Table *table, const GArray *stored, const GArray *computed)
{
    for (size_t i = 0; i < MIN(stored->len, computed->len); i++) {
        const void *one = row_at(table, stored, i);
        const void *other = row_at(table, computed, i);
        const Column *column = row_difference(table, table->column_count, one, other);
        if (column)
            return describe_difference(table, i, column, one, other);
    }
    if (stored->len == computed->len)
        return NULL;
    return g_strdup_printf("table %s has %u rows but should have %u", table->name, stored->len,
                           computed->len);
}

char *snapshot_difference(const Snapshot *stored, const Snapshot *computed)
{
    char *difference = NULL;
    for (size_t i = 0; i < stored->table_count && !difference; i++)
        difference = table_difference(&stored->tables[i], stored->rows[i], computed->rows[i]);
    return difference;
}

static void hash_table(crypto_generichash_state *hash, const Table *table, const GArray *rows)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cell_bytes_append_integer(bytes, rows->len);
    crypto_generichash_update(hash, bytes->data, bytes->len);
    for (size_t first = 0; first < rows->len; first += DIGEST_BATCH) {
        cell_bytes_append_rows(g_byte_array_set_size(bytes, 0), table, row_at(table, rows, first),
                               MIN(DIGEST_BATCH, rows->len - first));
        crypto_generichash_update(hash, bytes->data, bytes->len);
    }
}

static void append_digest(GString *out, const Snapshot *snapshot, bool of_chronicle)
{
    crypto_generichash_state hash;
    uint8_t bytes[DIGEST_BYTES];
    crypto_generichash_init(&hash, NULL, 0, sizeof bytes);
    for (size_t i = 0; i < snapshot->table_count; i++)
        if ((snapshot->tables[i].keeping == KEEP_CHRONICLE) == of_chronicle)
            hash_table(&hash, &snapshot->tables[i], snapshot->rows[i]);
    crypto_generichash_final(&hash, bytes, sizeof bytes);
    char hex[2 * DIGEST_BYTES + 1];
    g_string_append(out, sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
}

char *snapshot_digest(const Snapshot *snapshot)
{
    GString *digest = g_string_new(NULL);
    append_digest(digest, snapshot, false);
    if (snapshot->extent == WITH_CHRONICLE)
        append_digest(digest, snapshot, true);
    return g_string_free(digest, FALSE);
}
