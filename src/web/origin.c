#include "web/origin.h"

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

/* NULL unless it has a host, and no user. */
static GUri *parse(const char *url)
{
    g_autoptr(GUri) uri = url ? g_uri_parse(url, G_URI_FLAGS_NONE, NULL) : NULL;
    return uri && g_uri_get_host(uri) && !g_uri_get_userinfo(uri) ? g_steal_pointer(&uri) : NULL;
}

static GUri *parse_host(const HttpRequest *request)
{
    g_autofree char *url = request->host ? g_strconcat("http://", request->host, NULL) : NULL;
    return parse(url);
}

static bool is_direct(GUri *uri)
{
    const char *host = g_uri_get_host(uri);
    return g_hostname_is_ip_address(host) || g_ascii_strcasecmp(host, "localhost") == 0;
}

static bool have_one_host(GUri *one, GUri *other)
{
    return one && other && g_ascii_strcasecmp(g_uri_get_host(one), g_uri_get_host(other)) == 0;
}

static int port_of(GUri *uri)
{
    if (g_uri_get_port(uri) >= 0)
        return g_uri_get_port(uri);
    return g_str_equal(g_uri_get_scheme(uri), "https") ? HTTPS_PORT : HTTP_PORT;
}

static bool have_one_origin(GUri *one, GUri *other)
{
    return have_one_host(one, other) && port_of(one) == port_of(other) &&
           g_str_equal(g_uri_get_scheme(one), g_uri_get_scheme(other));
}

bool host_is_ours(const HttpRequest *request, const char *url)
{
    g_autoptr(GUri) host = parse_host(request);
    g_autoptr(GUri) public = parse(url);
    return host && (is_direct(host) || have_one_host(host, public));
}

bool origin_is_ours(const HttpRequest *request, const char *url)
{
    g_autoptr(GUri) origin = parse(request->origin);
    g_autoptr(GUri) host = parse_host(request);
    g_autoptr(GUri) public = parse(url);
    return !request->origin || have_one_origin(origin, public) ||
           (have_one_origin(origin, host) && is_direct(host));
}
