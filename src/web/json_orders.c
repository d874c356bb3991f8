/* LINK/check and LINK/orders: order lines in, and JSON out. docs/web.md describes it. */
#include "base/text.h"
#include "render/report_context_json.h"
#include "web/handlers.h"
#include "web/posted_orders.h"

static void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, text && *text ? json_string(text) : json_null());
}

static bool send_outcome(Exchange *exchange, const PostedOrders *posted)
{
    json_t *reply = json_object();
    if (posted->error)
        set_text(reply, "error", posted->error);
    if (posted->check) {
        const Verdicts *verdicts = posted->check->verdicts;
        json_object_set_new(reply, "turn", json_integer(posted->turn));
        json_object_set_new(reply, "verdicts", verdicts ? verdicts_json(verdicts) : json_array());
        set_text(reply, "quotas", verdicts ? verdicts->quotas->str : NULL);
        set_text(reply, "forecast", posted->forecast->str);
        set_text(reply, "receipt", posted->receipt->str);
    }
    return exchange_send_json(exchange, posted->status, reply);
}

static char *text_of_body(const Exchange *exchange)
{
    const HttpRequest *request = exchange->request;
    return text_decode(request->body, request->body_size, folder_charset(exchange->folder));
}

bool answer_check(Exchange *exchange, GError **error)
{
    g_autofree char *text = text_of_body(exchange);
    g_autoptr(PostedOrders) posted = posted_orders_check(exchange, text, error);
    return posted && send_outcome(exchange, posted);
}

bool answer_send(Exchange *exchange, GError **error)
{
    g_autofree char *text = text_of_body(exchange);
    bool withdraws = g_strcmp0(exchange_argument(exchange, "withdraw"), "yes") == 0;
    g_autoptr(PostedOrders) posted = posted_orders_send(exchange, text, withdraws, error);
    return posted && send_outcome(exchange, posted);
}
