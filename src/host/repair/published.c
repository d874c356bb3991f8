#include "host/repair/published.h"

#include "base/array.h"
#include "host/folder/turn_log.h"
#include "host/orders/extract.h"
#include "stellaire/archive.h"

LoadedState *published_state(Folder *folder, Revision revision, const Snapshot *rows,
                             GError **error)
{
    LoadedState *loaded = loaded_state_restore(folder, revision, rows, error);
    if (loaded && !folder->public_letters)
        folder->game->archive->withhold_letters(loaded->state);
    return loaded;
}

Verdicts *published_verdicts(const Folder *folder, int32_t turn, int32_t seat)
{
    g_autoptr(Verdicts) all = turn_log_verdicts(folder, turn, seat);
    Verdicts *accepted = verdicts_new(all->language);
    EACH (const Verdict, verdict, all->items)
        if (!verdict->refusal)
            verdicts_accept(accepted, verdict->line, verdict->order, NULL);
    return accepted;
}

char *published_orders(const Folder *folder, int32_t turn, int32_t seat)
{
    g_autofree char *text = turn_log_orders(folder->db, turn, seat);
    if (!text)
        return NULL;
    g_autoptr(Block) typed = extract_stored(folder, text);
    g_autoptr(Verdicts) accepted = published_verdicts(folder, turn, seat);
    g_autoptr(Block) understood = block_bare("");
    /* Each order keeps its line number, which the turn's events hold. */
    EACH (const Verdict, verdict, accepted->items) {
        OrderLine line = {.number = verdict->line, .typed = verdict->order};
        const OrderLine *original = typed->lines->len == 0
                                        ? NULL
                                        : array_find(&ITEMS(OrderLine, typed->lines)->number,
                                                     typed->lines->len, sizeof line, line.number);
        if (original && original->body)
            line.body = folder->public_letters ? original->body : WITHHELD_LETTER;
        g_array_append_val(understood->lines, line);
    }
    return block_orders_text(understood);
}
