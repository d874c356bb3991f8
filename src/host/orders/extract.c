#include "host/orders/extract.h"

#include <string.h>

#include "base/array.h"

static void found_clear(void *found)
{
    g_clear_pointer(&((FoundBlock *)found)->block, block_free);
}

/* A greeting or a signature may start with "Domaine" too. */
static bool is_prose(const Folder *folder, const Block *block)
{
    bool has_password = *block->password && !strchr(block->password, ' ');
    return !block->closed && (!has_password || (block->lines->len == 0 &&
                                                roster_find(folder->roster, block->id) == NO_SEAT));
}

/* Prose is kept only where the text has no other block: it may then be a mistyped one. */
static void extract_text(GArray *found, const Folder *folder, const OrderText *text)
{
    size_t count = 0;
    g_autoptr(GPtrArray) blocks = blocks_find(text->text, folder->roster->names);
    g_autofree Block **taken = (Block **)g_ptr_array_steal(blocks, &count);
    bool all_prose = true;
    for (size_t i = 0; i < count; i++)
        all_prose &= is_prose(folder, taken[i]);
    for (size_t i = 0; i < count; i++) {
        FoundBlock item = {.block = taken[i], .file = text->file};
        item.block->returned |= text->returned;
        if (found->len < BLOCKS_MAX && (all_prose || !is_prose(folder, item.block)))
            g_array_append_val(found, item);
        else
            block_free(item.block);
    }
}

GArray *extract_blocks(const Folder *folder, const OrderText *texts, size_t count)
{
    GArray *found = ARRAY_OF(FoundBlock);
    g_array_set_clear_func(found, found_clear);
    EACH_IN (const OrderText, text, texts, count)
        extract_text(found, folder, text);
    return found;
}

GArray *extract_blocks_or_bare(const Folder *folder, OrderText text)
{
    GArray *found = extract_blocks(folder, &text, 1);
    EACH (const FoundBlock, item, found)
        if (!item->block->quoted)
            return found;
    FoundBlock bare = {.block = extract_stored(folder, text.text), .file = text.file};
    return g_array_append_val(found, bare);
}

Block *extract_stored(const Folder *folder, const char *text)
{
    return block_bare_among(text, folder->roster->names);
}
