#include "mail/outbox/seats.h"

#include <string.h>

#include "base/text.h"
#include "catalogs/mail.h"
#include "host/orders/stored_orders.h"
#include "mail/context/address.h"
#include "mail/context/confirmations.h"
#include "mail/context/mail_players.h"
#include "mail/context/mail_progress.h"
#include "mail/outbox/waiting_list.h"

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
    recipient.email = substitute_of(context->folder, seat).email;
    recipient.substitute = true;
    return recipient;
}

Recipient seat_recipient_at(const MailContext *context, const char *email)
{
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        if (address_equal(seat_recipient(context, seat).email, email))
            return seat_recipient(context, seat);
    int32_t lent = substitute_seat_at(context->folder, email);
    if (lent != NO_SEAT)
        return seat_substitute_recipient(context, lent);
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
            player.id = g_string_chunk_insert_const(context->folder->texts, *word);
    return player;
}

void seat_update(MailContext *context, int32_t seat, const Player *player)
{
    folder_set_player(context->folder, seat, player);
    context->players_changed = true;
    mail_progress_set_stale_files(context->db, true);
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
    mail_players_remove(context->db, seat);
    confirmations_forget_seat(context, seat);
}

static void hand_over(MailContext *context, int32_t seat, Player player)
{
    seat_dismiss_substitute(context, seat);
    queue_cancel(context, seat, false);
    stored_orders_forget(context->folder, seat);
    turn_log_forget_missed_turns(context->db, seat);
    waiting_list_set_free(context, seat, false);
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
    substitute_add(context->folder, seat, email, last_turn);
}

void seat_dismiss_substitute(MailContext *context, int32_t seat)
{
    const Player *player = folder_player(context->folder, seat);
    g_autofree char *email = substitute_remove(context->folder, seat);
    queue_cancel(context, seat, true);
    queue_note(context, (Recipient){email, player->language, NO_SEAT, false},
               &MAIL_SUBJECT_SUBSTITUTE, PHRASE(&MAIL_SUBSTITUTE_ENDED, player->name));
}
