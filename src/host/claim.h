/* Whose orders a block holds, and for which turn. Check, mail and the turn all ask here. */
#pragma once

#include "host/folder.h"

typedef enum {
    CLAIM_GOOD,
    CLAIM_OTHER_GAME,
    CLAIM_NO_DOMAIN, /* a bare block, and no seat to give it to */
    CLAIM_UNKNOWN_DOMAIN,
    CLAIM_WRONG_PASSWORD,
    /* From here on, the password was right. */
    CLAIM_GAME_OVER,
    CLAIM_BAD_TURN,
    CLAIM_PAST_TURN,
} ClaimStatus;

typedef struct {
    ClaimStatus status;
    int32_t seat; /* the one that the block names, even if it is refused; or NO_SEAT */
    int32_t turn; /* the next one, unless the block names another */
} Claim;

/* `bare_seat` owns a block that has no DOMAINE line; mail passes NO_SEAT. */
Claim claim_of(const Folder *folder, const Block *block, int32_t bare_seat);
/* The same for a sender who has proved in another way (a substitute) that the seat is his. */
Claim claim_for_seat(const Folder *folder, const Block *block, int32_t seat);

/* Why a claim is refused or, for a good one, whose orders they are and for which turn. It borrows
 * from the folder and holds no password. */
Phrase claim_reason(const Folder *folder, Claim claim);
