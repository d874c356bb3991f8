#include "mail/context/settings.h"

#include <arpa/inet.h>
#include <string.h>

#include "mail/context/address.h"

static bool is_loopback(const char *host)
{
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1)
        return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return g_ascii_strcasecmp(host, "localhost") == 0 || strcmp(host, "::1") == 0;
}

static const char *read_address(Node *node)
{
    const char *address = node_text(node, NULL);
    if (address && !email_is_valid(address))
        node_complain(node, "expected a bare address, such as game@example.org");
    return address;
}

static void read_url(Node *map, const char *scheme, ServerSettings *server)
{
    Node *node = node_need(map, "url");
    server->url = node_text(node, "");
    g_autoptr(GUri) uri = g_uri_parse(server->url, G_URI_FLAGS_NONE, NULL);
    g_autofree char *secure_scheme = g_strconcat(scheme, "s", NULL);
    bool secure = uri && strcmp(g_uri_get_scheme(uri), secure_scheme) == 0;
    const char *host = uri ? g_uri_get_host(uri) : NULL;

    if (strchr(server->url, '@'))
        node_complain(node, "a url holds no user or password: use user and password_file");
    else if (!host || !*host || g_uri_get_query(uri) ||
             !(secure || strcmp(g_uri_get_scheme(uri), scheme) == 0))
        node_complain(node, "expected a url such as %s://mail.example.org", secure_scheme);
    else
        server->tls = node_flag(node_get(map, "tls"), !is_loopback(host)) || secure;
}

static void read_login(Node *map, ServerSettings *server)
{
    static const char *const keys[] = {[SECRET_FILE] = "password_file",
                                       [SECRET_COMMAND] = "password_command",
                                       [SECRET_TOKEN_COMMAND] = "token_command"};
    if (node_get(map, "password"))
        node_complain(map, "keep the password out of this file: use password_file");
    for (SecretSource source = SECRET_FILE; source <= SECRET_TOKEN_COMMAND; source++) {
        Node *node = node_get(map, keys[source]);
        if (!node)
            continue;
        if (server->source != SECRET_NONE)
            node_complain(node, "cannot be used with %s", keys[server->source]);
        server->source = source;
        server->secret_origin = node_text(node, "");
    }
    server->user = node_text(node_get(map, "user"), NULL);
    if (server->user && server->source == SECRET_NONE)
        node_complain(map, "user needs a password_file, password_command or token_command");
}

static ServerSettings read_server(Node *root, const char *scheme, const char *address)
{
    ServerSettings server = {0};
    Node *map = node_get(root, scheme);
    if (!map)
        return server;
    read_url(map, scheme, &server);
    read_login(map, &server);
    server.ca_file = node_text(node_get(map, "ca_file"), NULL);
    if (!server.user)
        server.user = address;
    return server;
}

static const char *read_folder_name(Node *node)
{
    const char *name = node_text(node, "Processed");
    if (!g_regex_match_simple("^[\\pL\\pN[][\\pL\\pM\\pN &'[\\]._/-]*\\z", name, 0, 0))
        node_complain(node, "expected a folder's name in letters and digits");
    return name;
}

static const char *read_web_url(Node *map)
{
    Node *node = map ? node_need(map, "url") : NULL;
    const char *url = node_text(node, NULL);
    if (url && !(g_regex_match_simple("^https?://[^/:@?#\\s][^@?#\\s]*\\z", url, 0, 0) &&
                 g_str_is_ascii(url) && g_uri_is_valid(url, G_URI_FLAGS_NONE, NULL)))
        node_complain(node, "expected a url in ASCII, such as https://games.example.org");
    return url;
}

MailSettings mail_settings_read(Node *root, const char *folder)
{
    MailSettings settings = {.folder = folder};
    settings.address = read_address(node_get(root, "address"));
    settings.master = read_address(node_get(root, "master"));
    settings.imap = read_server(root, "imap", settings.address);
    settings.maildir = node_text(node_get(root, "maildir"), NULL);
    settings.processed = read_folder_name(node_get(root, "processed"));
    settings.smtp = read_server(root, "smtp", settings.address);
    settings.sendmail = node_text(node_get(root, "sendmail"), NULL);
    settings.web_url = read_web_url(node_get(root, "web"));

    if (settings.imap.url && settings.maildir)
        node_complain(root, "mail comes in by imap or by maildir, not both");
    if (settings.smtp.url && settings.sendmail)
        node_complain(root, "mail goes out by smtp or by sendmail, not both");
    if (settings.imap.url || settings.smtp.url || settings.sendmail)
        node_need(root, "address");
    if (address_equal(settings.master, settings.address))
        node_complain(root, "master must be your own address, not the game's");
    return settings;
}

char *mail_settings_path(const MailSettings *settings, const char *path)
{
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 1, NULL);
    g_autofree char *folder = g_canonicalize_filename(settings->folder, NULL);
    return g_canonicalize_filename(path, folder);
}

const char *mail_settings_sender(const MailSettings *settings)
{
    return settings->address ? settings->address : "stellaire@localhost";
}
