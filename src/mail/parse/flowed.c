#include "mail/parse/flowed.h"

#include <string.h>

/* No client breaks a line that would have been shorter. */
enum { WRAP_MIN_BYTES = 60 };

static const char *content_of(const char *line)
{
    line += strspn(line, ">");
    return line + (*line == ' ');
}

static bool is_soft_break(const char *line, const char *next)
{
    return next && g_str_has_suffix(line, " ") && strspn(line, ">") == strspn(next, ">") &&
           strlen(line) + strcspn(content_of(next), " ") >= WRAP_MIN_BYTES;
}

void flowed_append_text(GString *out, const char *text, bool delete_space)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool joined = false, in_comment = false;
    for (char **line = lines; *line; line++) {
        if (!joined)
            g_string_append_len(out, *line, (gssize)strspn(*line, ">"));
        g_string_append(out, content_of(*line));
        in_comment = (joined && in_comment) || strpbrk(*line, ";#");
        bool in_word = delete_space && !g_str_has_suffix(*line, "  ");
        joined = (in_comment || in_word) && is_soft_break(*line, line[1]);
        if (joined && delete_space)
            g_string_truncate(out, out->len - 1);
        if (!joined && line[1])
            g_string_append_c(out, '\n');
    }
}
