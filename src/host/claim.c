#include "host/claim.h"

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

Claim claim_for_seat(const Folder *folder, const Block *block, int32_t seat)
{
    int32_t next = folder->latest.turn + 1;
    Claim claim = {CLAIM_GOOD, seat, block->turn >= 0 ? block->turn : next};
    if (names_another_game(folder, block))
        claim.status = CLAIM_OTHER_GAME;
    else if (seat == NO_SEAT)
        claim.status = block->id ? CLAIM_UNKNOWN_DOMAIN : CLAIM_NO_DOMAIN;
    else if (folder->latest.over)
        claim.status = CLAIM_GAME_OVER;
    else if (block->turn == BLOCK_BAD_TURN)
        claim.status = CLAIM_BAD_TURN;
    else if (claim.turn < next)
        claim.status = CLAIM_PAST_TURN;
    return claim;
}

Claim claim_of(const Folder *folder, const Block *block, int32_t bare_seat)
{
    if (!block->id)
        return claim_for_seat(folder, block, bare_seat);
    Claim claim = claim_for_seat(folder, block, roster_find(folder->roster, block->id));
    if (claim.seat != NO_SEAT && claim.status != CLAIM_OTHER_GAME &&
        !password_matches(folder_player(folder, claim.seat)->password, block->password))
        claim.status = CLAIM_WRONG_PASSWORD;
    return claim;
}

Phrase claim_reason(const Folder *folder, Claim claim)
{
    int32_t next = folder->latest.turn + 1;
    switch (claim.status) {
    case CLAIM_OTHER_GAME:
        return *PHRASE(&HOST_OTHER_GAME, folder->setup.name);
    case CLAIM_NO_DOMAIN:
        return *PHRASE(&HOST_NO_DOMAIN);
    case CLAIM_UNKNOWN_DOMAIN:
        return *PHRASE(&HOST_UNKNOWN_DOMAIN);
    case CLAIM_WRONG_PASSWORD:
        return *PHRASE(&HOST_WRONG_PASSWORD, folder_player(folder, claim.seat)->id);
    case CLAIM_GAME_OVER:
        return *PHRASE(&HOST_GAME_OVER);
    case CLAIM_BAD_TURN:
        return *PHRASE(&HOST_BAD_TURN, next);
    case CLAIM_PAST_TURN:
        return *PHRASE(&HOST_PAST_TURN, claim.turn, next);
    case CLAIM_GOOD:
        break;
    }
    return *PHRASE(&HOST_ORDERS_OF, folder_player(folder, claim.seat)->id, claim.turn);
}
