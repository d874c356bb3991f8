/* Russian changes the end of a name with its role in the sentence: "вега", "вегу", "за вегой". */
#pragma once

#include <stdbool.h>

/* Whether `typed` is the word `name` in another case, by the regular endings. Both are folded. */
bool quad_is_declined(const char *typed, const char *name);
