#include "mail/parse/arrival.h"

static bool has_orders(const Block *block)
{
    return block && block->lines->len > 0;
}

/* The first block with orders wins; failing any, the first untouched template. */
static void consider(Arrival *arrival, const char *text)
{
    if (has_orders(arrival->block))
        return;
    g_autoptr(GPtrArray) blocks = blocks_find(text);
    size_t count = 0;
    g_autofree void **found = g_ptr_array_steal(blocks, &count);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Block) block = found[i];
        if (has_orders(arrival->block)) {
            arrival->other_blocks |= has_orders(block);
        } else if (!arrival->block || has_orders(block)) {
            g_clear_pointer(&arrival->block, block_free);
            arrival->block = g_steal_pointer(&block);
        }
    }
}

Arrival *arrival_new(GBytes *raw, ParsedMail *parsed, int64_t arrived)
{
    Arrival *arrival = g_new0(Arrival, 1);
    arrival->raw = g_bytes_ref(raw);
    arrival->hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, raw);
    arrival->arrived = arrived;
    arrival->parsed = parsed;
    for (char **attachment = parsed->attachments; *attachment; attachment++)
        consider(arrival, *attachment);
    consider(arrival, parsed->body);
    return arrival;
}

void arrival_free(Arrival *arrival)
{
    g_bytes_unref(arrival->raw);
    g_free(arrival->hash);
    parsed_mail_free(arrival->parsed);
    g_clear_pointer(&arrival->block, block_free);
    g_free(arrival);
}
