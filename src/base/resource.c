#include "base/resource.h"

#include <string.h>

const char *resource_text(const char *path)
{
    const Resource *resource = resources;
    while (resource->path && strcmp(resource->path, path) != 0)
        resource++;
    return resource->text;
}
