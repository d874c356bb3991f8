#include "quadrant/orders/declension.h"

#include <glib.h>
#include <string.h>

enum { MOST_FORMS = 10 };

typedef struct {
    const char *nominative;
    const char *others[MOST_FORMS + 1]; /* NULL-ended */
} Endings;

/* The first row that fits a name is its own. The last is for those that end in a consonant. */
static const Endings declensions[] = {
    {"ая", {"ую", "ой", "ей"}},
    {"яя", {"юю", "ей"}},
    {"ый", {"ого", "ому", "ым", "ом"}},
    {"ой", {"ого", "ому", "ым", "им", "ом", "оя", "ою", "оем", "ое"}},
    {"ий", {"его", "ого", "ему", "ому", "им", "ом", "ия", "ию", "ием", "ии"}},
    {"ые", {"ых", "ым", "ыми"}},
    {"а", {"у", "ы", "и", "е", "ой", "ей"}},
    {"я", {"ю", "и", "е", "ей"}},
    {"ь", {"я", "ю", "ем", "е", "и", "ью"}},
    {"й", {"я", "ю", "ем", "е"}},
    {"о", {"а", "у", "ом", "е"}},
    {"е", {"я", "ю", "ем", "и"}},
    {"ы", {"ов", "ев", "ам", "ами", "ах"}},
    {"и", {"ов", "ев", "ей", "ам", "ям", "ами", "ями", "ах", "ях"}},
    {"", {"а", "у", "ом", "ем", "е"}},
};

bool quad_is_declined(const char *typed, const char *name)
{
    const Endings *endings = declensions;
    while (!g_str_has_suffix(name, endings->nominative))
        endings++;
    size_t stem = strlen(name) - strlen(endings->nominative);
    return stem > 0 && strncmp(typed, name, stem) == 0 &&
           g_strv_contains(endings->others, typed + stem);
}
