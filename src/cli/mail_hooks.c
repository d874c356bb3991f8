#include "cli/mail_hooks.h"

void hook_read_settings(Folder *folder G_GNUC_UNUSED)
{
}

void hook_status_text(Folder *folder G_GNUC_UNUSED, GString *out G_GNUC_UNUSED)
{
}

void hook_status_json(Folder *folder G_GNUC_UNUSED, json_t *status G_GNUC_UNUSED)
{
}
