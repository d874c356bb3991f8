/* A turn as the game master sees it, read without loading the state. */
#pragma once

#include "host/folder/turn_log.h"

typedef struct {
    Source source; /* of the orders that the turn ran with */
    int32_t accepted, refused;
    int32_t missed_turns; /* in a row */
    Standing standing;
} SeatSummary;

typedef struct {
    Revision revision;
    SeatSummary *seats;
    GArray *ranking;  /* seats (int32_t), the best first */
    Notices *remarks; /* for the game master: files refused or not attributed */
} Summary;

/* Failures are kept by the Db. */
Summary *summary_load(const Folder *folder, Revision revision);
void summary_free(Summary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summary, summary_free)

/* In English: who played, what was refused, the standings and any winner; not the remarks. */
void summary_print(const Summary *summary, const Folder *folder, GString *out);
/* The table alone, with `orders` (one text a seat) as its last column. */
void summary_print_table(const Summary *summary, const Folder *folder, const char *const *orders,
                         GString *out);
