/* The socket on which the server listens. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int socket;
    char *url; /* such as "http://127.0.0.1:8080"; the caller frees it */
} Listener;

/* `address` is HOST:PORT, where port 0 takes any that is free. */
bool listener_open(const char *address, Listener *listener, GError **error);
