#include "host/orders/identify.h"

#include "base/array.h"
#include "catalogs/host.h"
#include "host/folder/substitutes.h"
#include "host/orders/received_blocks.h"

static void check_password(const Folder *folder, const Block *block, OrderOwner *owner)
{
    owner->proven = password_matches(folder_player(folder, owner->seat)->password, block->password);
    const char *lent = owner->proven ? NULL : substitute_of(folder, owner->seat).password;
    owner->substitute = lent && password_matches(lent, block->password);
    owner->proven |= owner->substitute;
}

static OwnerStatus check_turn(const Folder *folder, const Block *block, OrderOwner owner)
{
    if (folder->latest.over)
        return OWNER_GAME_OVER;
    if (block->turn == BLOCK_BAD_TURN)
        return OWNER_BAD_TURN;
    if (owner.turn <= folder->latest.turn)
        return OWNER_PAST_TURN;
    if (owner.substitute && owner.turn > substitute_of(folder, owner.seat).last_turn)
        return OWNER_PAST_MANDATE;
    return OWNER_GOOD;
}

static OrderOwner identify(const Folder *folder, const Block *block, Sender sender)
{
    OrderOwner owner = {
        .seat = block->id ? roster_find(folder->roster, block->id) : sender.seat,
        .turn = block->turn >= 0 ? block->turn : folder->latest.turn + 1,
        .proven = !block->id && sender.seat != NO_SEAT,
        .substitute = !block->id && sender.substitute,
    };
    if (block->id && owner.seat != NO_SEAT)
        check_password(folder, block, &owner);
    /* A seat that no person holds has a password only for the game master's files. */
    if (owner.proven && sender.source != SOURCE_FILE)
        owner.proven = folder_player(folder, owner.seat)->controller == CONTROLLER_PERSON;
    /* A file that a rollback has put back is the seat's still, whatever its password is now. */
    bool doubtful = owner.seat != NO_SEAT && block->id && (!owner.proven || block->returned);
    ReceivedBlock before =
        doubtful ? received_blocks_find(folder, owner.seat, block) : (ReceivedBlock){0};
    bool put_back =
        sender.source == SOURCE_FILE && before.source == SOURCE_FILE && before.turn == owner.turn;
    owner.proven |= put_back;

    if (owner.proven && block->returned && before.source != SOURCE_NONE && !put_back)
        owner.status = OWNER_OLD;
    else if (block->game && !block_names_game(block, folder->setup.name))
        owner.status = OWNER_OTHER_GAME;
    else if (owner.seat == NO_SEAT)
        owner.status = block->id ? OWNER_UNKNOWN_DOMAIN : OWNER_NO_DOMAIN;
    else if (block->quoted)
        owner.status = OWNER_QUOTED;
    else
        owner.status = owner.proven ? check_turn(folder, block, owner) : OWNER_WRONG_PASSWORD;
    return owner;
}

void identify_blocks(const Folder *folder, GArray *found, Sender sender)
{
    EACH (FoundBlock, item, found)
        item->owner = identify(folder, item->block, sender);
}

bool found_block_is_live(const FoundBlock *found)
{
    OwnerStatus status = found->owner.status;
    return found->owner.proven && status != OWNER_QUOTED && status != OWNER_OLD &&
           status != OWNER_OTHER_GAME;
}

/* A new block that went wrong matters more to its writer than the old one that he quotes. */
typedef enum {
    RANK_STRAY,
    RANK_OLD,
    RANK_MISTYPED,
    RANK_OTHER_GAME,
    RANK_TEMPLATE,
    RANK_ORDERS
} BlockRank;

static BlockRank rank_of(const FoundBlock *found)
{
    if (found_block_is_live(found))
        return block_is_blank(found->block) ? RANK_TEMPLATE : RANK_ORDERS;
    if (found->owner.proven)
        return found->owner.status == OWNER_OTHER_GAME ? RANK_OTHER_GAME : RANK_OLD;
    return found->owner.status == OWNER_WRONG_PASSWORD && !found->block->returned ? RANK_MISTYPED
                                                                                  : RANK_STRAY;
}

bool found_block_outranks(const FoundBlock *later, const FoundBlock *earlier)
{
    return rank_of(later) > rank_of(earlier);
}

FoundBlock *found_blocks_best(const GArray *found)
{
    FoundBlock *best = NULL;
    EACH (FoundBlock, item, found)
        if (!best || found_block_outranks(item, best))
            best = item;
    return best;
}

Phrase order_owner_reason(const Folder *folder, OrderOwner owner)
{
    int32_t next = folder->latest.turn + 1;
    switch (owner.status) {
    case OWNER_NO_DOMAIN:
        return *PHRASE(&HOST_NO_DOMAIN);
    case OWNER_UNKNOWN_DOMAIN:
        return *PHRASE(&HOST_UNKNOWN_DOMAIN);
    case OWNER_WRONG_PASSWORD:
        return *PHRASE(&HOST_WRONG_PASSWORD, folder_player(folder, owner.seat)->id);
    case OWNER_QUOTED:
        return *PHRASE(&HOST_QUOTED_BLOCK);
    case OWNER_OLD:
        return *PHRASE(&HOST_OLD_BLOCK);
    case OWNER_OTHER_GAME:
        return *PHRASE(&HOST_OTHER_GAME, folder->setup.name);
    case OWNER_GAME_OVER:
        return *PHRASE(&HOST_GAME_OVER);
    case OWNER_BAD_TURN:
        return *PHRASE(&HOST_BAD_TURN, next);
    case OWNER_PAST_TURN:
        return *PHRASE(&HOST_PAST_TURN, owner.turn, next);
    case OWNER_PAST_MANDATE:
        return *PHRASE(&HOST_PAST_MANDATE, substitute_of(folder, owner.seat).last_turn);
    case OWNER_GOOD:
        break;
    }
    return *PHRASE(&HOST_ORDERS_OF, folder_player(folder, owner.seat)->id, owner.turn);
}
