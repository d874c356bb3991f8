#include "host/orders/order_check.h"

#include <string.h>

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/host.h"
#include "host/folder/links.h"
#include "host/folder/substitutes.h"
#include "host/orders/letters.h"
#include "host/orders/unwrap.h"
#include "render/text_layout.h"

OrderCheck *order_check_open(const LoadedState *loaded, int32_t seat)
{
    const Folder *folder = loaded->folder;
    OrderCheck *check = g_new(OrderCheck, 1);
    *check = (OrderCheck){
        .folder = folder,
        .game = folder->game,
        .seat = seat,
        .view = folder->game->view(loaded->state, seat),
    };
    return check;
}

static void forget_block(OrderCheck *check)
{
    g_clear_pointer(&check->orders, check->game->free_orders);
    g_clear_pointer(&check->verdicts, verdicts_free);
    g_clear_pointer(&check->press, g_ptr_array_unref);
}

void order_check_free(OrderCheck *check)
{
    forget_block(check);
    check->game->free_view(check->view);
    g_free(check);
}

typedef struct {
    int64_t letters, press;
} LetterTotals;

/* False if the line is left to the game. */
static bool judge_for_host(OrderCheck *check, const OrderLine *line, LetterTotals *totals)
{
    Phrase refusal = *PHRASE(&CLUB_MASTER_BY_MAIL);
    Addressee addressee = letter_addressee(check->folder, line);
    if (addressee == NOT_A_LETTER ||
        (addressee == TO_A_PLAYER && letter_fits(line->body, &totals->letters, &refusal)))
        return false;
    if (addressee != TO_ALL || !press_fits(line->body, &totals->press, &refusal)) {
        verdicts_refuse(check->verdicts, line, &refusal);
        return true;
    }
    Language language = check->verdicts->language;
    g_autofree char *echo =
        g_strjoin(" ", keyword_text(KEYWORD_MESSAGE, language), CLUB_ALL.text[language], NULL);
    verdicts_accept(check->verdicts, line->number, echo, PHRASE(&CLUB_PRESS_ACCEPTED));
    g_ptr_array_add(check->press, (char *)line->body);
    return true;
}

void order_check_judge(OrderCheck *check, const Block *block)
{
    forget_block(check);
    check->verdicts = verdicts_new(folder_player(check->folder, check->seat)->language);
    g_autoptr(GArray) lines = ARRAY_FOR(OrderLine, block->lines->len);
    check->press = g_ptr_array_new();
    LetterTotals totals = {0};
    EACH (const OrderLine, line, block->lines)
        if (!judge_for_host(check, line, &totals))
            g_array_append_val(lines, *line);
    Block for_game = *block;
    for_game.lines = lines;
    check->orders = check->game->read_orders(check->view, &for_game, check->verdicts);
}

/* In place, whatever its case. Whether it was there. */
static bool mask_password(char *line, const char *password)
{
    char *found = password && *password ? strcasestr(line, password) : NULL;
    for (char *at = found; at; at = strcasestr(at + strlen(password), password))
        memset(at, '?', strlen(password));
    return found != NULL;
}

/* Such as a mistyped DOMAINE line, or a pasted link. Accepted orders are left alone: a password
 * may be any word. */
static bool mask_refused_lines(const OrderCheck *check, Block *block)
{
    LinkToken own_link = link_token(check->folder, (LinkHolder){check->seat, false});
    LinkToken lent_link = link_token(check->folder, (LinkHolder){check->seat, true});
    const char *secrets[] = {own_link.text, lent_link.text,
                             folder_player(check->folder, check->seat)->password,
                             substitute_of(check->folder, check->seat).password};
    bool changed = false;
    guint index = 0;
    EACH (const Verdict, verdict, check->verdicts->items) {
        while (index < block->lines->len &&
               ITEMS(OrderLine, block->lines)[index].number < verdict->line)
            index++;
        if (!verdict->refusal || index == block->lines->len)
            continue;
        OrderLine *line = &ITEMS(OrderLine, block->lines)[index];
        g_autofree char *typed = g_strdup(line->typed);
        bool masked = false;
        for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
            masked |= mask_password(typed, secrets[i]);
        if (masked) {
            block_retype(block, line, typed);
            changed = true;
        }
    }
    return changed;
}

void order_check_mend_and_judge(OrderCheck *check, Block *block)
{
    order_check_judge(check, block);
    if (verdicts_refused(check->verdicts) == 0)
        return;
    if (unwrap_orders(block, check->game, check->view, check->verdicts))
        order_check_judge(check, block);
    /* Again, since a reason may quote any word of its line. */
    if (mask_refused_lines(check, block))
        order_check_judge(check, block);
}

bool order_check_accepts_any(const OrderCheck *check)
{
    return verdicts_refused(check->verdicts) < check->verdicts->items->len;
}

void order_check_print(const OrderCheck *check, GString *out)
{
    const Verdicts *verdicts = check->verdicts;
    EACH (const Verdict, verdict, verdicts->items)
        verdict_print(out, verdicts->language, verdict);
    int64_t refused = (int64_t)verdicts_refused(verdicts);
    g_string_append_c(out, '\n');
    layout_wrap_phrase(out, "", "", verdicts->language,
                       PHRASE(&HOST_TALLY, verdicts->items->len - refused, refused));
    if (verdicts->quotas->len > 0)
        layout_wrap(out, "", "", verdicts->quotas->str);
}
