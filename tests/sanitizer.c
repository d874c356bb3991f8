#include "support/sanitizer.h"

__attribute__((weak)) const char *__asan_default_options(void)
{
    return SANITIZER_OPTIONS;
}
