#include "host/folder/substitutes.h"

Substitute substitute_of(const Folder *folder, int32_t seat)
{
    g_autoptr(Query) row = db_query(
        folder->db,
        "SELECT email, password, last_turn FROM substitutes WHERE seat = ? AND last_turn > ?",
        DB_INT(seat), DB_INT(folder->latest.turn));
    if (!query_next(row))
        return (Substitute){0};
    return (Substitute){g_string_chunk_insert_const(folder->texts, query_text(row, 0)),
                        g_string_chunk_insert_const(folder->texts, query_text(row, 1)),
                        query_int(row, 2)};
}

static int32_t first_seat(Query *query)
{
    g_autoptr(Query) row = query;
    return query_next(row) ? query_int(row, 0) : NO_SEAT;
}

int32_t substitute_seat_at(const Folder *folder, const char *email)
{
    return first_seat(db_query(folder->db,
                               "SELECT seat FROM substitutes WHERE email = ? AND last_turn > ?",
                               DB_TEXT(email), DB_INT(folder->latest.turn)));
}

int32_t substitute_seat_expired(const Folder *folder)
{
    return first_seat(db_query(folder->db, "SELECT seat FROM substitutes WHERE last_turn <= ?",
                               DB_INT(folder->latest.turn)));
}

void substitute_add(const Folder *folder, int32_t seat, const char *email, int32_t last_turn)
{
    Password password = password_generate();
    db_run(folder->db, "INSERT INTO substitutes VALUES (?, ?, ?, ?)", DB_INT(seat), DB_TEXT(email),
           DB_TEXT(password.text), DB_INT(last_turn));
}

char *substitute_remove(const Folder *folder, int32_t seat)
{
    return db_text(folder->db, "DELETE FROM substitutes WHERE seat = ? RETURNING email",
                   DB_INT(seat));
}
