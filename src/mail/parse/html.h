/* HTML mail as the text that its writer saw. */
#pragma once

#include <glib.h>

/* Quoted lines start with ">". */
void html_append_text(GString *out, const char *html);
