/* One Handler for each request of website.h. The game is open and, but for the public pages, the
 * holder of the link is known. */
#pragma once

#include "web/exchange.h"

/* public_pages.c */
bool answer_front_page(Exchange *exchange, GError **error);
bool answer_rules(Exchange *exchange, GError **error);
/* Appends the game's part of the root. */
void append_game_entry(const Exchange *exchange, GString *out);

/* player_page.c and letters_page.c */
bool answer_player_page(Exchange *exchange, GError **error);
bool answer_json_report(Exchange *exchange, GError **error);
bool answer_letters(Exchange *exchange, GError **error);

/* json_orders.c and order_form.c. The folder is locked for those that send. */
bool answer_check(Exchange *exchange, GError **error);
bool answer_send(Exchange *exchange, GError **error);
bool answer_form_check(Exchange *exchange, GError **error);
bool answer_form_send(Exchange *exchange, GError **error);
