#include "web/posted_orders.h"

#include "base/array.h"
#include "catalogs/host.h"
#include "catalogs/mail.h"
#include "catalogs/web.h"
#include "host/orders/extract.h"
#include "host/orders/letters.h"
#include "host/orders/receipt.h"
#include "host/turn/run_turn.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

void posted_orders_free(PostedOrders *posted)
{
    g_clear_pointer(&posted->check, order_check_free);
    g_clear_pointer(&posted->loaded, loaded_state_free);
    g_string_free(posted->forecast, TRUE);
    g_string_free(posted->receipt, TRUE);
    g_free(posted->error);
    g_free(posted);
}

static PostedOrders *posted_orders_new(void)
{
    PostedOrders *posted = g_new(PostedOrders, 1);
    *posted = (PostedOrders){
        .status = HTTP_OK, .forecast = g_string_new(NULL), .receipt = g_string_new(NULL)};
    return posted;
}

static FoundBlock *refuse(PostedOrders *posted, const Exchange *exchange, HttpStatus status,
                          const Phrase *reason)
{
    posted->status = status;
    posted->error = phrase_text(exchange->language, reason);
    return NULL;
}

/* A whole block may be pasted. The link stands for its password, which is not looked at: the page
 * must be no place to try passwords. False if one is another seat's. */
static bool disregard_passwords(const Exchange *exchange, const GArray *found)
{
    EACH (const FoundBlock, item, found) {
        Block *block = item->block;
        if (block->id && roster_find(exchange->folder->roster, block->id) != exchange->holder.seat)
            return false;
        block->id = NULL;
    }
    return true;
}

/* The block that is read, or NULL once `posted` says why none is. */
static FoundBlock *identify(PostedOrders *posted, const Exchange *exchange, GArray *found)
{
    const Folder *folder = exchange->folder;
    int32_t next = folder->latest.turn + 1;
    int32_t shown = next; /* the turn that the page was made for */
    if (!exchange_turn(exchange, &shown))
        return refuse(posted, exchange, HTTP_BAD_REQUEST, PHRASE(&HOST_BAD_TURN, next));
    if (shown != next && !folder->latest.over)
        return refuse(posted, exchange, HTTP_CONFLICT,
                      PHRASE(shown < next ? &WEB_PLAYED : &WEB_UNDONE, shown, next));
    if (!disregard_passwords(exchange, found))
        return refuse(posted, exchange, HTTP_FORBIDDEN,
                      PHRASE(&WEB_OTHER_SEAT, folder_player(folder, exchange->holder.seat)->id));
    EACH (const FoundBlock, item, found)
        if (item->block->turn == BLOCK_NO_TURN && exchange_argument(exchange, "turn"))
            item->block->turn = shown;
    identify_blocks(folder, found,
                    (Sender){SOURCE_PAGE, exchange->holder.seat, exchange->holder.substitute});
    FoundBlock *best = found_blocks_best(found);
    EACH (const FoundBlock, other, found)
        if (other != best && other->block->lines->len > 0)
            return refuse(posted, exchange, HTTP_UNPROCESSABLE, PHRASE(&WEB_SEVERAL_BLOCKS));
    if (best->owner.status != OWNER_GOOD) {
        Phrase reason = order_owner_reason(folder, best->owner);
        return refuse(posted, exchange, HTTP_CONFLICT, &reason);
    }
    if (best->block->lines->len > BLOCK_MAX_LINES)
        return refuse(posted, exchange, HTTP_TOO_LARGE,
                      PHRASE(&WEB_TOO_LONG, BLOCK_MAX_LINES, BLOCK_MAX_BYTES >> 20));
    posted->turn = best->owner.turn;
    return best;
}

static bool open_check(PostedOrders *posted, const Exchange *exchange, GError **error)
{
    Folder *folder = exchange->folder;
    posted->loaded = loaded_state_load_part(folder, folder->latest, WITHOUT_CHRONICLE,
                                            exchange->holder.seat, error);
    if (posted->loaded)
        posted->check = order_check_open(posted->loaded, exchange->holder.seat);
    return posted->loaded != NULL;
}

static bool is_for_next_turn(const PostedOrders *posted, const Exchange *exchange)
{
    return posted->turn == exchange->folder->latest.turn + 1;
}

static void forecast(PostedOrders *posted, const Exchange *exchange)
{
    const OrderCheck *check = posted->check;
    if (check->game->forecast && is_for_next_turn(posted, exchange))
        check->game->forecast(check->view, check->orders, false, posted->forecast);
}

PostedOrders *posted_orders_check(const Exchange *exchange, const char *text, GError **error)
{
    g_autoptr(PostedOrders) posted = posted_orders_new();
    g_autoptr(GArray) found = extract_blocks_or_bare(exchange->folder, (OrderText){.text = text});
    const FoundBlock *block = identify(posted, exchange, found);
    if (block && !open_check(posted, exchange, error))
        return NULL;
    if (block) {
        order_check_mend_and_judge(posted->check, block->block);
        forecast(posted, exchange);
    }
    return g_steal_pointer(&posted);
}

/* As for a mail, the player gets a copy of his substitute's. */
static void mail_receipt(const Exchange *exchange, const Submission *submission,
                         const char *receipt)
{
    g_autoptr(GString) body = g_string_new(receipt);
    layout_paragraph(body, exchange->language, PHRASE(&WEB_FROM_PAGE));
    bool none_valid = submission->result == SUBMITTED_NONE_VALID;
    QueuedMail mail = {.recipient = seat_recipient(exchange->mail, exchange->holder.seat),
                       .subject =
                           PHRASE(none_valid ? &MAIL_SUBJECT_NONE_VALID : &MAIL_SUBJECT_RECEIPT),
                       .body = body->str,
                       .charge = {.allowance = ALLOWANCE_RECEIPT}};
    if (exchange->holder.substitute)
        seat_post(exchange->mail, exchange->holder.seat, mail);
    else
        queue_add(exchange->mail, &mail);
}

/* A block that is blank, or only press, replaces nothing by itself. It then follows a withdrawal,
 * and is no absence: the player has said that he has nothing to order. */
static Submission submit(OrderCheck *check, const FoundBlock *found, bool withdraws, int64_t now)
{
    if (!withdraws ||
        !(block_is_blank(found->block) || block_is_only_press(check->folder, found->block)))
        return submit_orders(check, found, SOURCE_PAGE, now);
    g_autoptr(Block) nothing = block_bare("");
    nothing->withdraws = true;
    g_auto(Submission) withdrawal = submit_orders(
        check, &(FoundBlock){.block = nothing, .owner = found->owner}, SOURCE_PAGE, now);
    Submission submission = submit_orders(check, found, SOURCE_PAGE, now);
    g_strfreev(submission.cancelled);
    submission.cancelled = g_steal_pointer(&withdrawal.cancelled);
    return submission;
}

static bool store(PostedOrders *posted, const Exchange *exchange, const FoundBlock *block,
                  bool withdraws, GError **error)
{
    Db *db = exchange->folder->db;
    db_begin(db);
    g_auto(Submission) submission =
        submit(posted->check, block, withdraws, exchange->request->received_at);
    receipt_print(&submission, posted->check, NULL, posted->receipt);
    exchange_say_deadline(exchange, posted->receipt);
    if (!submission_is_stored(&submission))
        refuse(posted, exchange, HTTP_UNPROCESSABLE,
               PHRASE(receipt_headline(&submission), posted->turn,
                      folder_player(exchange->folder, exchange->holder.seat)->name, BLOCK_MAX_LINES,
                      BLOCK_MAX_BYTES >> 20));
    else if (!exchange->solo)
        mail_receipt(exchange, &submission, posted->receipt->str);
    return db_commit(db, error);
}

PostedOrders *posted_orders_send(const Exchange *exchange, const char *text, bool withdraws,
                                 GError **error)
{
    g_autoptr(PostedOrders) posted = posted_orders_new();
    g_autoptr(GArray) found = extract_blocks_or_bare(exchange->folder, (OrderText){.text = text});
    FoundBlock *block = identify(posted, exchange, found);
    if (!block)
        return g_steal_pointer(&posted);
    if (!open_check(posted, exchange, error) || !store(posted, exchange, block, withdraws, error))
        return NULL;
    if (posted->status != HTTP_OK)
        return g_steal_pointer(&posted);
    if (!exchange->solo || !is_for_next_turn(posted, exchange)) {
        forecast(posted, exchange);
        return g_steal_pointer(&posted);
    }
    g_autoptr(Summary) summary = run_next_turn(exchange->folder, TURN_FOR_REAL, error);
    return summary ? g_steal_pointer(&posted) : NULL;
}
