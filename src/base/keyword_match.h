/* Words that a catalog gives in each language, as people type them. */
#pragma once

#include "base/catalog.h"

/* A new text: folded, with "_" between words, as "MOT DE PASSE" and "MOT_DE_PASSE" are the same. */
char *spelling_of(const char *text);
/* Whether a typed word is the keyword in any language. */
bool word_is(const char *typed, const Message *keyword);
