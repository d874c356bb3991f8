#include "cli/order_file.h"

#include "base/array.h"
#include "catalogs/host.h"
#include "host/orders/order_files.h"
#include "render/text_layout.h"

/* Says whose the block is, and whether it would be read. */
static bool introduce(const Folder *folder, const GArray *found, const FoundBlock *item,
                      GString *out)
{
    const Block *block = item->block;
    Language language = reader_language(folder, item->owner.seat);
    Phrase heading = order_owner_reason(folder, item->owner);
    layout_paragraph(out, language, &heading);
    if (item->owner.status != OWNER_GOOD)
        return false;
    if (block->lines->len > 0 && order_file_block_is_second(found, item)) {
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_ONE_BLOCK, block->first_line));
        return false;
    }
    if (item->owner.turn > folder->latest.turn + 1)
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_LATER_TURN, item->owner.turn));
    if (block->id && !block->closed)
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_UNCLOSED));
    return true;
}

bool judge_order_file(Call *call, Folder *folder, OrderCheckPrinter print, GError **error)
{
    g_autoptr(GArray) found = order_file_read(folder, call->operands[1], error);
    if (!found)
        return false;
    const FoundBlock *best = found_blocks_best(found);
    bool alone = found->len == 1 && best->owner.seat != NO_SEAT;
    g_autoptr(LoadedState) loaded = loaded_state_load_part(
        folder, folder->latest, WITHOUT_CHRONICLE, alone ? best->owner.seat : EVERY_SEAT, error);
    if (!loaded)
        return false;
    bool accepted = true;
    EACH (const FoundBlock, item, found) {
        if (item->block->quoted && found_block_is_live(best))
            continue;
        if (!introduce(folder, found, item, call->out)) {
            accepted = false;
            continue;
        }
        g_autoptr(OrderCheck) check = order_check_open(loaded, item->owner.seat);
        order_check_mend_and_judge(check, item->block);
        print(check, call->out);
        accepted &= verdicts_refused(check->verdicts) == 0;
    }
    return accepted;
}
