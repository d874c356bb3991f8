/* Whether the work done on a text stays in proportion to its size. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef void (*TextWork)(const char *text, void *data);

/* A text is `head`, then `piece` again and again, then `tail`. */
typedef struct {
    const char *head, *piece, *tail;
} Repetition;

/* False if eight times the text costs far more than eight times the processor time, or the memory
 * that is allocated. Memory is counted only under AddressSanitizer. */
bool work_is_in_proportion(Repetition repetition, TextWork work, void *data);
/* The same for a fuzzer, which can afford it on a few of its inputs only. It aborts if not. */
void fuzz_proportion(const char *piece, TextWork work, void *data);
