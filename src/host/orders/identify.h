/* Step 2 of the way in for orders: whose a block is, for which game and turn, and whether it is
 * new. No other code checks a password. */
#pragma once

#include "host/folder/turn_log.h"

typedef enum {
    OWNER_GOOD,
    OWNER_NO_DOMAIN, /* a bare block, and no seat to give it to */
    OWNER_UNKNOWN_DOMAIN,
    OWNER_WRONG_PASSWORD,
    OWNER_QUOTED,
    OWNER_OLD, /* it has come back under a reply header, as it was received before */
    OWNER_OTHER_GAME,
    OWNER_GAME_OVER,
    OWNER_BAD_TURN,
    OWNER_PAST_TURN,
    OWNER_PAST_MANDATE, /* a substitute's, for a turn after his last */
} OwnerStatus;

typedef struct {
    OwnerStatus status;
    int32_t seat;    /* the one that the block names, even if it is refused; or NO_SEAT */
    int32_t turn;    /* the next one, unless the block names another */
    bool proven;     /* the password is right, or none was needed */
    bool substitute; /* it is the substitute's */
} OrderOwner;

typedef struct {
    Block *block;
    const char *file; /* where it was, or NULL for the body of a mail */
    OrderOwner owner;
} FoundBlock;

/* Who has handed a text in. */
typedef struct {
    Source source;
    int32_t seat; /* owns a block that has no DOMAINE line; NO_SEAT for mail */
    bool substitute;
} Sender;

/* Sets the owner of each FoundBlock. */
void identify_blocks(const Folder *folder, GArray *found, Sender sender);

/* Whether it has the right password, is new and is for this game, be it refused for its turn. */
bool found_block_is_live(const FoundBlock *found);
/* Whether a later block is read rather than an earlier one of the same mail or file. The first live
 * one with orders wins; failing that, an untouched template; failing that, the nearest miss. */
bool found_block_outranks(const FoundBlock *later, const FoundBlock *earlier);
/* The one that wins among them all, or NULL. */
FoundBlock *found_blocks_best(const GArray *found);

/* Why a block is refused or, for a good one, whose orders they are and for which turn. It borrows
 * from the folder and holds no password. */
Phrase order_owner_reason(const Folder *folder, OrderOwner owner);
