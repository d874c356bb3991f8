#include "host/orders/order_owner.h"

#include "catalogs/host.h"

static bool names_another_game(const Folder *folder, const Block *block)
{
    if (!block->game)
        return false;
    /* Read as a player's line is, so that the two are folded and spaced alike. */
    g_autofree char *line =
        g_strconcat(keyword_text(KEYWORD_GAME, LANGUAGE_EN), " ", folder->setup.name, NULL);
    g_autoptr(Block) own = block_bare(line);
    return g_strcmp0(own->game, block->game) != 0;
}

OrderOwner order_owner_for_seat(const Folder *folder, const Block *block, int32_t seat)
{
    int32_t next = folder->latest.turn + 1;
    OrderOwner owner = {OWNER_GOOD, seat, block->turn >= 0 ? block->turn : next};
    if (names_another_game(folder, block))
        owner.status = OWNER_OTHER_GAME;
    else if (seat == NO_SEAT)
        owner.status = block->id ? OWNER_UNKNOWN_DOMAIN : OWNER_NO_DOMAIN;
    else if (folder->latest.over)
        owner.status = OWNER_GAME_OVER;
    else if (block->turn == BLOCK_BAD_TURN)
        owner.status = OWNER_BAD_TURN;
    else if (owner.turn < next)
        owner.status = OWNER_PAST_TURN;
    return owner;
}

OrderOwner order_owner_of(const Folder *folder, const Block *block, int32_t bare_seat)
{
    if (!block->id)
        return order_owner_for_seat(folder, block, bare_seat);
    OrderOwner owner = order_owner_for_seat(folder, block, roster_find(folder->roster, block->id));
    if (owner.seat != NO_SEAT && owner.status != OWNER_OTHER_GAME &&
        !password_matches(folder_player(folder, owner.seat)->password, block->password))
        owner.status = OWNER_WRONG_PASSWORD;
    return owner;
}

Phrase order_owner_reason(const Folder *folder, OrderOwner owner)
{
    int32_t next = folder->latest.turn + 1;
    switch (owner.status) {
    case OWNER_OTHER_GAME:
        return *PHRASE(&HOST_OTHER_GAME, folder->setup.name);
    case OWNER_NO_DOMAIN:
        return *PHRASE(&HOST_NO_DOMAIN);
    case OWNER_UNKNOWN_DOMAIN:
        return *PHRASE(&HOST_UNKNOWN_DOMAIN);
    case OWNER_WRONG_PASSWORD:
        return *PHRASE(&HOST_WRONG_PASSWORD, folder_player(folder, owner.seat)->id);
    case OWNER_GAME_OVER:
        return *PHRASE(&HOST_GAME_OVER);
    case OWNER_BAD_TURN:
        return *PHRASE(&HOST_BAD_TURN, next);
    case OWNER_PAST_TURN:
        return *PHRASE(&HOST_PAST_TURN, owner.turn, next);
    case OWNER_GOOD:
        break;
    }
    return *PHRASE(&HOST_ORDERS_OF, folder_player(folder, owner.seat)->id, owner.turn);
}
