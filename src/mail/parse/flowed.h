/* format=flowed (RFC 3676), which GMime leaves as it is. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends the text, with the soft line breaks undone that fall in a comment or in a word. The
 * others stay, since a stray space looks the same, and the game can tell where an order goes on:
 * see unwrap.h. `delete_space` is the DelSp parameter. */
void flowed_append_text(GString *out, const char *text, bool delete_space);
