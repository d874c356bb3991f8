/* Cells as bytes that are the same on any machine, for digests and packs. An integer is written
 * plus one, so that "none" takes a single byte, in groups of 7 bits from the lowest. A text is its
 * size, or -1 for none, and then its bytes. */
#pragma once

#include "storage/snapshot.h"

void cell_bytes_append_integer(GByteArray *out, int64_t value);
void cell_bytes_append_text(GByteArray *out, const char *text);
/* `count` rows from `first`, one whole column after another: like values then lie together. */
void cell_bytes_append_rows(GByteArray *out, const Table *table, const void *first, size_t count);

typedef struct {
    const uint8_t *next, *end;
    bool faulty; /* the bytes ended too soon, or held an impossible size */
} CellReader;

/* The rows that are wanted, and how many lie on either side of them. */
typedef struct {
    size_t before, count, after;
} RowRange;

int64_t cell_bytes_read_integer(CellReader *reader);
/* Fills an empty sink from what cell_bytes_append_rows wrote. */
void cell_bytes_read_rows(CellReader *reader, RowRange range, RowSink sink);
