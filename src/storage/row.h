/* The cells of a snapshot's rows, by their table's description. Inline: a turn reads millions. */
#pragma once

#include <string.h>

#include "base/array.h"
#include "storage/snapshot.h"

static inline GArray *rows_new(const Table *table)
{
    return g_array_new(FALSE, TRUE, (guint)table->row_size);
}

static inline void *row_at(const Table *table, const GArray *rows, size_t index)
{
    return rows->data + index * table->row_size;
}

static inline const char *cell_text(const Column *column, const void *row)
{
    const char *text;
    memcpy(&text, (const char *)row + column->offset, sizeof text);
    return text;
}

/* For any column but a text. */
static inline int64_t cell_integer(const Column *column, const void *row)
{
    const void *cell = (const char *)row + column->offset;
    if (column->type == COLUMN_INT32)
        return *(const int32_t *)cell;
    return column->type == COLUMN_INT64 ? *(const int64_t *)cell : *(const bool *)cell;
}

static inline void cell_set_text(const Column *column, void *row, const char *text)
{
    memcpy((char *)row + column->offset, &text, sizeof text);
}

static inline void cell_set_integer(const Column *column, void *row, int64_t value)
{
    void *cell = (char *)row + column->offset;
    if (column->type == COLUMN_INT32)
        *(int32_t *)cell = (int32_t)value;
    else if (column->type == COLUMN_INT64)
        *(int64_t *)cell = value;
    else
        *(bool *)cell = value != 0;
}

static inline int cell_compare(const Column *column, const void *one, const void *other)
{
    if (column->type == COLUMN_TEXT)
        return g_strcmp0(cell_text(column, one), cell_text(column, other));
    return COMPARE(cell_integer(column, one), cell_integer(column, other));
}

/* The first of the first `count` columns in which two rows differ, or NULL. */
static inline const Column *row_difference(const Table *table, size_t count, const void *one,
                                           const void *other)
{
    if (memcmp(one, other, table->row_size) == 0)
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (cell_compare(&table->columns[i], one, other) != 0)
            return &table->columns[i];
    return NULL;
}

/* An absent row comes last. */
static inline int row_compare_keys(const Table *table, const void *one, const void *other)
{
    if (!one || !other)
        return one ? -1 : 1;
    const Column *key = row_difference(table, table->key_count, one, other);
    return key ? cell_compare(key, one, other) : 0;
}

/* For SQL: the first `count` columns' names, which are the program's own, each quoted and put
 * between `before` and `after`. */
void table_append_names(GString *sql, const Table *table, size_t count, const char *before,
                        const char *after);
