/* The games that share a mailbox or a pipe, opened and locked together. */
#pragma once

#include "mail/office.h"

/* One game. Once it has failed, it takes no more mail. */
typedef struct {
    const char *path;
    Folder *folder;  /* NULL if it could not be opened */
    Office *office;  /* likewise */
    GError *failure; /* or NULL */
} Desk;

typedef struct {
    GArray *desks; /* Desk */
    /* A game that may share this mail is missing, so mail is taken only if it is surely ours. */
    bool incomplete;
} Counter;

/* Never fails: see each desk. `paths` is NULL-ended, and must outlive the counter. */
Counter *counter_open(const char *const *paths, Access access, const Game *const *games,
                      int64_t now);
void counter_close(Counter *counter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Counter, counter_close)

/* Takes one mail (see letter_read for `size`), and commits. It fails if the mail was not stored. */
bool counter_receive(Counter *counter, GBytes *raw, size_t size, int64_t arrived, GError **error);
/* Takes all that waits in the games' mailbox, if they have one. Each mail is stored before it is
 * put away. It fails if the mailbox was not read to its end. */
bool counter_collect(Counter *counter, GError **error);
