#include "mail/mime.h"

/* Each mail is parsed in a new process, which inherits whatever is set up here. */
static void *start(void *unused)
{
    g_mime_init();
    g_object_unref(g_mime_message_new(FALSE));
    g_object_unref(g_mime_text_part_new());
    g_object_unref(g_mime_parser_new());
    return unused;
}

void mime_start(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start, NULL);
}
