/* Whose orders a block holds, and for which turn. Check, mail and the turn all ask here. */
#pragma once

#include "host/folder/folder.h"

typedef enum {
    OWNER_GOOD,
    OWNER_OTHER_GAME,
    OWNER_NO_DOMAIN, /* a bare block, and no seat to give it to */
    OWNER_UNKNOWN_DOMAIN,
    OWNER_WRONG_PASSWORD,
    /* From here on, the password was right. */
    OWNER_GAME_OVER,
    OWNER_BAD_TURN,
    OWNER_PAST_TURN,
} OwnerStatus;

typedef struct {
    OwnerStatus status;
    int32_t seat; /* the one that the block names, even if it is refused; or NO_SEAT */
    int32_t turn; /* the next one, unless the block names another */
} OrderOwner;

/* `bare_seat` owns a block that has no DOMAINE line; mail passes NO_SEAT. */
OrderOwner order_owner_of(const Folder *folder, const Block *block, int32_t bare_seat);
/* The same for a sender who has proved in another way (a substitute) that the seat is his. */
OrderOwner order_owner_for_seat(const Folder *folder, const Block *block, int32_t seat);

/* Why a claim is refused or, for a good one, whose orders they are and for which turn. It borrows
 * from the folder and holds no password. */
Phrase order_owner_reason(const Folder *folder, OrderOwner owner);
