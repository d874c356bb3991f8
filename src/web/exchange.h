/* One request while it is answered, and the ways to answer it. */
#pragma once

#include <jansson.h>

#include "mail/context/mail_context.h"
#include "web/http.h"
#include "web/served_game.h"

#define ORDERS_FIELD "orders"

typedef struct {
    const HttpRequest *request;
    HttpReply reply; /* its type is set from the start, for a refusal to take */
    Language language;
    bool solo;

    /* These are set as they become known. */
    ServedGame *game;
    Folder *folder;
    MailContext *mail; /* the game's settings and deadline */
    LinkHolder holder;
} Exchange;

/* It answers, be it with a refusal, or fails with an error that only the game master may read. */
typedef bool (*Handler)(Exchange *exchange, GError **error);

bool exchange_open_game(Exchange *exchange, const Game *const *games, Access access,
                        GError **error);
void exchange_close_game(Exchange *exchange);

/* A value of the query, or NULL. */
const char *exchange_argument(const Exchange *exchange, const char *name);
/* Reads `?turn=N`, and leaves `turn` alone if there is none. False if it is no number. */
bool exchange_turn(const Exchange *exchange, int32_t *turn);
/* A new text: what the text form has posted. NULL if the body is no such form. */
char *exchange_form_orders(const Exchange *exchange);
/* The one that `?language=` or the browser asks for, among the game's if one is open. */
Language exchange_visitor_language(const Exchange *exchange);
/* A paragraph on when the next turn runs; nothing if there is nothing to say. */
void exchange_say_deadline(const Exchange *exchange, GString *out);

/* These set the reply and return true. They take `body`, `json` and `location`. */
bool exchange_send(Exchange *exchange, HttpStatus status, GString *body);
bool exchange_send_json(Exchange *exchange, HttpStatus status, json_t *json);
bool exchange_redirect(Exchange *exchange, char *location);
/* As {"error": reason}, or as a page that gives a player back what he had typed. */
bool exchange_refuse(Exchange *exchange, HttpStatus status, const Phrase *reason);
/* Says that the game is busy, and has the request repeated. */
bool exchange_put_off(Exchange *exchange);
