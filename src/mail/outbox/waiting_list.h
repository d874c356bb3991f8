/* Those who would like a seat, and the seats that have fallen free. Changes are made in the
 * caller's transaction, and failures are kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"

enum { WAITING_LIST_MAX = 100 };

/* Gives his place from 1, or 0 if the list is full. One who is on it already keeps his place. */
int64_t waiting_list_add(MailContext *context, const char *email, Language language);
void waiting_list_print(const MailContext *context, GString *out);

/* The computer plays a free seat until somebody takes it. */
void waiting_list_set_free(MailContext *context, int32_t seat, bool is_free);
bool waiting_list_is_free(const MailContext *context, int32_t seat);

/* Offers each free seat to the first who waits, unless an offer of it is still open. One who lets
 * his offer lapse has left the list. */
void waiting_list_make_offers(MailContext *context);
