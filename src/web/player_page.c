/* A player's report, with what the server puts around it. */
#include "base/resource.h"
#include "catalogs/web.h"
#include "host/orders/order_check.h"
#include "host/orders/pending_orders.h"
#include "host/site/site.h"
#include "host/turn/render.h"
#include "render/html.h"
#include "web/handlers.h"
#include "web/markup.h"
#include "web/order_form.h"

/* The one that `?turn=` names, or the latest. False once it has refused. */
static bool choose_revision(Exchange *exchange, Revision *revision)
{
    const Folder *folder = exchange->folder;
    int32_t turn = folder->latest.turn;
    *revision = exchange_turn(exchange, &turn) ? revision_of_turn(folder->db, turn) : (Revision){0};
    return revision->number > 0 ||
           !exchange_refuse(
               exchange, HTTP_NOT_FOUND,
               PHRASE(&WEB_NO_TURN, revision_get(folder->db, 1).turn, folder->latest.turn));
}

static void append_turn_link(GString *out, Language language, int32_t turn, const Message *label)
{
    g_autofree char *target = g_strdup_printf("?turn=%d", turn);
    markup_link(out, language, target, PHRASE(label, turn));
}

/* They open in a tab of their own, since they cannot lead back to a private page. */
static void append_public_link(const Exchange *exchange, const char *page, const Message *label,
                               GString *out)
{
    g_string_append_printf(out, "<a target=_blank href=\"%s%s?language=%s\">",
                           g_str_has_suffix(exchange->request->path, "/") ? "../" : "", page,
                           language_codes[exchange->language]);
    html_text(out, label->text[exchange->language]);
    html_markup(out, "</a>");
}

static void append_links(const Exchange *exchange, int32_t turn, GString *out)
{
    const Folder *folder = exchange->folder;
    Language language = exchange->language;
    html_markup(out, "<div class=links>");
    if (turn > revision_get(folder->db, 1).turn)
        append_turn_link(out, language, turn - 1, &WEB_EARLIER_TURN);
    if (turn < folder->latest.turn)
        append_turn_link(out, language, turn + 1, &WEB_LATER_TURN);
    markup_link(out, language, "?page=letters", PHRASE(&WEB_LETTERS));
    append_public_link(exchange, SITE_RULES_PAGE, &WEB_RULES, out);
    append_public_link(exchange, SITE_INDEX_PAGE, folder->latest.over ? &WEB_STORY : &WEB_GAZETTE,
                       out);
    html_markup(out, "</div>");
}

static bool gives_orders(const Exchange *exchange)
{
    const Folder *folder = exchange->folder;
    return !folder->latest.over &&
           !turn_log_is_out(folder->db, folder->latest.turn, exchange->holder.seat);
}

static void append_header(const Exchange *exchange, int32_t turn, GString *out)
{
    Language language = exchange->language;
    g_string_append_printf(out, "<style>%s</style>", resource_text(SERVED_STYLESHEET));
    g_autoptr(GString) deadline = g_string_new(NULL);
    if (turn < exchange->folder->latest.turn) {
        html_text(html_markup(out, "<p class=gold>"), WEB_OLD_REPORT.text[language]);
        markup_link(html_markup(out, " "), language, LATEST_PAGE, PHRASE(&WEB_BACK));
        html_markup(out, "</p>");
    } else if (gives_orders(exchange)) {
        exchange_say_deadline(exchange, deadline);
        html_text(html_markup(out, "<noscript><p><a href=#form>"), WEB_FORM_TITLE.text[language]);
        html_markup(out, "</a></p></noscript>");
    } else if (exchange->solo) {
        markup_phrase(out, language, "p", PHRASE(&WEB_SOLO_OVER));
    }
    if (deadline->len > 0)
        html_element(out, "p", deadline->str);
    append_links(exchange, turn, out);
}

static void append_turns(const Exchange *exchange, GString *out)
{
    const Folder *folder = exchange->folder;
    int32_t first = revision_get(folder->db, 1).turn;
    if (first == folder->latest.turn)
        return;
    markup_phrase(html_markup(out, "<section>"), exchange->language, "h2", PHRASE(&WEB_TURNS));
    html_markup(out, "<div class=links>");
    for (int32_t turn = first; turn <= folder->latest.turn; turn++)
        g_string_append_printf(out, "<a href=\"?turn=%d\">%d</a>", turn, turn);
    html_markup(out, "</div></section>\n");
}

/* `held` has been judged by `check`, or is NULL. */
static void append_form_section(const Exchange *exchange, const OrderCheck *check,
                                const Block *held, GString *out)
{
    Language language = exchange->language;
    markup_phrase(html_markup(out, "<noscript><section id=form>"), language, "h2",
                  PHRASE(&WEB_FORM_TITLE));
    markup_phrase(out, language, "p", PHRASE(held ? &WEB_HELD : &WEB_NONE_HELD));
    g_autoptr(GString) text = g_string_new(NULL);
    if (held) {
        order_check_print(check, text);
        html_element(out, "pre", text->str);
        g_autofree char *orders = block_orders_text(held);
        g_string_assign(text, orders);
        if (held->waits)
            g_string_append_printf(text, "%s\n", keyword_text(KEYWORD_WAIT, language));
    } else {
        check->game->order_examples(check->view, text);
    }
    order_form_append(exchange, text->str, out);
    html_markup(out, "</section></noscript>\n");
}

static bool render_page(const Exchange *exchange, const LoadedState *loaded, GString *page,
                        GError **error)
{
    int32_t seat = exchange->holder.seat;
    bool open = loaded->revision.run == exchange->folder->latest.run && gives_orders(exchange);
    g_autoptr(PendingOrders) pending = open ? pending_orders_survey(exchange->folder, error) : NULL;
    if (open && !pending)
        return false;
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    Block *held = open ? pending->seats[seat].block : NULL;
    if (held)
        order_check_mend_and_judge(check, held);

    g_autoptr(GString) header = g_string_new(NULL);
    g_autoptr(GString) footer = g_string_new(NULL);
    append_header(exchange, loaded->revision.turn, header);
    if (open)
        append_form_section(exchange, check, held, footer);
    append_turns(exchange, footer);
    LivePage live = {.closed = !open,
                     .solo = exchange->solo,
                     .held = held,
                     .held_verdicts = check->verdicts,
                     .header = header->str,
                     .footer = footer->str};
    return render_live_page(loaded, seat, check->view, &live, page, error);
}

static bool render_json(const Exchange *exchange, const LoadedState *loaded, GString *out,
                        GError **error)
{
    g_autoptr(OrderCheck) check = order_check_open(loaded, exchange->holder.seat);
    return render_report(loaded, check->seat, check->view, REPORT_JSON, out, error);
}

typedef bool (*Renderer)(const Exchange *exchange, const LoadedState *loaded, GString *out,
                         GError **error);

static bool answer_report(Exchange *exchange, Renderer render, GError **error)
{
    Revision revision;
    if (!choose_revision(exchange, &revision))
        return true;
    g_autoptr(LoadedState) loaded = loaded_state_load_part(
        exchange->folder, revision, WITH_CHRONICLE, exchange->holder.seat, error);
    g_autoptr(GString) out = g_string_new(NULL);
    return loaded && render(exchange, loaded, out, error) &&
           exchange_send(exchange, HTTP_OK, g_steal_pointer(&out));
}

bool answer_player_page(Exchange *exchange, GError **error)
{
    return answer_report(exchange, render_page, error);
}

bool answer_json_report(Exchange *exchange, GError **error)
{
    return answer_report(exchange, render_json, error);
}
