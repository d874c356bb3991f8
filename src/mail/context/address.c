#include "mail/context/address.h"

#include <glib.h>
#include <string.h>

bool address_equal(const char *first, const char *second)
{
    return first && second && g_ascii_strcasecmp(first, second) == 0;
}

char *address_from_word(const char *word)
{
    word += strspn(word, "<[");
    if (g_str_has_prefix(word, "mailto:"))
        word += strlen("mailto:");
    g_autofree char *address = g_strndup(word, strcspn(word, "<>[]"));
    return g_str_is_ascii(address) && email_is_valid(address) ? g_steal_pointer(&address) : NULL;
}
