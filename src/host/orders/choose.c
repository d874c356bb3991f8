#include "host/orders/choose.h"

#include "base/array.h"
#include "host/orders/extract.h"
#include "host/orders/letters.h"

Sending sending_of(const Folder *folder, Block *block, Source source, int64_t sent_at)
{
    Sending sending = {.block = block,
                       .source = source,
                       .sent_at = sent_at,
                       .sent_in = folder->latest.turn + 1,
                       .valid = !block_is_blank(block),
                       .only_press = block_is_only_press(folder, block)};
    block->adds = !sending_withdraws(&sending) && (block->adds || sending.only_press);
    return sending;
}

bool sending_withdraws(const Sending *sending)
{
    return sending->block->withdraws && sending->block->lines->len == 0;
}

static void sending_clear(void *sending)
{
    block_free(((Sending *)sending)->block);
}

GArray *sendings_new(void)
{
    GArray *sendings = ARRAY_OF(Sending);
    g_array_set_clear_func(sendings, sending_clear);
    return sendings;
}

static int compare_times(const void *one, const void *other)
{
    return COMPARE(((const Sending *)one)->sent_at, ((const Sending *)other)->sent_at);
}

void choose_sendings(GArray *sendings)
{
    g_array_sort(sendings, compare_times);
    bool replaced = false, has_later = false, has_spoken = false, has_valid = false;
    EACH (const Sending, sending, sendings)
        has_valid |= sending->valid;
    for (guint i = sendings->len; i-- > 0;) {
        Sending *sending = &ITEMS(Sending, sendings)[i];
        /* An empty block counts only as the last word, which says whether to wait. Refused orders
         * count only for want of others, so that the report shows why. */
        if (block_is_blank(sending->block))
            sending->counts = !has_spoken;
        else if (sending->valid || sending->block->adds)
            sending->counts = !replaced;
        else
            sending->counts = !has_later && !has_valid;
        replaced |= sending->valid && !sending->block->adds;
        has_spoken |= sending->counts && !sending->only_press;
        has_later |= sending->counts && !block_is_blank(sending->block);
    }
}

const Sending *sendings_last(const GArray *sendings)
{
    const Sending *last = NULL;
    EACH (const Sending, sending, sendings)
        if (sending->counts)
            last = sending;
    return last;
}

/* A letter with no end would swallow the orders that are joined after it. */
static char *text_to_go_on_from(const Block *block)
{
    g_autoptr(GArray) lines = ARRAY_OF(OrderLine);
    EACH (const OrderLine, line, block->lines)
        if (!line->unclosed)
            g_array_append_val(lines, *line);
    return block_orders_text(&(Block){.lines = lines});
}

Block *sendings_join(const Folder *folder, const GArray *sendings)
{
    const Sending *last = sendings_last(sendings);
    g_autoptr(GString) joined = g_string_new(NULL);
    EACH (const Sending, sending, sendings) {
        if (!sending->counts)
            continue;
        g_autofree char *text = sending == last ? block_orders_text(sending->block)
                                                : text_to_go_on_from(sending->block);
        g_string_append(joined, text);
    }
    if (!last || sending_withdraws(last))
        return NULL;
    Block *block = extract_stored(folder, joined->str);
    block->waits = last->block->waits;
    return block;
}

bool sendings_are_ready(const GArray *sendings, int32_t turn)
{
    bool ready = false;
    EACH (const Sending, sending, sendings)
        if (sending->counts && !sending->only_press)
            ready = sending->sent_in == turn && !sending->block->waits &&
                    !sending_withdraws(sending) &&
                    (sending->valid || block_is_blank(sending->block));
    return ready;
}
