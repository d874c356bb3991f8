#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_bind(void *library, const char *name, void *function)
{
    /* ISO C cannot assign a pointer to a function from dlsym. */
    void *symbol = dlsym(library, name);
    memcpy(function, &symbol, sizeof symbol);
    return symbol != NULL;
}
