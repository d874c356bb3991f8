/* What a page's scripts read, written so that no text in it can end its element. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "base/catalog.h"

/* A <script> of JSON with that id. It takes `value`. */
void page_data(GString *out, const char *id, json_t *value);
/* A whole catalog, for say() in data/pages/words.js, which knows {0} but no plural forms. */
void page_data_words(GString *out, Language language, const Message *const *messages);
