/* One chart for each of the game's measures, with a line for each seat. */
#include "base/array.h"
#include "base/fixed.h"
#include "host/folder/turn_log.h"
#include "host/site/pages.h"
#include "render/html.h"
#include "render/text_layout.h"

/* As in the viewBox below, and as many as site.css has colours. */
enum { CHART_WIDTH = 1000, CHART_HEIGHT = 400, COLOURS = 8 };

void site_append_colour(GString *out, guint place)
{
    layout_number(html_markup(out, " class=\"colour-"), MIN(place, COLOURS), 0);
    html_markup(out, "\"");
}

static int64_t peak_of(const GPtrArray *histories, int measure)
{
    int64_t peak = 1;
    for (guint place = 0; place < histories->len; place++)
        EACH (const Milestone, milestone, (GArray *)histories->pdata[place])
            peak = MAX(peak, milestone->measures[measure]);
    return peak;
}

static void append_points(const Site *site, GString *out, const GArray *history, int measure,
                          int64_t peak)
{
    int32_t turns = MAX(site->folder->latest.turn - site->first_turn, 1);
    EACH (const Milestone, milestone, history) {
        int64_t height = scale_nearest(MAX(milestone->measures[measure], 0), CHART_HEIGHT, peak);
        layout_number(out, scale_nearest(milestone->turn - site->first_turn, CHART_WIDTH, turns),
                      0);
        layout_number(html_markup(out, ","), CHART_HEIGHT - height, 0);
        html_markup(out, " ");
    }
}

static void append_chart(const Site *site, GString *out, const GArray *ranking,
                         const GPtrArray *histories, int measure)
{
    int64_t peak = peak_of(histories, measure);
    html_markup(out, "<figure class=\"curve\">");
    html_element(out, "figcaption", site->folder->game->measures[measure]->text[site->language]);
    layout_number(html_markup(out, "<small>"), peak, 0);
    html_markup(out, "</small><svg viewBox=\"0 0 1000 400\" preserveAspectRatio=\"none\">\n");
    /* The best are drawn last, on top. */
    for (guint place = ranking->len; place-- > 0;) {
        site_append_colour(html_markup(out, "<polyline"), place);
        append_points(site, html_markup(out, " points=\""), histories->pdata[place], measure, peak);
        html_element(html_markup(out, "\">"), "title",
                     folder_player(site->folder, ITEMS(int32_t, ranking)[place])->name);
        html_markup(out, "</polyline>\n");
    }
    layout_number(html_markup(out, "</svg><small>"), site->first_turn, 0);
    layout_number(html_markup(out, "<span>"), site->folder->latest.turn, 0);
    html_markup(out, "</span></small></figure>\n");
}

void site_append_curves(const Site *site, const GArray *ranking, GString *out)
{
    const Folder *folder = site->folder;
    g_autoptr(GPtrArray) histories = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    EACH (const int32_t, seat, ranking)
        g_ptr_array_add(histories, turn_log_milestones(folder->db, folder->latest.turn, *seat));
    html_markup(out, "<div class=\"curves\">\n");
    for (int measure = 0; measure < MEASURE_MAX && folder->game->measures[measure]; measure++)
        append_chart(site, out, ranking, histories, measure);
    html_markup(out, "</div>\n");
}
