/* The numbers and sentences that a page's scripts read. They are written as JSON with no tree in
 * between, since there are so many. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdint.h>

/* Appends numbers, with commas between them. */
void append_numbers(GString *out, const int64_t *numbers, size_t count);
#define APPEND_NUMBERS(out, ...)                        \
    append_numbers(out, (const int64_t[]){__VA_ARGS__}, \
                   sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
/* Appends a comma, unless an array has just opened. */
GString *next_item(GString *out);
/* The same, then opens an array. */
GString *open_array(GString *out);

/* Keeps one copy of each row of numbers and of each text, which the rest refers to by index. */
typedef struct Pool Pool;

Pool *pool_new(void);
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

int32_t pool_row(Pool *pool, const int64_t *numbers, size_t count);
/* "" is 0. */
int32_t pool_text(Pool *pool, const char *text);

/* The rows with commas between them, and a new reference to the array of texts. */
const char *pool_rows(const Pool *pool);
json_t *pool_texts(const Pool *pool);
