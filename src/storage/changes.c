#include "storage/changes.h"

#include "storage/row.h"

Changes changes_find(const Snapshot *previous, const Snapshot *next, size_t index, int32_t revision)
{
    const Table *table = &next->tables[index];
    const GArray *olds = previous->rows[index];
    const GArray *news = next->rows[index];
    g_assert(previous->sinces[index]->len == olds->len);
    Changes changes = {rows_new(table), rows_new(table),   rows_new(table),
                       rows_new(table), ARRAY_OF(int32_t), ARRAY_OF(int32_t)};
    /* A table's first rows need neither comparing nor copying. */
    if (olds->len == 0) {
        g_array_unref(changes.added);
        changes.added = g_array_ref(next->rows[index]);
        g_array_set_size(changes.added_sinces, news->len);
        EACH (int32_t, since, changes.added_sinces)
            *since = revision;
        return changes;
    }
    for (size_t i = 0, j = 0; i < olds->len || j < news->len;) {
        const void *old = i < olds->len ? row_at(table, olds, i) : NULL;
        const void *new = j < news->len ? row_at(table, news, j) : NULL;
        int order = row_compare_keys(table, old, new);
        if (order > 0) {
            g_array_append_vals(changes.added, new, 1);
            g_array_append_val(changes.added_sinces, revision);
        } else if (order < 0 || row_difference(table, table->column_count, old, new)) {
            g_array_append_vals(order < 0 ? changes.dropped : changes.altered,
                                order < 0 ? old : new, 1);
            g_array_append_vals(changes.outdated, old, 1);
            g_array_append_val(changes.outdated_sinces, ITEMS(int32_t, previous->sinces[index])[i]);
        }
        i += order <= 0;
        j += order >= 0;
    }
    return changes;
}

void changes_clear(Changes *changes)
{
    g_array_unref(changes->added);
    g_array_unref(changes->altered);
    g_array_unref(changes->dropped);
    g_array_unref(changes->outdated);
    g_array_unref(changes->added_sinces);
    g_array_unref(changes->outdated_sinces);
}
