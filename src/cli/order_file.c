#include "cli/order_file.h"

#include "base/page.h"
#include "catalogs/host.h"
#include "host/tray.h"

/* A file while its blocks are judged. */
typedef struct {
    const Moment *moment;
    const char *path;
    const GPtrArray *blocks;
    HearingPrinter print;
    GString *out;
} Session;

static Claim claim_at(const Session *session, guint index)
{
    const Folder *folder = session->moment->folder;
    return claim_of(folder, session->blocks->pdata[index], order_file_seat(folder, session->path));
}

/* `run` holds the seats and turns that an earlier block has given orders for. */
static bool is_second_block(GHashTable *run, Claim claim, const Block *block)
{
    return block->lines->len > 0 &&
           !g_hash_table_add(run, g_strdup_printf("%d %d", claim.seat, claim.turn));
}

static bool judge_block(const Session *session, guint index, GHashTable *run)
{
    const Folder *folder = session->moment->folder;
    const Block *block = session->blocks->pdata[index];
    GString *out = session->out;
    Claim claim = claim_at(session, index);
    Language language = reader_language(folder, claim.seat);
    Phrase heading = claim_reason(folder, claim);
    page_wrap_phrase(out, "", "", language, &heading);
    if (claim.status != CLAIM_GOOD)
        return false;
    if (is_second_block(run, claim, block)) {
        page_wrap_phrase(out, "", "", language, PHRASE(&HOST_ONE_BLOCK, block->first_line));
        return false;
    }
    if (claim.turn > folder->latest.turn + 1)
        page_wrap_phrase(out, "", "", language, PHRASE(&HOST_LATER_TURN, claim.turn));
    if (block->id && !block->closed)
        page_wrap_phrase(out, "", "", language, PHRASE(&HOST_UNCLOSED));
    g_autoptr(Hearing) hearing = hearing_open(session->moment, claim.seat);
    hearing_judge(hearing, block);
    session->print(hearing, out);
    return verdicts_refused(hearing->verdicts) == 0;
}

static Moment *load_for(Folder *folder, const char *path, const GPtrArray *blocks, GError **error)
{
    Claim first = claim_of(folder, blocks->pdata[0], order_file_seat(folder, path));
    bool alone = blocks->len == 1 && first.seat != NO_SEAT;
    return moment_load_part(folder, folder->latest, WITHOUT_CHRONICLE,
                            alone ? first.seat : EVERY_SEAT, error);
}

bool judge_order_file(Call *call, Folder *folder, HearingPrinter print, GError **error)
{
    const char *path = call->operands[1];
    g_autoptr(GPtrArray) blocks = order_file_read(folder, path, error);
    g_autoptr(Moment) moment = blocks ? load_for(folder, path, blocks, error) : NULL;
    if (!moment)
        return false;
    Session session = {moment, path, blocks, print, call->out};
    g_autoptr(GHashTable) run = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool accepted = true;
    for (guint i = 0; i < blocks->len; i++) {
        if (i > 0)
            g_string_append_c(call->out, '\n');
        accepted &= judge_block(&session, i, run);
    }
    return accepted;
}
