#include "support/proportion.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Work that is quadratic grows 64 times. */
enum { SMALL_BYTES = 6000, GROWTH = 8, ALLOWED_GROWTH = 20 };
/* Time is noisy, so it has some slack and several tries. */
enum { SLACK_CLOCKS = CLOCKS_PER_SEC / 50, SLACK_BYTES = 1 << 20, TRIES = 4, FUZZ_ONE_IN = 32 };

int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *))
    __attribute__((weak));

typedef struct {
    clock_t time;
    size_t bytes;
} Cost;

static _Atomic size_t allocated;

static void count_allocation(const volatile void *block G_GNUC_UNUSED, size_t size)
{
    allocated += size;
}

static void ignore_release(const volatile void *block G_GNUC_UNUSED)
{
}

static Cost cost_of(Repetition repetition, size_t copies, TextWork work, void *data)
{
    g_autoptr(GString) text = g_string_new(repetition.head);
    for (size_t i = 0; i < copies; i++)
        g_string_append(text, repetition.piece);
    g_string_append(text, repetition.tail);
    Cost before = {clock(), allocated};
    work(text->str, data);
    return (Cost){clock() - before.time, allocated - before.bytes};
}

bool work_is_in_proportion(Repetition repetition, TextWork work, void *data)
{
    static bool counting;
    if (!counting && __sanitizer_install_malloc_and_free_hooks)
        counting = __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_release);
    size_t copies = 1 + SMALL_BYTES / (strlen(repetition.piece) + 1);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Cost small = cost_of(repetition, copies, work, data);
        Cost large = cost_of(repetition, copies * GROWTH, work, data);
        if (large.time <= small.time * ALLOWED_GROWTH + SLACK_CLOCKS &&
            large.bytes <= small.bytes * ALLOWED_GROWTH + SLACK_BYTES)
            return true;
    }
    return false;
}

void fuzz_proportion(const char *piece, TextWork work, void *data)
{
    if (g_str_hash(piece) % FUZZ_ONE_IN == 0 &&
        !work_is_in_proportion((Repetition){"", piece, "\nEND_MESSAGE\nEND\n"}, work, data))
        abort();
}
