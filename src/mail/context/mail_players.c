#include "mail/context/mail_players.h"

bool mail_players_add(Db *db, int32_t seat)
{
    return db_integer(db, "INSERT OR IGNORE INTO mail_players (seat) VALUES (?) RETURNING 1",
                      DB_INT(seat));
}

void mail_players_remove(Db *db, int32_t seat)
{
    db_run(db, "DELETE FROM mail_players WHERE seat = ?", DB_INT(seat));
}

bool mail_players_wants_html(Db *db, int32_t seat)
{
    return !db_integer(db, "SELECT NOT html FROM mail_players WHERE seat = ?", DB_INT(seat));
}

void mail_players_set_html(Db *db, int32_t seat, bool wanted)
{
    db_run(db, "UPDATE mail_players SET html = ? WHERE seat = ?", DB_INT(wanted), DB_INT(seat));
}
