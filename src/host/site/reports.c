/* Every report of a finished game. A player's page holds all his turns, each as a <template> of the
 * lines that site_line_printer gives. Much of a report repeats the one before, so "=12 5" stands
 * for five lines of that one, from its line 12 (counted from 0). Pages grow on disk turn by turn,
 * since those of a large game would not fit in memory together. */
#include <glib/gstdio.h>
#include <string.h>

#include "base/error.h"
#include "catalogs/site.h"
#include "host/repair/published.h"
#include "host/site/pages.h"
#include "host/turn/summary.h"
#include "render/html.h"

struct ReportPages {
    const Folder *folder;
    const char *site_path;
    Language language;
    GPtrArray *last_lines; /* GStrv, by seat: its latest report */
};

char *site_report_name(const Folder *folder, int32_t seat)
{
    return g_strdup_printf(SITE_REPORTS_FOLDER "/%s.html", folder_player(folder, seat)->id);
}

static bool extend_page(const ReportPages *pages, int32_t seat, const GString *text, GError **error)
{
    g_autofree char *name = site_report_name(pages->folder, seat);
    g_autofree char *path = g_build_filename(pages->site_path, name, NULL);
    FILE *file = fopen(path, "ae");
    if (!file)
        return fail_errno(error, "write", path);
    bool written = fwrite(text->str, 1, text->len, file) == text->len;
    return (fclose(file) == 0 && written) || fail_errno(error, "write", path);
}

static void append_navigation(const ReportPages *pages, int32_t own_seat, GString *out)
{
    const Folder *folder = pages->folder;
    Language language = pages->language;
    site_append_link(html_markup(out, "<nav>"), "../" SITE_INDEX_PAGE, SITE_BACK.text[language]);
    html_attribute(html_markup(out, "<a id=earlier"), "aria-label", SITE_EARLIER.text[language]);
    html_attribute(html_markup(out, " href=#>←</a><select id=turn autocomplete=off"), "aria-label",
                   SITE_TURN_CHOICE.text[language]);
    html_attribute(html_markup(out, "></select><a id=later"), "aria-label",
                   SITE_LATER.text[language]);
    html_markup(out, " href=#>→</a></nav>\n");
    html_element(out, "h1", folder_player(folder, own_seat)->name);
    html_element(html_markup(out, "\n<details id=others>"), "summary", SITE_OTHERS.text[language]);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        g_autofree char *page = g_strconcat(folder_player(folder, seat)->id, ".html", NULL);
        if (seat != own_seat)
            site_append_link(out, page, folder_player(folder, seat)->name);
    }
    html_markup(out, "</details>\n");
}

static bool start_page(const ReportPages *pages, int32_t seat, GError **error)
{
    const Folder *folder = pages->folder;
    Language language = pages->language;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *title =
        said(language, &SITE_REPORT_TITLE, folder_player(folder, seat)->name, folder->setup.name);
    html_open_page(out, language, title, site_stylesheets);
    g_string_append_printf(out, "<main data-seat=%d>", seat);
    append_navigation(pages, seat, out);
    html_element(out, "noscript", SITE_NEEDS_SCRIPT.text[language]);
    html_text(html_markup(out, "<div id=report></div>\n<p class=note>"),
              folder->game->archive->report_note->text[language]);
    html_text(html_markup(out, " "),
              (folder->public_letters ? SITE_ORDERS_SHOWN : SITE_LETTERS_WITHHELD).text[language]);
    html_markup(out, "</p></main>\n");
    return extend_page(pages, seat, out, error);
}

ReportPages *report_pages_start(const Folder *folder, const char *site_path, Language language,
                                GError **error)
{
    g_autofree char *directory = g_build_filename(site_path, SITE_REPORTS_FOLDER, NULL);
    if (g_mkdir_with_parents(directory, PUBLIC_DIRECTORY) != 0) {
        fail_errno(error, "make", directory);
        return NULL;
    }
    g_autoptr(ReportPages) pages = g_new(ReportPages, 1);
    *pages = (ReportPages){folder, site_path, language,
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        g_ptr_array_add(pages->last_lines, g_new0(char *, 1));
        if (!start_page(pages, seat, error))
            return NULL;
    }
    return g_steal_pointer(&pages);
}

void report_pages_free(ReportPages *pages)
{
    g_ptr_array_unref(pages->last_lines);
    g_free(pages);
}

static void append_shared(GString *out, char **lines, char **former)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = former; *line; line++)
        g_hash_table_insert(places, *line, line);
    while (*lines) {
        char **same = g_hash_table_lookup(places, *lines);
        size_t count = 0;
        while (same && lines[count] && g_strcmp0(lines[count], same[count]) == 0)
            count++;
        if (count > 0)
            g_string_append_printf(out, "=%td %zu", same - former, count);
        else
            html_text(out, *lines);
        lines += MAX(count, 1);
        if (*lines)
            g_string_append_c(out, '\n');
    }
}

/* The notices that the player got are left out: they may quote his files. */
static char **report_lines(const ReportPages *pages, const LoadedState *loaded, int32_t seat,
                           Source source)
{
    const Game *game = pages->folder->game;
    g_autoptr(Verdicts) verdicts = published_verdicts(pages->folder, loaded->revision.turn, seat);
    const ReportContext context = {.game_name = pages->folder->setup.name,
                                   .notices = (const char *const[]){NULL},
                                   .verdicts = verdicts,
                                   .by_regent = source == SOURCE_REGENT};
    g_autoptr(GString) text = g_string_new(NULL);
    GameView *view = game->view(loaded->state, seat);
    game->archive->report(view, &context, &site_line_printer, text);
    game->free_view(view);
    return g_strsplit(g_strchomp(text->str), "\n", -1);
}

bool report_pages_add_turn(ReportPages *pages, const LoadedState *loaded, GError **error)
{
    int32_t turn = loaded->revision.turn;
    g_autoptr(Summary) summary = summary_load(pages->folder, loaded->revision);
    g_autofree char *title = said(pages->language, &SITE_TURN, turn);
    g_autoptr(GString) out = g_string_new(NULL);
    for (int32_t seat = 0; seat < pages->folder->setup.seat_count; seat++) {
        g_auto(GStrv) former = pages->last_lines->pdata[seat];
        char **lines = report_lines(pages, loaded, seat, summary->seats[seat].source);
        pages->last_lines->pdata[seat] = lines;
        g_string_printf(out, "<template data-turn=%d", turn);
        html_attribute(out, "title", title);
        append_shared(g_string_append_c(out, '>'), lines, former);
        if (!extend_page(pages, seat, html_markup(out, "</template>\n"), error))
            return false;
    }
    return true;
}

bool report_pages_finish(ReportPages *pages, GError **error)
{
    static const char *const scripts[] = {"data/pages/dom.js", "data/pages/tables.js",
                                          "data/pages/site/address.js", "data/pages/site/report.js",
                                          NULL};
    g_autoptr(GString) out = g_string_new(NULL);
    html_close_page(out, scripts);
    for (int32_t seat = 0; seat < pages->folder->setup.seat_count; seat++)
        if (!extend_page(pages, seat, out, error))
            return false;
    return true;
}
