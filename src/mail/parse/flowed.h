/* format=flowed (RFC 3676), which GMime leaves as it is. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends the text with its soft line breaks undone. `delete_space` is the DelSp parameter. */
void flowed_append_text(GString *out, const char *text, bool delete_space);
