#include "shown.h"

#include "base/array.h"
#include "stellaire/games.h"

static void show_orders(const GameView *view, const char *lines, Verdicts *verdicts, GString *out)
{
    g_autoptr(Block) block = block_bare(lines);
    GameOrders *orders = empire_game.read_orders(view, block, verdicts);
    EACH (const Verdict, verdict, verdicts->items)
        verdict_print(out, verdicts->language, verdict);
    g_string_append(out, verdicts->quotas->str);
    empire_game.forecast(view, orders, true, out);
    empire_game.forecast(view, orders, false, out);
    empire_game.free_orders(orders);
}

char *everything_shown(const World *world, DomainId domain, const char *lines)
{
    GString *out = g_string_new(NULL);
    GameView *view = empire_game.view(world, domain);
    g_autoptr(Verdicts) verdicts = verdicts_new(world->setup->seats[domain].language);
    show_orders(view, lines, verdicts, out);

    ReportContext context = {.game_name = "essai",
                             .seed_commitment = "0123456789abcdef",
                             .notices = (const char *const[]){NULL},
                             .verdicts = verdicts};
    for (ReportFormat format = 0; format < REPORT_FORMAT_COUNT; format++)
        empire_game.report(view, &context, format, out);
    empire_game.order_examples(view, out);
    for (const char *const *character = empire_game.characters; *character; character++)
        empire_game.think(view, *character, out);
    empire_game.think(view, "regent", out);
    for (int32_t seat = 0; seat < world->domain_count; seat++)
        g_string_append_c(out, empire_game.knows(view, seat) ? 'y' : 'n');
    empire_game.free_view(view);
    return g_string_free(out, FALSE);
}
