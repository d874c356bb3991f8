#include "web/order_form.h"

#include "catalogs/composer.h"
#include "catalogs/web.h"
#include "render/html.h"
#include "web/handlers.h"
#include "web/markup.h"
#include "web/posted_orders.h"

void order_form_append(const Exchange *exchange, const char *orders, GString *out)
{
    Language language = exchange->language;
    int32_t turn = exchange->folder->latest.turn + 1;
    g_string_append_printf(out, "<form method=post action=\"?turn=%d\"><label>", turn);
    html_phrase(out, language, PHRASE(&WEB_FORM_LABEL, turn));
    /* A browser drops a line end that follows this tag, so one is given to it. */
    html_text(html_markup(out, "<textarea name=" ORDERS_FIELD " rows=14 spellcheck=false "
                               "autocapitalize=none>\n"),
              orders);
    g_string_append_printf(
        out, "</textarea></label><button formaction=\"?turn=%d&amp;page=check\">", turn);
    html_text(out, WEB_CHECK.text[language]);
    html_text(html_markup(out, "</button> <button class=main>"),
              (exchange->solo ? &COMPOSER_END_TURN : &COMPOSER_SEND)->text[language]);
    html_markup(out, "</button></form>\n");
}

/* A new text, or NULL once it has refused. */
static char *read_form(Exchange *exchange)
{
    char *typed = exchange_form_orders(exchange);
    if (!typed)
        exchange_refuse(exchange, HTTP_BAD_REQUEST, PHRASE(&WEB_BAD_FORM));
    return typed;
}

/* The form comes back with what was typed, so that no refusal loses it. */
static bool send_outcome(Exchange *exchange, const PostedOrders *posted, const char *typed)
{
    Language language = exchange->language;
    bool sent = posted->receipt->len > 0;
    const Message *title = posted->error ? &WEB_NOT_TAKEN : sent ? &WEB_RECEIPT : &WEB_CHECKED;
    GString *page = markup_open_page(language, title->text[language]);
    markup_way_back(page, language);
    g_autoptr(GString) text = g_string_new(posted->receipt->str);
    if (posted->check && !sent) {
        order_check_print(posted->check, text);
        g_string_append(g_string_append_c(text, '\n'), posted->forecast->str);
    }
    html_element(page, posted->check ? "pre" : "p", posted->check ? text->str : posted->error);
    order_form_append(exchange, typed, page);
    return exchange_send(exchange, posted->status, markup_close_page(page));
}

bool answer_form_check(Exchange *exchange, GError **error)
{
    g_autofree char *typed = read_form(exchange);
    g_autoptr(PostedOrders) posted = typed ? posted_orders_check(exchange, typed, error) : NULL;
    return !typed || (posted && send_outcome(exchange, posted, typed));
}

/* The form was filled with the orders held, so one who empties it means to withdraw them. */
bool answer_form_send(Exchange *exchange, GError **error)
{
    g_autofree char *typed = read_form(exchange);
    if (!typed)
        return true;
    int32_t before = exchange->folder->latest.turn;
    g_autoptr(PostedOrders) posted = posted_orders_send(exchange, typed, true, error);
    if (posted && exchange->folder->latest.turn > before)
        return exchange_redirect(exchange, g_strdup(LATEST_PAGE));
    return posted && send_outcome(exchange, posted, typed);
}
