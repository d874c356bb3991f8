/* Those who stand in for a player for some turns, with a password of their own. Failures are kept
 * by the Db. */
#pragma once

#include "host/folder/folder.h"

/* Its texts last as long as the folder. They are NULL where there is none. */
typedef struct {
    const char *email;
    const char *password;
    int32_t last_turn;
} Substitute;

/* The one who may play the next turn. */
Substitute substitute_of(const Folder *folder, int32_t seat);
/* The seat whose next turn this address may play, or NO_SEAT. */
int32_t substitute_seat_at(const Folder *folder, const char *email);
/* A seat whose substitute has played his last turn, or NO_SEAT. */
int32_t substitute_seat_expired(const Folder *folder);

/* These work in the caller's transaction. The seat must have no substitute. */
void substitute_add(const Folder *folder, int32_t seat, const char *email, int32_t last_turn);
/* Gives his address as a new text, or NULL if there was none. */
char *substitute_remove(const Folder *folder, int32_t seat);
