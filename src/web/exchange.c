#include "web/exchange.h"

#include <string.h>

#include "base/emit.h"
#include "base/text.h"
#include "catalogs/web.h"
#include "host/lifecycle/open_folder.h"
#include "mail/outbox/seats.h"
#include "render/html.h"
#include "web/markup.h"

bool exchange_open_game(Exchange *exchange, const Game *const *games, Access access, GError **error)
{
    exchange->folder = folder_open(exchange->game->path, access, games, error);
    if (exchange->folder)
        exchange->mail = mail_context_open(exchange->folder, exchange->request->received_at, error);
    return exchange->mail != NULL;
}

void exchange_close_game(Exchange *exchange)
{
    g_clear_pointer(&exchange->mail, mail_context_close);
    g_clear_pointer(&exchange->folder, folder_close);
}

const char *exchange_argument(const Exchange *exchange, const char *name)
{
    return g_hash_table_lookup(exchange->request->query, name);
}

bool exchange_turn(const Exchange *exchange, int32_t *turn)
{
    const char *text = exchange_argument(exchange, "turn");
    guint64 number = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT32, &number, NULL))
        return false;
    *turn = text ? (int32_t)number : *turn;
    return true;
}

char *exchange_form_orders(const Exchange *exchange)
{
    const HttpRequest *request = exchange->request;
    g_autoptr(GHashTable) fields = g_uri_parse_params(request->body, (gssize)request->body_size,
                                                      "&", G_URI_PARAMS_WWW_FORM, NULL);
    const char *orders = fields ? g_hash_table_lookup(fields, ORDERS_FIELD) : NULL;
    return orders ? text_tidy(orders, strlen(orders)) : NULL;
}

/* Browsers list languages from the most wanted, as in "fr-CH, fr;q=0.9, en;q=0.8". */
Language exchange_visitor_language(const Exchange *exchange)
{
    const Game *game = exchange->folder ? exchange->folder->game : NULL;
    const char *asked = exchange_argument(exchange, "language");
    const char *wanted = asked ? asked : exchange->request->languages;
    g_auto(GStrv) tags = g_strsplit_set(wanted ? wanted : "", ",;- ", -1);
    for (char **tag = tags; *tag; tag++)
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            if (g_str_equal(*tag, language_codes[language]) &&
                (!game || game_speaks(game, language)))
                return language;
    return game ? game->languages[0] : LANGUAGE_EN;
}

void exchange_say_deadline(const Exchange *exchange, GString *out)
{
    MailContext now = *exchange->mail;
    bool awaits_players = now.folder->latest.turn == 0 && seat_first_open(&now) != NO_SEAT;
    /* A game whose turns are run by hand never starts its timetable. */
    if (exchange->solo || (now.timetable.run == 0 && !awaits_players))
        return;
    now.timetable.deadline = mail_context_deadline(&now);
    mail_context_say_deadline(&now, exchange->language, out);
}

bool exchange_send(Exchange *exchange, HttpStatus status, GString *body)
{
    http_reply_clear(&exchange->reply);
    exchange->reply.status = status;
    exchange->reply.body = g_string_free_to_bytes(body);
    return true;
}

bool exchange_send_json(Exchange *exchange, HttpStatus status, json_t *json)
{
    GString *body = g_string_new(NULL);
    emit_json(body, json);
    json_decref(json);
    return exchange_send(exchange, status, body);
}

bool exchange_redirect(Exchange *exchange, char *location)
{
    exchange_send(exchange, HTTP_SEE_OTHER, g_string_new(NULL));
    exchange->reply.location = location;
    return true;
}

bool exchange_refuse(Exchange *exchange, HttpStatus status, const Phrase *reason)
{
    g_autofree char *text = phrase_text(exchange->language, reason);
    if (exchange->reply.type == CONTENT_JSON)
        return exchange_send_json(exchange, status, json_pack("{ss}", "error", text));
    GString *page = markup_open_page(exchange->language, WEB_SORRY.text[exchange->language]);
    html_element(page, "p", text);
    if (exchange->holder.seat != NO_SEAT) {
        g_autofree char *typed = exchange_form_orders(exchange);
        if (typed)
            html_element(page, "pre", typed);
        markup_way_back(page, exchange->language);
    }
    return exchange_send(exchange, status, markup_close_page(page));
}

bool exchange_put_off(Exchange *exchange)
{
    exchange->reply.again = true;
    return exchange_refuse(exchange, HTTP_UNAVAILABLE, PHRASE(&WEB_BUSY));
}
