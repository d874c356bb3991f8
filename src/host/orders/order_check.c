#include "host/orders/order_check.h"

#include <string.h>

#include "base/array.h"
#include "catalogs/host.h"
#include "render/text_layout.h"

OrderCheck *order_check_open(const LoadedState *loaded, int32_t seat)
{
    const Folder *folder = loaded->folder;
    OrderCheck *check = g_new(OrderCheck, 1);
    *check = (OrderCheck){
        .game = folder->game,
        .view = folder->game->view(loaded->state, seat),
        .verdicts = verdicts_new(folder_player(folder, seat)->language),
        .password = folder_player(folder, seat)->password,
    };
    return check;
}

/* In place, whatever its case. Whether it was there. */
static bool mask_password(char *line, const char *password)
{
    char *found = *password ? strcasestr(line, password) : NULL;
    for (char *at = found; at; at = strcasestr(at + strlen(password), password))
        memset(at, '?', strlen(password));
    return found != NULL;
}

/* Such as a mistyped DOMAINE line. Accepted orders are left alone: a password may be any word. */
static Block *mask_refused_lines(const OrderCheck *check, const Block *block)
{
    if (verdicts_refused(check->verdicts) == 0)
        return NULL;
    g_autofree char *text = block_orders_text(block);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int64_t count = g_strv_length(lines);
    bool masked = false;
    EACH (const Verdict, verdict, check->verdicts->items)
        if (verdict->refusal && verdict->line >= 1 && verdict->line <= count)
            masked |= mask_password(lines[verdict->line - 1], check->password);
    g_autofree char *joined = masked ? g_strjoinv("\n", lines) : NULL;
    return masked ? block_bare(joined) : NULL;
}

void order_check_judge(OrderCheck *check, const Block *block)
{
    const Game *game = check->game;
    check->orders = game->read_orders(check->view, block, check->verdicts);
    check->masked = mask_refused_lines(check, block);
    if (!check->masked)
        return;
    /* Again, since a reason may quote any word of its line. */
    Language language = check->verdicts->language;
    verdicts_free(check->verdicts);
    game->free_orders(check->orders);
    check->verdicts = verdicts_new(language);
    check->orders = game->read_orders(check->view, check->masked, check->verdicts);
}

void order_check_free(OrderCheck *check)
{
    g_clear_pointer(&check->orders, check->game->free_orders);
    g_clear_pointer(&check->masked, block_free);
    check->game->free_view(check->view);
    verdicts_free(check->verdicts);
    g_free(check);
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
