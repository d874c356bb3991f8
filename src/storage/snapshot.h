/* A game's state as rows. A game describes its tables and fills or reads snapshots; it never
 * meets SQLite. See history.h for how snapshots are kept. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { COLUMN_BOOL, COLUMN_INT32, COLUMN_INT64, COLUMN_TEXT } ColumnType;

typedef struct {
    const char *name;
    size_t offset;
    ColumnType type;
} Column;

/* COLUMN("x", Star, at.x). The member is a bool, an int32_t, an enum, an int64_t or a text. */
/* clang-format off */
#define COLUMN(name, Row, member)                                                       \
    {name, offsetof(Row, member),                                                       \
     _Generic(((Row *)NULL)->member, bool: COLUMN_BOOL, int32_t: COLUMN_INT32,          \
              uint32_t: COLUMN_INT32, int64_t: COLUMN_INT64, const char *: COLUMN_TEXT)}
/* clang-format on */

typedef enum {
    /* A row is written only when it changes. Its SQL table starts with `until` and `since`, and
     * has PRIMARY KEY (until, keys...). The current rows are those WHERE until = 0. */
    KEEP_CHANGES,
    /* All rows are written at each revision, for what seldom outlives a turn. Its SQL table
     * starts with `position INTEGER PRIMARY KEY`, and the table `batches` says which positions are
     * each revision's. It has no keys. */
    KEEP_WHOLE,
    /* Likewise, but each revision's rows replace those of the last. All revisions are also in the
     * table `packs`. */
    KEEP_LATEST,
    /* Only in `packs`, for what each seat alone knows. The first column is that seat, and rises. */
    KEEP_PRIVATE,
    /* Only in `packs`, for the chronicle of a turn. Reports and computer players need it, but not
     * the reading of orders nor the next turn, which may therefore leave it unread. */
    KEEP_CHRONICLE,
} Keeping;

typedef enum { WITH_CHRONICLE, WITHOUT_CHRONICLE } Extent;

enum { EVERY_SEAT = -1 };

/* The rows of an SQL table that one seat's view depends on: his own, and those at any place where
 * he has a row in one of `tables`, unless they are away. Those tables have batches, and the same
 * columns `seat` and `place`. Each text names a column or a table. */
typedef struct {
    const char *seat, *place;
    const char *away; /* 0 for a row that is at its place */
    const char *tables[2];
} SeatRows;

typedef struct {
    const char *name;
    Keeping keeping;
    size_t row_size;
    const Column *columns;
    size_t column_count;
    size_t key_count;          /* the first columns; rows must be added in rising order of them */
    const SeatRows *seat_rows; /* NULL if there is no such shortcut */
} Table;

#define TABLE(name, keeping, Row, columns, key_count) \
    TABLE_WHERE(name, keeping, Row, columns, key_count, NULL)
#define TABLE_WHERE(name, keeping, Row, columns, key_count, seat_rows)                   \
    {                                                                                    \
        name, keeping, sizeof(Row), columns, G_N_ELEMENTS(columns), key_count, seat_rows \
    }

typedef struct {
    const Table *tables;
    size_t table_count;
    GArray **rows;   /* one array for each table */
    GArray **sinces; /* likewise, of int32_t: the revision that wrote each row, where it was read */
    GStringChunk *texts; /* for rows whose texts have no other owner */
    Extent extent;
    int32_t seat; /* the only one whose view can be made from these rows, or EVERY_SEAT */
} Snapshot;

Snapshot *snapshot_new(const Table *tables, size_t table_count);
void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

/* Where the rows that are read go. */
typedef struct {
    const Table *table;
    GArray *rows;
    GStringChunk *texts; /* takes the rows' texts */
    GArray *sinces;      /* if not NULL, takes one more value after each SQL row's */
} RowSink;

RowSink snapshot_sink(const Snapshot *snapshot, size_t table);

/* Frees the rows of all but the KEEP_CHANGES tables: history_write needs no more of the past. */
void snapshot_shed(Snapshot *snapshot);

/* NULL if the two are equal; else a new text that names the first table, row and column that
 * differ, with both values. */
char *snapshot_difference(const Snapshot *stored, const Snapshot *computed);

/* A hash of every value, the same on any machine, in hexadecimal. The caller frees it. Its
 * second half is the chronicle's, and is left out with it. */
char *snapshot_digest(const Snapshot *snapshot);
