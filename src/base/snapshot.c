#include "base/snapshot.h"

#include <sodium.h>

#include "base/blot.h"
#include "base/page.h"
#include "base/row.h"

enum { DIGEST_BYTES = 16, DIGEST_BATCH = 4096, VARINT_MAX_BYTES = 10 };

Snapshot *snapshot_new(const Table *tables, size_t table_count)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot =
        (Snapshot){tables, table_count, g_new(GArray *, table_count), g_string_chunk_new(4096)};
    for (size_t i = 0; i < table_count; i++)
        snapshot->rows[i] = rows_new(&tables[i]);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->table_count; i++)
        g_array_unref(snapshot->rows[i]);
    g_free(snapshot->rows);
    g_string_chunk_free(snapshot->texts);
    g_free(snapshot);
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
        page_number(out, cell_integer(column, row), 0);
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

/* Most values are small, so they are hashed as variable-length integers, in batches. */
typedef struct {
    crypto_generichash_state hash;
    size_t used;
    uint8_t batch[DIGEST_BATCH];
} Digest;

static void digest_flush(Digest *digest)
{
    crypto_generichash_update(&digest->hash, digest->batch, digest->used);
    digest->used = 0;
}

static inline void digest_integer(Digest *digest, int64_t value)
{
    if (digest->used > DIGEST_BATCH - VARINT_MAX_BYTES)
        digest_flush(digest);
    uint8_t *next = digest->batch + digest->used;
    uint64_t zigzag = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    for (; zigzag >= 0x80; zigzag >>= 7)
        *next++ = (uint8_t)(zigzag | 0x80);
    *next++ = (uint8_t)zigzag;
    digest->used = (size_t)(next - digest->batch);
}

static void digest_text(Digest *digest, const char *text)
{
    /* A published record has its addresses blotted out, and must give the same digest. */
    g_autofree char *blotted = text && strchr(text, '@') ? g_strdup(text) : NULL;
    if (blotted) {
        blot_addresses(blotted);
        text = blotted;
    }
    digest_integer(digest, text ? (int64_t)strlen(text) : -1);
    for (; text && *text; text++)
        digest_integer(digest, (unsigned char)*text);
}

static void digest_table(Digest *digest, const Table *table, const GArray *rows)
{
    digest_integer(digest, rows->len);
    for (size_t i = 0; i < rows->len; i++) {
        const void *row = row_at(table, rows, i);
        EACH_IN (const Column, column, table->columns, table->column_count) {
            if (column->type == COLUMN_TEXT)
                digest_text(digest, cell_text(column, row));
            else
                digest_integer(digest, cell_integer(column, row));
        }
    }
}

char *snapshot_digest(const Snapshot *snapshot)
{
    Digest digest = {0};
    uint8_t hash[DIGEST_BYTES];
    crypto_generichash_init(&digest.hash, NULL, 0, sizeof hash);
    for (size_t i = 0; i < snapshot->table_count; i++)
        digest_table(&digest, &snapshot->tables[i], snapshot->rows[i]);
    digest_flush(&digest);
    crypto_generichash_final(&digest.hash, hash, sizeof hash);
    char hex[2 * DIGEST_BYTES + 1];
    return g_strdup(sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}
