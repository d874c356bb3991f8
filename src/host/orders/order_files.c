#include "host/orders/order_files.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"
#include "host/orders/extract.h"

char *order_files_path(const Folder *folder)
{
    return folder_path(folder, "orders");
}

bool order_file_has_its_suffix(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_strcasecmp(extension, ".txt") == 0;
}

int32_t order_file_seat(const Folder *folder, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    g_autofree char *shown = text_line_of_bytes(name);
    g_autofree char *id = text_fold(shown);
    return roster_find(folder->roster, id);
}

struct timespec order_file_time(const struct stat *status)
{
    return status->st_mtime > status->st_ctime ? status->st_ctim : status->st_mtim;
}

static bool has_too_many_lines(const char *text)
{
    int lines = 0;
    for (const char *end = text; (end = strchr(end, '\n')); end++)
        lines++;
    return lines > BLOCK_MAX_LINES;
}

char *order_file_text(const Folder *folder, const char *path, GError **error)
{
    return text_load_as(path, folder_charset(folder), BLOCK_MAX_BYTES, error);
}

GArray *order_file_read(const Folder *folder, const char *path, GError **error)
{
    g_autofree char *text = order_file_text(folder, path, error);
    if (!text)
        return NULL;
    if (has_too_many_lines(text)) {
        fail(error, "%s has more than %d lines", path, BLOCK_MAX_LINES);
        return NULL;
    }
    g_autoptr(GArray) found = extract_blocks_or_bare(folder, (OrderText){.text = text});
    if (found->len >= BLOCKS_MAX) {
        fail(error, "%s has %d blocks or more", path, BLOCKS_MAX);
        return NULL;
    }
    identify_blocks(folder, found,
                    (Sender){.source = SOURCE_FILE, .seat = order_file_seat(folder, path)});
    return g_steal_pointer(&found);
}

bool order_file_block_is_second(const GArray *found, const FoundBlock *block)
{
    EACH (const FoundBlock, other, found) {
        if (other == block || other->owner.status != OWNER_GOOD ||
            other->owner.seat != block->owner.seat || other->owner.turn != block->owner.turn)
            continue;
        if (other < block ? !found_block_outranks(block, other)
                          : found_block_outranks(other, block))
            return true;
    }
    return false;
}
