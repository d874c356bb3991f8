#include "mail/parse/flowed.h"

#include <string.h>

void flowed_append_text(GString *out, const char *text, bool delete_space)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool continued = false;
    for (char **line = lines; *line; line++) {
        size_t depth = strspn(*line, ">");
        const char *content = *line + depth;
        if (*content == ' ')
            content++;
        if (!continued)
            g_string_append_len(out, *line, (gssize)depth);
        g_string_append(out, content);

        continued = g_str_has_suffix(content, " ") && strcmp(content, "-- ") != 0 && line[1] &&
                    strspn(line[1], ">") == depth;
        if (continued && delete_space)
            g_string_truncate(out, out->len - 1);
        if (!continued && line[1])
            g_string_append_c(out, '\n');
    }
}
