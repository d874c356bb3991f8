#include "empire/report/html/rows.h"

#include <stdbool.h>

#include "render/text_layout.h"

struct Pool {
    GHashTable *row_indexes, *text_indexes; /* by a row's JSON, and by the text */
    GStringChunk *keys;
    GString *rows, *row;
    json_t *texts;
};

void append_numbers(GString *out, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        layout_number(i ? g_string_append_c(out, ',') : out, numbers[i], 0);
}

GString *next_item(GString *out)
{
    if (out->len > 0 && out->str[out->len - 1] != '[')
        g_string_append_c(out, ',');
    return out;
}

GString *open_array(GString *out)
{
    return g_string_append_c(next_item(out), '[');
}

Pool *pool_new(void)
{
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){.row_indexes = g_hash_table_new(g_str_hash, g_str_equal),
                   .text_indexes = g_hash_table_new(g_str_hash, g_str_equal),
                   .keys = g_string_chunk_new(4096),
                   .rows = g_string_new(NULL),
                   .row = g_string_new(NULL),
                   .texts = json_array()};
    pool_text(pool, "");
    return pool;
}

void pool_free(Pool *pool)
{
    g_hash_table_unref(pool->row_indexes);
    g_hash_table_unref(pool->text_indexes);
    g_string_chunk_free(pool->keys);
    g_string_free(pool->rows, TRUE);
    g_string_free(pool->row, TRUE);
    json_decref(pool->texts);
    g_free(pool);
}

/* False if the key is new, in which case it gets the next index. */
static bool find_index(Pool *pool, GHashTable *indexes, const char *key, int32_t *index)
{
    void *found = NULL;
    bool known = g_hash_table_lookup_extended(indexes, key, NULL, &found);
    *index = known ? GPOINTER_TO_INT(found) : (int32_t)g_hash_table_size(indexes);
    if (!known)
        g_hash_table_insert(indexes, g_string_chunk_insert(pool->keys, key),
                            GINT_TO_POINTER(*index));
    return known;
}

int32_t pool_row(Pool *pool, const int64_t *numbers, size_t count)
{
    append_numbers(g_string_truncate(pool->row, 0), numbers, count);
    int32_t index;
    if (!find_index(pool, pool->row_indexes, pool->row->str, &index))
        g_string_append_c(g_string_append(open_array(pool->rows), pool->row->str), ']');
    return index;
}

int32_t pool_text(Pool *pool, const char *text)
{
    int32_t index;
    if (!find_index(pool, pool->text_indexes, text, &index))
        json_array_append_new(pool->texts, json_string(text));
    return index;
}

const char *pool_rows(const Pool *pool)
{
    return pool->rows->str;
}

json_t *pool_texts(const Pool *pool)
{
    return json_incref(pool->texts);
}
