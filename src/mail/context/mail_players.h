/* What mail remembers of each player who has been welcomed. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

/* False if he had been welcomed already. */
bool mail_players_add(Db *db, int32_t seat);
/* He will be welcomed again. */
void mail_players_remove(Db *db, int32_t seat);

bool mail_players_wants_html(Db *db, int32_t seat);
void mail_players_set_html(Db *db, int32_t seat, bool wanted);
