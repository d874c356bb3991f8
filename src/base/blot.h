/* Hides mail addresses in what is published. */
#pragma once

#include <jansson.h>

/* Overwrites each address in place with as many "x", so that the layout stays as it was. */
void blot_addresses(char *text);
/* The same for every text in a tree. */
void blot_tree(json_t *tree);
