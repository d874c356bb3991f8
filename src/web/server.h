/* HTTP, on GNU libmicrohttpd. */
#pragma once

#include "web/website.h"

/* Answers on a listening socket, which it takes, until SIGINT or SIGTERM. */
bool server_run(Website *website, int socket, GError **error);
