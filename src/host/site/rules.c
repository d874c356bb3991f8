/* The players' manual as a page. */
#include <md4c-html.h>
#include <string.h>

#include "base/resource.h"
#include "catalogs/site.h"
#include "host/site/pages.h"
#include "render/html.h"

static void append_chunk(const MD_CHAR *chunk, MD_SIZE size, void *out)
{
    g_string_append_len(out, chunk, size);
}

void site_render_rules(const Folder *folder, Language language, GString *out)
{
    g_autofree char *path =
        g_strdup_printf("docs/%s/manual.%s.md", folder->game->name, language_codes[language]);
    const char *manual = resource_text(path);
    html_open_page(out, language, folder->game->title->text[language], site_stylesheets);
    site_append_link(html_markup(out, "<main id=manual><nav>"), SITE_INDEX_PAGE,
                     SITE_BACK.text[language]);
    html_markup(out, "</nav>\n");
    md_html(manual, (MD_SIZE)strlen(manual), append_chunk, out, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    html_close_page(html_markup(out, "</main>\n"), NULL);
}
