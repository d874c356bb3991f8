#include "web/listener.h"

#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/error.h"

typedef struct addrinfo AddressList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AddressList, freeaddrinfo)

static AddressList *resolve(const char *address, GError **error)
{
    g_autofree char *url = g_strconcat("http://", address, NULL);
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    if (!uri || !*g_uri_get_host(uri) || g_uri_get_port(uri) < 0 || *g_uri_get_path(uri)) {
        fail_as(error, FAILURE_USAGE, "expected HOST:PORT, such as 127.0.0.1:8080, not \"%s\"",
                address);
        return NULL;
    }
    g_autofree char *port = g_strdup_printf("%d", g_uri_get_port(uri));
    AddressList *found = NULL;
    int problem =
        getaddrinfo(g_uri_get_host(uri), port, &(AddressList){.ai_socktype = SOCK_STREAM}, &found);
    if (problem != 0)
        fail(error, "cannot listen on %s: %s", address, gai_strerror(problem));
    return found;
}

static char *url_of(int descriptor)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST] = "", port[NI_MAXSERV] = "";
    getsockname(descriptor, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    return g_strdup_printf(bound.ss_family == AF_INET6 ? "http://[%s]:%s" : "http://%s:%s", host,
                           port);
}

bool listener_open(const char *address, Listener *listener, GError **error)
{
    g_autoptr(AddressList) found = resolve(address, error);
    if (!found)
        return false;
    int descriptor = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (descriptor < 0)
        return fail_errno(error, "listen on", address);
    /* So that a restart need not wait for the last connections to time out. */
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(descriptor, found->ai_addr, found->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0) {
        fail_errno(error, "listen on", address);
        close(descriptor);
        return false;
    }
    *listener = (Listener){descriptor, url_of(descriptor)};
    return true;
}
