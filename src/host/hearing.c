#include "host/hearing.h"

#include <string.h>

#include "base/array.h"
#include "base/page.h"
#include "catalogs/host.h"

Hearing *hearing_open(const Moment *moment, int32_t seat)
{
    const Folder *folder = moment->folder;
    Hearing *hearing = g_new(Hearing, 1);
    *hearing = (Hearing){
        .game = folder->game,
        .view = folder->game->view(moment->state, seat),
        .verdicts = verdicts_new(folder_player(folder, seat)->language),
        .password = folder_player(folder, seat)->password,
    };
    return hearing;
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
static Block *mask_refused_lines(const Hearing *hearing, const Block *block)
{
    if (verdicts_refused(hearing->verdicts) == 0)
        return NULL;
    g_autofree char *text = block_orders_text(block);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int64_t count = g_strv_length(lines);
    bool masked = false;
    EACH (const Verdict, verdict, hearing->verdicts->items)
        if (verdict->refusal && verdict->line >= 1 && verdict->line <= count)
            masked |= mask_password(lines[verdict->line - 1], hearing->password);
    g_autofree char *joined = masked ? g_strjoinv("\n", lines) : NULL;
    return masked ? block_bare(joined) : NULL;
}

void hearing_judge(Hearing *hearing, const Block *block)
{
    const Game *game = hearing->game;
    hearing->orders = game->read_orders(hearing->view, block, hearing->verdicts);
    hearing->masked = mask_refused_lines(hearing, block);
    if (!hearing->masked)
        return;
    /* Again, since a reason may quote any word of its line. */
    Language language = hearing->verdicts->language;
    verdicts_free(hearing->verdicts);
    game->free_orders(hearing->orders);
    hearing->verdicts = verdicts_new(language);
    hearing->orders = game->read_orders(hearing->view, hearing->masked, hearing->verdicts);
}

void hearing_free(Hearing *hearing)
{
    g_clear_pointer(&hearing->orders, hearing->game->free_orders);
    g_clear_pointer(&hearing->masked, block_free);
    hearing->game->free_view(hearing->view);
    verdicts_free(hearing->verdicts);
    g_free(hearing);
}

void hearing_print(const Hearing *hearing, GString *out)
{
    const Verdicts *verdicts = hearing->verdicts;
    EACH (const Verdict, verdict, verdicts->items)
        verdict_print(out, verdicts->language, verdict);
    int64_t refused = (int64_t)verdicts_refused(verdicts);
    g_string_append_c(out, '\n');
    page_wrap_phrase(out, "", "", verdicts->language,
                     PHRASE(&HOST_TALLY, verdicts->items->len - refused, refused));
    if (verdicts->quotas->len > 0)
        page_wrap(out, "", "", verdicts->quotas->str);
}
