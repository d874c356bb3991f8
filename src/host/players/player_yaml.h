/* Players as a players file, a scenario and an export spell them. */
#pragma once

#include "host/players/players.h"

/* Adds a seat for each item of the list; faults are complaints to its document. A password that
 * is left out is generated or, if the seat is in `former` (which may be NULL), kept. */
void players_read_yaml(Roster *roster, Node *list, const Game *game, const Roster *former);
/* Adds open seats or computers' seats, under names of their own. With no `character`, the
 * computers take the game's in turn. */
void players_add_seats(Roster *roster, int32_t count, Controller controller, const char *character,
                       const Game *game);

/* A new object. Without `secrets`, it has no address and no password. */
json_t *player_to_json(const Player *player, bool secrets);

/* A line for each address that two people share: more often a slip than a wish. */
void players_note_shared_addresses(const Roster *roster, GString *remarks);
