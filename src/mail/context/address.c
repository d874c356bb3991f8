#include "mail/context/address.h"

#include <glib.h>
#include <string.h>

char *address_in_ascii(const char *address)
{
    const char *at = strrchr(address, '@');
    g_autofree char *domain = at && !g_str_is_ascii(at) ? g_hostname_to_ascii(at + 1) : NULL;
    return domain ? g_strdup_printf("%.*s@%s", (int)(at - address), address, domain)
                  : g_strdup(address);
}

bool address_equal(const char *first, const char *second)
{
    if (!first || !second)
        return false;
    g_autofree char *one = address_in_ascii(first);
    g_autofree char *other = address_in_ascii(second);
    return g_ascii_strcasecmp(one, other) == 0;
}

char *address_from_word(const char *word)
{
    word += strspn(word, "<[");
    if (g_str_has_prefix(word, "mailto:"))
        word += strlen("mailto:");
    g_autofree char *typed = g_strndup(word, strcspn(word, "<>[]"));
    g_autofree char *address = address_in_ascii(typed);
    return g_str_is_ascii(address) && email_is_valid(address) ? g_steal_pointer(&address) : NULL;
}
