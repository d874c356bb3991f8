#include "host/hearing.h"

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
    };
    return hearing;
}

void hearing_judge(Hearing *hearing, const Block *block)
{
    hearing->orders = hearing->game->read_orders(hearing->view, block, hearing->verdicts);
}

void hearing_free(Hearing *hearing)
{
    if (hearing->orders)
        hearing->game->free_orders(hearing->orders);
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
