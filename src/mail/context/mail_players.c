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

int32_t mail_players_ready_turn(Db *db, int32_t seat)
{
    return (int32_t)db_integer(db, "SELECT ready_turn FROM mail_players WHERE seat = ?",
                               DB_INT(seat));
}

void mail_players_set_ready_turn(Db *db, int32_t seat, int32_t turn)
{
    db_run(db, "UPDATE mail_players SET ready_turn = ? WHERE seat = ?", DB_INT(turn), DB_INT(seat));
}

int64_t mail_players_trusted_until(Db *db, int32_t seat)
{
    return db_integer(db, "SELECT trusted_until FROM mail_players WHERE seat = ?", DB_INT(seat));
}

void mail_players_trust_until(Db *db, int32_t seat, int64_t time)
{
    db_run(db, "UPDATE mail_players SET trusted_until = ? WHERE seat = ?", DB_INT(time),
           DB_INT(seat));
}
