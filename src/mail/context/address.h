/* Mail addresses. Only valid ones (email_is_valid) reach a header, an envelope or a command. */
#pragma once

#include <stdbool.h>

#include "host/players/players.h"

/* A new text, with an international domain as mail carries it: "a@xn--caf-dma.fr" for "a@café.fr".
 */
char *address_in_ascii(const char *address);
/* Whatever the case and the form of the domain; false if either is NULL. */
bool address_equal(const char *first, const char *second);
/* The address in a word as clients dress it ("<a@b>", "a@b<mailto:a@b>"), or NULL. */
char *address_from_word(const char *word);
