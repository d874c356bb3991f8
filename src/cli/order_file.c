#include "cli/order_file.h"

#include "catalogs/host.h"
#include "host/orders/pending_orders.h"
#include "render/text_layout.h"

/* A file while its blocks are judged. */
typedef struct {
    const LoadedState *loaded;
    const char *path;
    const GPtrArray *blocks;
    OrderCheckPrinter print;
    GString *out;
} Session;

static OrderOwner claim_at(const Session *session, guint index)
{
    const Folder *folder = session->loaded->folder;
    return order_owner_of(folder, session->blocks->pdata[index],
                          order_file_seat(folder, session->path));
}

/* `run` holds the seats and turns that an earlier block has given orders for. */
static bool is_second_block(GHashTable *run, OrderOwner owner, const Block *block)
{
    return block->lines->len > 0 &&
           !g_hash_table_add(run, g_strdup_printf("%d %d", owner.seat, owner.turn));
}

static bool judge_block(const Session *session, guint index, GHashTable *run)
{
    const Folder *folder = session->loaded->folder;
    const Block *block = session->blocks->pdata[index];
    GString *out = session->out;
    OrderOwner owner = claim_at(session, index);
    Language language = reader_language(folder, owner.seat);
    Phrase heading = order_owner_reason(folder, owner);
    layout_wrap_phrase(out, "", "", language, &heading);
    if (owner.status != OWNER_GOOD)
        return false;
    if (is_second_block(run, owner, block)) {
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_ONE_BLOCK, block->first_line));
        return false;
    }
    if (owner.turn > folder->latest.turn + 1)
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_LATER_TURN, owner.turn));
    if (block->id && !block->closed)
        layout_wrap_phrase(out, "", "", language, PHRASE(&HOST_UNCLOSED));
    g_autoptr(OrderCheck) check = order_check_open(session->loaded, owner.seat);
    order_check_judge(check, block);
    session->print(check, out);
    return verdicts_refused(check->verdicts) == 0;
}

static LoadedState *load_for(Folder *folder, const char *path, const GPtrArray *blocks,
                             GError **error)
{
    OrderOwner first = order_owner_of(folder, blocks->pdata[0], order_file_seat(folder, path));
    bool alone = blocks->len == 1 && first.seat != NO_SEAT;
    return loaded_state_load_part(folder, folder->latest, WITHOUT_CHRONICLE,
                                  alone ? first.seat : EVERY_SEAT, error);
}

bool judge_order_file(Call *call, Folder *folder, OrderCheckPrinter print, GError **error)
{
    const char *path = call->operands[1];
    g_autoptr(GPtrArray) blocks = order_file_read(folder, path, error);
    g_autoptr(LoadedState) loaded = blocks ? load_for(folder, path, blocks, error) : NULL;
    if (!loaded)
        return false;
    Session session = {loaded, path, blocks, print, call->out};
    g_autoptr(GHashTable) run = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool accepted = true;
    for (guint i = 0; i < blocks->len; i++) {
        if (i > 0)
            g_string_append_c(call->out, '\n');
        accepted &= judge_block(&session, i, run);
    }
    return accepted;
}
