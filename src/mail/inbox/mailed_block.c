#include "mail/inbox/mailed_block.h"

#include "base/array.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "host/orders/receipt.h"
#include "host/orders/received_blocks.h"
#include "mail/outbox/seats.h"
#include "mail/requests/request.h"
#include "render/text_layout.h"

enum { UNREAD_BLOCKS_NAMED = 5 };

/* Neither what is only quoted, nor a copy of the block that was read, nor another game's. */
static bool is_left_unread(const Reply *reply, const FoundBlock *other, const FoundBlock *read)
{
    if (other->block->lines->len == 0 ||
        g_str_equal(other->block->fingerprint, read->block->fingerprint))
        return false;
    return found_block_is_live(other) || (!other->block->returned && !reply->arrival->shared);
}

static void name_unread(GString *out, Language language, const FoundBlock *other)
{
    int32_t line = other->block->first_line;
    layout_paragraph(out, language,
                     other->file ? PHRASE(&MAIL_UNREAD_IN_FILE, line, other->file)
                                 : PHRASE(&MAIL_UNREAD_IN_BODY, line));
}

/* Its player may not be the one who is answered. */
static void tell_other_seat(const Reply *reply, const FoundBlock *other)
{
    Recipient player = seat_recipient(reply->context, other->owner.seat);
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, player.language, PHRASE(&MAIL_UNREAD_FOR_SEAT));
    seat_post(reply->context, other->owner.seat,
              (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_REFUSAL),
                           .body = body->str,
                           .charge = {.allowance = ALLOWANCE_RECEIPT}});
}

static void remark_on_the_rest(const Reply *reply, const GArray *found, const FoundBlock *read,
                               GString *out)
{
    Language language = reply->recipient.language;
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    int unread = 0;
    EACH (const FoundBlock, other, found) {
        if (!is_left_unread(reply, other, read))
            continue;
        if (unread++ < UNREAD_BLOCKS_NAMED)
            name_unread(out, language, other);
        int32_t seat = other->owner.seat;
        if (found_block_is_live(other) && seat != read->owner.seat &&
            g_hash_table_add(told, GINT_TO_POINTER(seat + 1)))
            tell_other_seat(reply, other);
    }
    if (unread > 0)
        layout_paragraph(out, language, PHRASE(&MAIL_ONE_BLOCK, unread));
    if (*reply->arrival->parsed->unreadable)
        layout_paragraph(out, language,
                         PHRASE(&MAIL_PART_UNREAD, reply->arrival->parsed->unreadable));
}

static void note_received(const Folder *folder, const GArray *found)
{
    EACH (const FoundBlock, item, found)
        if (found_block_is_live(item))
            received_blocks_add(folder, item->owner.seat, item->block,
                                (ReceivedBlock){SOURCE_MAIL, item->owner.turn});
}

static void take_orders(Reply *reply, const FoundBlock *block, const char *remarks)
{
    MailContext *context = reply->context;
    g_auto(Submission) submission = submit_orders(reply->check, block, SOURCE_MAIL,
                                                  arrival_sent_at(reply->arrival, context->now));
    bool stored = submission_is_stored(&submission);
    reply->outcome = stored ? OUTCOME_ORDERS : OUTCOME_REFUSED;
    reply->reason = stored ? NULL : receipt_headline(&submission);
    reply->none_valid = submission.result == SUBMITTED_NONE_VALID;
    receipt_print(&submission, reply->check, remarks, reply->answer);
    mail_context_say_deadline(context, reply->recipient.language, reply->answer);
}

/* It was meant for one of the turns that a restore has undone, and nothing says which. */
static bool is_for_undone_turn(const Reply *reply, const FoundBlock *block)
{
    return reply->arrival->too_late && block->block->turn == BLOCK_NO_TURN;
}

static void refuse_block(Reply *reply, const FoundBlock *block)
{
    Phrase reason = block->owner.status == OWNER_GOOD
                        ? *PHRASE(&MAIL_FOR_UNDONE_TURN)
                        : order_owner_reason(reply->context->folder, block->owner);
    reply->outcome = OUTCOME_REFUSED;
    reply_refuse(reply, &reason);
    reply_say(reply, PHRASE(&MAIL_NOTHING_CHANGED));
}

void mailed_block_take(Reply *reply, const GArray *found, const FoundBlock *block)
{
    g_autoptr(GString) remarks = g_string_new("");
    remark_on_the_rest(reply, found, block, remarks);
    note_received(reply->context->folder, found);
    g_autoptr(GPtrArray) requests = found_block_is_live(block)
                                        ? requests_take(block->block, reply->context->folder)
                                        : g_ptr_array_new();
    bool has_orders = !block_is_blank(block->block) || block->block->waits || requests->len == 0;
    reply->outcome = OUTCOME_REQUEST;
    if (has_orders && block->owner.status == OWNER_GOOD && !is_for_undone_turn(reply, block)) {
        take_orders(reply, block, remarks->str);
    } else {
        if (has_orders)
            refuse_block(reply, block);
        if (remarks->len > 0)
            g_string_append_printf(reply->answer, "%s%s", reply->answer->len ? "\n" : "",
                                   remarks->str);
    }
    if (reply->arrival->reread) /* its requests have been served, and its letters sent */
        return;
    for (guint i = 0; i < MIN(requests->len, REQUESTS_A_MAIL); i++)
        request_serve(requests->pdata[i], reply);
    if (requests->len > REQUESTS_A_MAIL)
        reply_refuse(reply, PHRASE(&REQUEST_TOO_MANY, REQUESTS_A_MAIL));
}
