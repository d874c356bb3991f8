#include "mail/seats.h"

#include <string.h>

#include "base/text.h"
#include "catalogs/mail.h"
#include "host/sending.h"
#include "mail/address.h"

static const char *keep(const Office *office, const char *text)
{
    return g_string_chunk_insert_const(office->folder->texts, text);
}

Substitute seat_substitute(const Office *office, int32_t seat)
{
    g_autoptr(Query) row = db_query(
        office->db,
        "SELECT email, password, last_turn FROM substitutes WHERE seat = ? AND last_turn >= ?",
        DB_INT(seat), DB_INT(office_next_turn(office)));
    if (!query_next(row))
        return (Substitute){0};
    return (Substitute){keep(office, query_text(row, 0)), keep(office, query_text(row, 1)),
                        query_int(row, 2)};
}

Reader seat_reader(const Office *office, int32_t seat)
{
    const Player *player = folder_player(office->folder, seat);
    return (Reader){.email = player->controller == CONTROLLER_PERSON ? player->email : NULL,
                    .language = player->language,
                    .seat = seat};
}

Reader seat_substitute_reader(const Office *office, int32_t seat)
{
    Reader reader = seat_reader(office, seat);
    reader.email = seat_substitute(office, seat).email;
    reader.substitute = true;
    return reader;
}

Reader seat_reader_at(const Office *office, const char *email)
{
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++)
        if (address_equal(seat_reader(office, seat).email, email))
            return seat_reader(office, seat);
    g_autoptr(Query) row =
        db_query(office->db, "SELECT seat FROM substitutes WHERE email = ? AND last_turn >= ?",
                 DB_TEXT(email), DB_INT(office_next_turn(office)));
    if (query_next(row))
        return seat_substitute_reader(office, query_int(row, 0));
    return (Reader){.language = office->folder->game->languages[0], .seat = NO_SEAT};
}

void seat_post(Office *office, int32_t seat, Post post)
{
    post.reader = seat_reader(office, seat);
    queue_add(office, &post);
    post.reader = seat_substitute_reader(office, seat);
    queue_add(office, &post);
}

int32_t seat_first_open(const Office *office)
{
    for (int32_t seat = 0; seat < office->folder->setup.seat_count; seat++)
        if (folder_player(office->folder, seat)->controller == CONTROLLER_OPEN)
            return seat;
    return NO_SEAT;
}

/* Past orders name seats by their ids, so after the first turn those are fixed. */
Player seat_named(const Office *office, int32_t seat, const char *name)
{
    Player player = *folder_player(office->folder, seat);
    if (!name || !*name)
        return player;
    player.name = name;
    g_autofree char *folded = text_fold(name);
    g_auto(GStrv) words = g_strsplit_set(folded, " '", -1);
    for (char **word = words; *word && office->folder->latest.turn == 0; word++)
        if (player_id_is_valid(*word) && roster_find(office->folder->roster, *word) == NO_SEAT &&
            (g_utf8_strlen(*word, -1) > 3 || !words[1]))
            player.id = keep(office, *word);
    return player;
}

void seat_update(Office *office, int32_t seat, const Player *player)
{
    folder_set_player(office->folder, seat, player);
    office->players_changed = true;
    db_run(office->db, "UPDATE mail_progress SET stale_files = 1");
}

void seat_change_address(Office *office, int32_t seat, const char *email)
{
    Reader former = seat_reader(office, seat);
    Player player = *folder_player(office->folder, seat);
    player.email = email;
    seat_update(office, seat, &player);
    queue_follow_addresses(office);
    former.seat = NO_SEAT;
    queue_note(office, former, &MAIL_SUBJECT_ADDRESS,
               PHRASE(&MAIL_ADDRESS_MOVED, player.name, email));
}

void seat_renew_password(Office *office, int32_t seat)
{
    Player player = *folder_player(office->folder, seat);
    Password password = password_generate();
    player.password = password.text;
    seat_update(office, seat, &player);
    db_run(office->db, "DELETE FROM mail_players WHERE seat = ?", DB_INT(seat));
    db_run(office->db, "DELETE FROM confirmations WHERE seat = ?", DB_INT(seat));
}

static void hand_over(Office *office, int32_t seat, Player player)
{
    seat_dismiss_substitute(office, seat);
    queue_cancel(office, seat, false);
    sending_forget(office->folder, seat);
    player.away_until = 0;
    seat_update(office, seat, &player);
    seat_renew_password(office, seat);
}

void seat_hand_to_person(Office *office, int32_t seat, Player player)
{
    player.controller = CONTROLLER_PERSON;
    player.character = NULL;
    hand_over(office, seat, player);
}

void seat_hand_to_computer(Office *office, int32_t seat, const char *character)
{
    Player player = *folder_player(office->folder, seat);
    player.controller = CONTROLLER_COMPUTER;
    player.character = character ? character : office->folder->game->characters[0];
    player.email = NULL;
    hand_over(office, seat, player);
}

void seat_appoint_substitute(Office *office, int32_t seat, const char *email, int32_t last_turn)
{
    seat_dismiss_substitute(office, seat);
    Password password = password_generate();
    db_run(office->db, "INSERT INTO substitutes VALUES (?, ?, ?, ?)", DB_INT(seat), DB_TEXT(email),
           DB_TEXT(password.text), DB_INT(last_turn));
}

void seat_dismiss_substitute(Office *office, int32_t seat)
{
    const Player *player = folder_player(office->folder, seat);
    g_autofree char *email =
        db_text(office->db, "SELECT email FROM substitutes WHERE seat = ?", DB_INT(seat));
    db_run(office->db, "DELETE FROM substitutes WHERE seat = ?", DB_INT(seat));
    queue_cancel(office, seat, true);
    queue_note(office, (Reader){email, player->language, NO_SEAT, false}, &MAIL_SUBJECT_SUBSTITUTE,
               PHRASE(&MAIL_SUBSTITUTE_ENDED, player->name));
}
