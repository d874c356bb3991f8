/* Every report of a finished game, each a page that links to the turns around it. */
#include "base/blot.h"
#include "catalogs/site.h"
#include "host/orders/order_check.h"
#include "host/site/pages.h"
#include "host/turn/render.h"
#include "render/html.h"

char *site_report_name(const Site *site, int32_t turn, int32_t seat)
{
    return g_strdup_printf("reports/%04d/%s.html", turn, folder_player(site->folder, seat)->id);
}

static void append_link(GString *out, const char *name, Language language, const Phrase *label)
{
    g_autofree char *target = g_strconcat("../../", name, NULL);
    html_attribute(html_markup(out, "<a"), "href", target);
    html_phrase(html_markup(out, ">"), language, label);
    html_markup(out, "</a>\n");
}

static void append_turn_link(const Site *site, GString *out, int32_t turn, int32_t seat)
{
    if (turn < site->first_turn || turn > site->folder->latest.turn)
        return;
    g_autofree char *name = site_report_name(site, turn, seat);
    append_link(out, name, folder_player(site->folder, seat)->language, PHRASE(&SITE_TURN, turn));
}

static bool write_report(const Site *site, const LoadedState *loaded, int32_t seat, GError **error)
{
    const Player *player = folder_player(site->folder, seat);
    int32_t turn = loaded->revision.turn;
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    g_autoptr(GString) report = g_string_new(NULL);
    if (!render_report(loaded, seat, check->view, REPORT_TEXT, report, error))
        return false;

    g_autoptr(GString) page = g_string_new(NULL);
    g_autofree char *title = said(player->language, &SITE_REPORT_TITLE, player->name, turn);
    html_open_page(page, player->language, title, site_stylesheets);
    html_markup(page, "<main><nav>\n");
    append_turn_link(site, page, turn - 1, seat);
    append_link(page, "index.html", player->language, PHRASE(&SITE_BACK));
    append_turn_link(site, page, turn + 1, seat);
    html_element(html_markup(page, "</nav>\n"), "pre", report->str);
    html_close_page(html_markup(page, "</main>\n"), NULL);
    blot_addresses(page->str);
    g_autofree char *name = site_report_name(site, turn, seat);
    return site_publish(site, name, page, error);
}

bool site_write_reports(const Site *site, const LoadedState *loaded, GError **error)
{
    for (int32_t seat = 0; seat < site->folder->setup.seat_count; seat++)
        if (!write_report(site, loaded, seat, error))
            return false;
    return true;
}
