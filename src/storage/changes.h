/* What tells a KEEP_CHANGES table from its previous self. */
#pragma once

#include "storage/snapshot.h"

typedef struct {
    GArray *added, *altered, *dropped;      /* rows */
    GArray *outdated;                       /* the previous rows that are altered or dropped */
    GArray *added_sinces, *outdated_sinces; /* int32_t, one a row */
} Changes;

/* For the table at `index`. `next` is to be `revision`, and `previous` has its sinces. */
Changes changes_find(const Snapshot *previous, const Snapshot *next, size_t index,
                     int32_t revision);
void changes_clear(Changes *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changes, changes_clear)
