/* The list of the states that a game has been in. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

typedef enum { CAUSE_START, CAUSE_TURN, CAUSE_EDIT, CAUSE_COUNT } Cause;

extern const char *const cause_names[CAUSE_COUNT];

typedef struct {
    int32_t number; /* from 1 with no gap; 0 where there is no such revision */
    /* Rises with each revision and, unlike the number, is never used again after a rollback:
     * reports are owed for the revisions whose run is above the last one sent. */
    int32_t run;
    int32_t turn;
    Cause cause;
    int64_t made_at;
    int32_t rules_revision;
    bool replaces; /* players may hold an earlier report of this turn */
    bool over;
    int32_t winner; /* or NO_SEAT */
} Revision;

Revision revision_get(Db *db, int32_t number);
Revision revision_latest(Db *db);
/* The last one of that turn. */
Revision revision_of_turn(Db *db, int32_t turn);
/* The last one of that turn whose digest starts so. */
Revision revision_with_digest(Db *db, int32_t turn, const char *start);
/* The first one whose run is above `run`. */
Revision revision_after_run(Db *db, int32_t run);

/* New texts. Only an edit has a reason. */
char *revision_digest(Db *db, int32_t number);
char *revision_reason(Db *db, int32_t number);

/* Fills in the number, the run, the time and `replaces`. */
void revision_add(Db *db, Revision *revision, const char *digest, const char *reason);
void revision_set_digest(Db *db, int32_t number, const char *digest);
/* Takes out those of the turns after `turn`, until another is added: see undone_rows.h. */
void revision_rewind(Db *db, int32_t turn);
void revision_undo_rewind(Db *db);
