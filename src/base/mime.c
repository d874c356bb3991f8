#include "base/mime.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/library.h"

#define SYMBOL(prefix, name) {#prefix #name, offsetof(Gmime, name)},

static const struct {
    const char *name;
    size_t offset;
} symbols[] = {GMIME_FUNCTIONS(SYMBOL)};

static bool load(Gmime *functions)
{
    void *library = dlopen("libgmime-3.0.so.0", RTLD_LAZY);
    for (size_t i = 0; library && i < G_N_ELEMENTS(symbols); i++)
        if (!library_bind(library, symbols[i].name, (char *)functions + symbols[i].offset))
            return false;
    return library != NULL;
}

static void *start(void *table)
{
    Gmime *functions = table;
    if (!load(functions)) {
        /* A transaction that was open is undone, and a mail server keeps its mail. */
        (void)fprintf(stderr, "stellaire: install the package libgmime-3.0-0: %s\n", dlerror());
        _Exit(FAILURE_TRY_LATER);
    }
    functions->init();
    /* Each mail is parsed in a new process, which inherits the classes that are set up here. */
    functions->object_unref(functions->message_new(FALSE));
    functions->object_unref(functions->text_part_new());
    functions->object_unref(functions->parser_new());
    return functions;
}

const Gmime *gmime(void)
{
    static Gmime functions;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, start, &functions);
}

void mime_unref(void *object)
{
    gmime()->object_unref(object);
}
