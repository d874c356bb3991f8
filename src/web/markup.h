/* What the server's own pages share. A player's pages link to one another by their query alone,
 * so that none holds his link, and he can save one to show it to an ally. */
#pragma once

#include "base/catalog.h"

#define SERVED_STYLESHEET "data/pages/served.css"
#define LATEST_PAGE "?"

/* A new page, up to its heading. */
GString *markup_open_page(Language language, const char *title);
GString *markup_close_page(GString *page);

/* <tag>phrase</tag> */
void markup_phrase(GString *out, Language language, const char *tag, const Phrase *phrase);
void markup_link(GString *out, Language language, const char *target, const Phrase *label);
/* A link to the player's latest page. */
void markup_way_back(GString *out, Language language);
