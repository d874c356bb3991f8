/* Who reads and plays each seat, and changes to that, in the caller's transaction. Failures are
 * kept by the Db. */
#pragma once

#include "host/folder/substitutes.h"
#include "mail/outbox/queue.h"

/* Either may be nobody. */
Recipient seat_recipient(const MailContext *context, int32_t seat);
Recipient seat_substitute_recipient(const MailContext *context, int32_t seat);
/* The player or substitute who has that address, or nobody. */
Recipient seat_recipient_at(const MailContext *context, const char *email);
/* Queues the mail for a seat's player and for his substitute, whatever its `reader`. */
void seat_post(MailContext *context, int32_t seat, QueuedMail post);

/* NO_SEAT if none is open. */
int32_t seat_first_open(const MailContext *context);
/* Gives an open seat its name and, before the first turn, an id made from it if that is free. */
Player seat_named(const MailContext *context, int32_t seat, const char *name);

void seat_update(MailContext *context, int32_t seat, const Player *player);
/* Also tells the old address, and sends what was waiting for it to the new one. */
void seat_change_address(MailContext *context, int32_t seat, const char *email);
/* The player gets a new password, and is welcomed again at the next catch_up. */
void seat_renew_password(MailContext *context, int32_t seat);
/* The same for a new holder; whoever held the seat loses all access, and his orders are dropped. */
void seat_hand_to_person(MailContext *context, int32_t seat, Player player);
/* Likewise. `character` is one of the game's, or NULL for its first. */
void seat_hand_to_computer(MailContext *context, int32_t seat, const char *character);

void seat_appoint_substitute(MailContext *context, int32_t seat, const char *email,
                             int32_t last_turn);
/* Tells the substitute, if there is one. */
void seat_dismiss_substitute(MailContext *context, int32_t seat);
