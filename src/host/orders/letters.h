/* What the host, rather than the game, decides about a MESSAGE: how long it may be, and whether it
 * is for everybody or for the game master. */
#pragma once

#include "host/folder/folder.h"

/* In characters, wherever a letter goes. Each letter counts for a little more than its text. Press
 * goes into every report, so it has a lower total of its own. */
enum {
    LETTER_MAX = 20000,
    LETTERS_MAX_TOTAL = 50000,
    PRESS_MAX_TOTAL = 4000,
    LETTER_OVERHEAD = 100
};

typedef enum { NOT_A_LETTER, TO_A_PLAYER, TO_ALL, TO_MASTER } Addressee;

Addressee letter_addressee(const Folder *folder, const OrderLine *line);
/* Whether the block has press, and nothing else. */
bool block_is_only_press(const Folder *folder, const Block *block);

/* These add a text to its writer's `total`, or else give the reason to refuse it. */
bool letter_fits(const char *text, int64_t *total, Phrase *refusal);
bool press_fits(const char *text, int64_t *total, Phrase *refusal);
