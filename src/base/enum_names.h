/* Enumerations are stored by name, so that a game master can read the tables. */
#pragma once

#include <glib.h>

/* The index of `text` among `names`; 0 if it is none of them. */
static inline int name_index(const char *const *names, int count, const char *text)
{
    for (int index = 1; index < count; index++)
        if (g_strcmp0(names[index], text) == 0)
            return index;
    return 0;
}
