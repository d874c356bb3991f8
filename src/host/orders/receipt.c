#include "host/orders/receipt.h"

#include "catalogs/receipt.h"
#include "render/text_layout.h"

const Message *receipt_headline(const Submission *submission)
{
    switch (submission->result) {
    case SUBMITTED_ADDED:
        return &RECEIPT_ADDED;
    case SUBMITTED_EMPTY:
        return &RECEIPT_PASSING;
    case SUBMITTED_UNCHANGED:
        return &RECEIPT_UNCHANGED;
    case SUBMITTED_WITHDRAWN:
        return &RECEIPT_WITHDRAWN;
    case SUBMITTED_NONE_VALID:
        return &RECEIPT_NONE_VALID;
    case SUBMITTED_OVERTAKEN:
        return &RECEIPT_OVERTAKEN;
    case SUBMITTED_USELESS:
        return &RECEIPT_EARLIER_STAND;
    case SUBMITTED_TOO_LONG:
        return &RECEIPT_TOO_LONG;
    case SUBMITTED_WHOLE:
        break;
    }
    return &RECEIPT_RECORDED;
}

/* The bars keep the lines from reading as orders when the receipt comes back. */
static void print_cancelled(const Submission *submission, Language language, GString *out)
{
    if (!submission->cancelled || !*submission->cancelled)
        return;
    layout_paragraph(out, language, PHRASE(&RECEIPT_CANCELLED, submission->owner.turn));
    for (char **order = submission->cancelled; *order; order++)
        layout_wrap(out, "  | ", "  |   ", *order);
}

void receipt_print(const Submission *submission, const OrderCheck *check, const char *remarks,
                   GString *out)
{
    const Player *player = folder_player(check->folder, check->seat);
    Language language = player->language;
    int32_t turn = submission->owner.turn;
    bool is_next = turn == check->folder->latest.turn + 1;
    print_cancelled(submission, language, out);
    layout_paragraph(out, language,
                     PHRASE(receipt_headline(submission), turn, player->name, BLOCK_MAX_LINES,
                            BLOCK_MAX_BYTES >> 20));
    if (submission->result == SUBMITTED_TOO_LONG || submission->result == SUBMITTED_WITHDRAWN)
        return;
    if (submission->waits)
        layout_paragraph(out, language, PHRASE(&RECEIPT_WAITING));
    if (!is_next)
        layout_paragraph(out, language, PHRASE(&RECEIPT_LATER_TURN));
    if (submission->unclosed)
        layout_paragraph(out, language, PHRASE(&RECEIPT_UNCLOSED));
    if (submission->owner.substitute)
        layout_paragraph(out, language, PHRASE(&RECEIPT_BY_SUBSTITUTE));
    if (remarks && *remarks)
        g_string_append(g_string_append_c(out, '\n'), remarks);
    order_check_print(check, g_string_append_c(out, '\n'));
    if (check->game->forecast && is_next && submission_is_stored(submission))
        check->game->forecast(check->view, check->orders, true, g_string_append_c(out, '\n'));
}
