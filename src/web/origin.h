/* Keeps other sites out. `url` is the game's `web.url`, or NULL. */
#pragma once

#include "web/http.h"

/* Whether the request was meant for us. Another site can point a name of its own at our address,
 * and its scripts could then read our pages; it cannot do so with a bare address or localhost. */
bool host_is_ours(const HttpRequest *request, const char *url);
/* Whether it comes from one of our pages, or from no page at all: a browser names the origin of
 * every POST, and of every request whose reply another site could read. */
bool origin_is_ours(const HttpRequest *request, const char *url);
