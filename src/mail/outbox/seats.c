#include "mail/outbox/seats.h"

#include <string.h>

#include "base/text.h"
#include "catalogs/mail.h"
#include "host/orders/stored_orders.h"
#include "mail/context/address.h"

static const char *keep(const MailContext *context, const char *text)
{
    return g_string_chunk_insert_const(context->folder->texts, text);
}

Substitute seat_substitute(const MailContext *context, int32_t seat)
{
    g_autoptr(Query) row = db_query(
        context->db,
        "SELECT email, password, last_turn FROM substitutes WHERE seat = ? AND last_turn >= ?",
        DB_INT(seat), DB_INT(mail_context_next_turn(context)));
    if (!query_next(row))
        return (Substitute){0};
    return (Substitute){keep(context, query_text(row, 0)), keep(context, query_text(row, 1)),
                        query_int(row, 2)};
}

Recipient seat_recipient(const MailContext *context, int32_t seat)
{
    const Player *player = folder_player(context->folder, seat);
    return (Recipient){.email = player->controller == CONTROLLER_PERSON ? player->email : NULL,
                       .language = player->language,
                       .seat = seat};
}

Recipient seat_substitute_recipient(const MailContext *context, int32_t seat)
{
    Recipient recipient = seat_recipient(context, seat);
    recipient.email = seat_substitute(context, seat).email;
    recipient.substitute = true;
    return recipient;
}

Recipient seat_recipient_at(const MailContext *context, const char *email)
{
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        if (address_equal(seat_recipient(context, seat).email, email))
            return seat_recipient(context, seat);
    g_autoptr(Query) row =
        db_query(context->db, "SELECT seat FROM substitutes WHERE email = ? AND last_turn >= ?",
                 DB_TEXT(email), DB_INT(mail_context_next_turn(context)));
    if (query_next(row))
        return seat_substitute_recipient(context, query_int(row, 0));
    return (Recipient){.language = context->folder->game->languages[0], .seat = NO_SEAT};
}

void seat_post(MailContext *context, int32_t seat, QueuedMail post)
{
    post.recipient = seat_recipient(context, seat);
    queue_add(context, &post);
    post.recipient = seat_substitute_recipient(context, seat);
    queue_add(context, &post);
}

int32_t seat_first_open(const MailContext *context)
{
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        if (folder_player(context->folder, seat)->controller == CONTROLLER_OPEN)
            return seat;
    return NO_SEAT;
}

/* Past orders name seats by their ids, so after the first turn those are fixed. */
Player seat_named(const MailContext *context, int32_t seat, const char *name)
{
    Player player = *folder_player(context->folder, seat);
    if (!name || !*name)
        return player;
    player.name = name;
    g_autofree char *folded = text_fold(name);
    g_auto(GStrv) words = g_strsplit_set(folded, " '", -1);
    for (char **word = words; *word && context->folder->latest.turn == 0; word++)
        if (player_id_is_valid(*word) && roster_find(context->folder->roster, *word) == NO_SEAT &&
            (g_utf8_strlen(*word, -1) > 3 || !words[1]))
            player.id = keep(context, *word);
    return player;
}

void seat_update(MailContext *context, int32_t seat, const Player *player)
{
    folder_set_player(context->folder, seat, player);
    context->players_changed = true;
    db_run(context->db, "UPDATE mail_progress SET stale_files = 1");
}

void seat_change_address(MailContext *context, int32_t seat, const char *email)
{
    Recipient former = seat_recipient(context, seat);
    Player player = *folder_player(context->folder, seat);
    player.email = email;
    seat_update(context, seat, &player);
    queue_follow_addresses(context);
    former.seat = NO_SEAT;
    queue_note(context, former, &MAIL_SUBJECT_ADDRESS,
               PHRASE(&MAIL_ADDRESS_MOVED, player.name, email));
}

void seat_renew_password(MailContext *context, int32_t seat)
{
    Player player = *folder_player(context->folder, seat);
    Password password = password_generate();
    player.password = password.text;
    seat_update(context, seat, &player);
    db_run(context->db, "DELETE FROM mail_players WHERE seat = ?", DB_INT(seat));
    db_run(context->db, "DELETE FROM confirmations WHERE seat = ?", DB_INT(seat));
}

static void hand_over(MailContext *context, int32_t seat, Player player)
{
    seat_dismiss_substitute(context, seat);
    queue_cancel(context, seat, false);
    stored_orders_forget(context->folder, seat);
    player.away_until = 0;
    seat_update(context, seat, &player);
    seat_renew_password(context, seat);
}

void seat_hand_to_person(MailContext *context, int32_t seat, Player player)
{
    player.controller = CONTROLLER_PERSON;
    player.character = NULL;
    hand_over(context, seat, player);
}

void seat_hand_to_computer(MailContext *context, int32_t seat, const char *character)
{
    Player player = *folder_player(context->folder, seat);
    player.controller = CONTROLLER_COMPUTER;
    player.character = character ? character : context->folder->game->characters[0];
    player.email = NULL;
    hand_over(context, seat, player);
}

void seat_appoint_substitute(MailContext *context, int32_t seat, const char *email,
                             int32_t last_turn)
{
    seat_dismiss_substitute(context, seat);
    Password password = password_generate();
    db_run(context->db, "INSERT INTO substitutes VALUES (?, ?, ?, ?)", DB_INT(seat), DB_TEXT(email),
           DB_TEXT(password.text), DB_INT(last_turn));
}

void seat_dismiss_substitute(MailContext *context, int32_t seat)
{
    const Player *player = folder_player(context->folder, seat);
    g_autofree char *email =
        db_text(context->db, "SELECT email FROM substitutes WHERE seat = ?", DB_INT(seat));
    db_run(context->db, "DELETE FROM substitutes WHERE seat = ?", DB_INT(seat));
    queue_cancel(context, seat, true);
    queue_note(context, (Recipient){email, player->language, NO_SEAT, false},
               &MAIL_SUBJECT_SUBSTITUTE, PHRASE(&MAIL_SUBSTITUTE_ENDED, player->name));
}
