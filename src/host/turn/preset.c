#include "host/turn/preset.h"

#include <string.h>

#include "base/error.h"
#include "base/resource.h"

YamlReader *preset_load(const Game *game, const char *name, GError **error)
{
    g_autofree char *folder = g_strdup_printf("data/%s/presets/", game->name);
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Resource *file = resources; file->path; file++) {
        if (!g_str_has_prefix(file->path, folder))
            continue;
        const char *file_name = file->path + strlen(folder);
        g_autofree char *preset = g_strndup(file_name, strcspn(file_name, "."));
        if (g_ascii_strcasecmp(preset, name) == 0)
            return yaml_reader_parse(file->path, file->text, error);
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", preset);
    }
    fail_as(error, FAILURE_USAGE, "%s has no preset named \"%s\": it has %s", game->name, name,
            known->len ? known->str : "none");
    return NULL;
}
