/* AddressSanitizer's options. A test program may define the function again, to add its own. */
#pragma once

/* LeakSanitizer, up to gcc 13 and clang 16, sometimes crashes on the thread-local data of a library
 * that was loaded on demand. */
#define SANITIZER_OPTIONS "intercept_tls_get_addr=0"

const char *__asan_default_options(void);
