/* What the host records of each turn, besides the state. Failures are kept by the Db. */
#pragma once

#include "host/folder/folder.h"

enum { GAME_MASTER = NO_SEAT };

typedef enum {
    SOURCE_NONE,
    SOURCE_FILE,
    SOURCE_MAIL,
    SOURCE_PAGE,
    SOURCE_COMPUTER,
    SOURCE_REGENT,
    SOURCE_COUNT
} Source;

extern const char *const source_names[SOURCE_COUNT];

typedef struct {
    int32_t seat; /* or GAME_MASTER, who reads English */
    const char *key;
    const char *text;
} Notice;

typedef struct {
    GArray *items; /* Notice */
    GStringChunk *texts;
} Notices;

Language reader_language(const Folder *folder, int32_t seat);

Notices *notices_new(void);
void notices_free(Notices *notices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Notices, notices_free)

/* Words it in the language of its reader. */
void notices_add(Notices *notices, const Folder *folder, int32_t seat, const Phrase *phrase);
/* After any that the turn has already. */
void notices_store(const Notices *notices, Db *db, int32_t turn);
/* Appends those that a turn left for one reader. */
void notices_load(Notices *notices, Db *db, int32_t turn, int32_t seat);

void turn_log_store_orders(Db *db, int32_t turn, int32_t seat, Source source, const Block *block,
                           const Verdicts *verdicts);
/* The text that a seat's turn was run with, or NULL. */
char *turn_log_orders(Db *db, int32_t turn, int32_t seat);
Source turn_log_source(Db *db, int32_t turn, int32_t seat);
/* Never NULL. */
Verdicts *turn_log_verdicts(const Folder *folder, int32_t turn, int32_t seat);

void turn_log_store_standing(Db *db, int32_t turn, int32_t seat, const Standing *standing,
                             int32_t missed_turns);
bool turn_log_is_out(Db *db, int32_t turn, int32_t seat);
/* For a seat that changes hands: its new holder has missed nothing. */
void turn_log_forget_missed_turns(Db *db, int32_t seat);
/* A new array, with one item a seat. */
int32_t *turn_log_missed_turns(const Folder *folder, int32_t turn);
/* Milestone, from the first turn to `turn`. */
GArray *turn_log_milestones(Db *db, int32_t turn, int32_t seat);

/* Takes out the turns after `turn`: see undone_rows.h. */
void turn_log_rewind(Db *db, int32_t turn);
void turn_log_undo_rewind(Db *db);
