#include "host/orders/submit.h"

#include <string.h>

#include "base/array.h"
#include "host/orders/extract.h"
#include "host/orders/stored_orders.h"

static bool is_too_long(const Block *block)
{
    g_autofree char *text = block_orders_text(block);
    return block->lines->len > BLOCK_MAX_LINES || strlen(text) > BLOCK_MAX_BYTES;
}

/* The orders that the check has accepted, as it understood them. */
static GStrv accepted_orders(const OrderCheck *check)
{
    g_autoptr(GStrvBuilder) orders = g_strv_builder_new();
    EACH (const Verdict, verdict, check->verdicts->items)
        if (!verdict->refusal)
            g_strv_builder_add(orders, verdict->order);
    return g_strv_builder_end(orders);
}

static GStrv orders_held(OrderCheck *check, const GArray *sendings)
{
    g_autoptr(Block) held = sendings_join(check->folder, sendings);
    if (!held)
        return g_new0(char *, 1);
    order_check_judge(check, held);
    return accepted_orders(check);
}

static GStrv orders_no_longer_accepted(const OrderCheck *check, GStrv before)
{
    g_auto(GStrv) after = accepted_orders(check);
    g_autoptr(GHashTable) standing = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **order = after; *order; order++)
        g_hash_table_add(standing, *order);
    g_autoptr(GStrvBuilder) gone = g_strv_builder_new();
    for (char **order = before; *order; order++)
        if (!g_hash_table_contains(standing, *order))
            g_strv_builder_add(gone, *order);
    return g_strv_builder_end(gone);
}

static Block *copy_of(const Folder *folder, const Block *block)
{
    g_autofree char *text = block_orders_text(block);
    Block *copy = extract_stored(folder, text);
    copy->turn = block->turn;
    copy->adds = block->adds;
    copy->waits = block->waits;
    copy->withdraws = block->withdraws;
    copy->fingerprint =
        block->fingerprint ? g_string_chunk_insert(copy->texts, block->fingerprint) : NULL;
    return copy;
}

/* Mends and appends a sending, chooses, and gives its place. */
static Sending *offer(OrderCheck *check, GArray *sendings, Sending sending)
{
    order_check_mend_and_judge(check, sending.block);
    sending.valid = sending_withdraws(&sending) || order_check_accepts_any(check);
    g_array_append_val(sendings, sending);
    choose_sendings(sendings);
    Sending *placed = ITEMS(Sending, sendings);
    while (placed->block != sending.block)
        placed++;
    return placed;
}

static SubmitResult result_of(const Sending *sending, const Block *joined)
{
    guint count = sending->block->lines->len;
    if (!sending->counts)
        return sending->valid ? SUBMITTED_OVERTAKEN : SUBMITTED_USELESS;
    if (!joined)
        return SUBMITTED_WITHDRAWN;
    if (is_too_long(joined))
        return SUBMITTED_TOO_LONG;
    if (joined->lines->len > count)
        return count > 0 ? SUBMITTED_ADDED : SUBMITTED_UNCHANGED;
    return count == 0 ? SUBMITTED_EMPTY : sending->valid ? SUBMITTED_WHOLE : SUBMITTED_NONE_VALID;
}

Submission submit_orders(OrderCheck *check, const FoundBlock *found, Source source, int64_t sent_at)
{
    const Folder *folder = check->folder;
    Submission submission = {.result = SUBMITTED_TOO_LONG,
                             .owner = found->owner,
                             .unclosed = found->block->id && !found->block->closed};
    if (is_too_long(found->block))
        return submission;
    g_autoptr(GArray) sendings = stored_orders_load(folder, check->seat, found->owner.turn);
    g_auto(GStrv) before = orders_held(check, sendings);
    Sending *sending =
        offer(check, sendings, sending_of(folder, copy_of(folder, found->block), source, sent_at));
    g_autoptr(Block) joined = sendings_join(folder, sendings);
    submission.result = result_of(sending, joined);
    if (!submission_is_stored(&submission))
        return submission;
    if (joined && joined->lines->len > sending->block->lines->len) {
        /* An added order may depend on those held, or exceed a quota with them. */
        order_check_judge(check, joined);
        sending->valid |= sending->block->adds && order_check_accepts_any(check);
    }
    submission.waits = sendings_last(sendings)->block->waits;
    submission.cancelled = orders_no_longer_accepted(check, before);
    stored_orders_save(folder, check->seat, found->owner.turn, sendings);
    return submission;
}

bool submission_is_stored(const Submission *submission)
{
    return submission->result < SUBMITTED_OVERTAKEN;
}

void submission_clear(Submission *submission)
{
    g_strfreev(submission->cancelled);
}
