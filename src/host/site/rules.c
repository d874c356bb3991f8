/* The players' manual as a page. */
#include <md4c-html.h>

#include "catalogs/site.h"
#include "host/site/pages.h"
#include "host/turn/manual.h"
#include "render/html.h"

static void append_chunk(const MD_CHAR *chunk, MD_SIZE size, void *out)
{
    g_string_append_len(out, chunk, size);
}

bool site_render_rules(Folder *folder, Language language, GString *out, GError **error)
{
    g_autoptr(LoadedState) loaded =
        loaded_state_load_part(folder, folder->latest, WITHOUT_CHRONICLE, 0, error);
    if (!loaded)
        return false;
    g_autoptr(GString) manual = g_string_new(NULL);
    render_manual(loaded, language, manual);
    html_open_page(out, language, folder->game->title->text[language], site_stylesheets);
    site_append_link(html_markup(out, "<main id=manual><nav>"), SITE_INDEX_PAGE,
                     SITE_BACK.text[language]);
    html_markup(out, "</nav>\n");
    md_html(manual->str, (MD_SIZE)manual->len, append_chunk, out, MD_FLAG_TABLES | MD_FLAG_NOHTML,
            0);
    html_close_page(html_markup(out, "</main>\n"), NULL);
    return true;
}
