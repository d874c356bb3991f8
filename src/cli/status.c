#include "base/array.h"
#include "base/emit.h"
#include "cli/commands.h"
#include "cli/mail_hooks.h"
#include "host/orders/pending_orders.h"
#include "host/turn/summary.h"

static char *describe_orders(const PendingOrders *pending, const Summary *summary, int32_t seat)
{
    const Player *player = folder_player(pending->folder, seat);
    const SeatOrders *sent = &pending->seats[seat];
    int32_t missed = summary->seats[seat].missed_turns;
    if (sent->block)
        return g_strdup_printf("sent (%s)", sent->file ? sent->file : source_names[sent->source]);
    if (summary->revision.over || summary->seats[seat].standing.out)
        return g_strdup("-");
    if (player->controller == CONTROLLER_COMPUTER)
        return g_strdup_printf("computer (%s)", player_character(player, pending->folder->game));
    if (player->controller == CONTROLLER_OPEN)
        return g_strdup("open seat");
    return missed ? g_strdup_printf("awaited (missed %d)", missed) : g_strdup("awaited");
}

static void print_text(Folder *folder, const PendingOrders *pending, const Summary *summary,
                       GString *out)
{
    g_string_append_printf(out, "%s, a game of %s, is at turn %d.\n", folder->setup.name,
                           folder->game->title->text[LANGUAGE_EN], folder->latest.turn);
    hook_status_text(folder, out);
    g_string_append_c(out, '\n');
    g_auto(GStrv) orders = g_new0(char *, (size_t)folder->setup.seat_count + 1);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        orders[seat] = describe_orders(pending, summary, seat);
    summary_print_table(summary, folder, (const char *const *)orders, out);
    cli_warn_of_files(pending);
}

static json_t *player_json(const PendingOrders *pending, const Summary *summary, int32_t seat)
{
    const Game *game = pending->folder->game;
    const Player *player = folder_player(pending->folder, seat);
    const SeatSummary *last = &summary->seats[seat];
    const SeatOrders *sent = &pending->seats[seat];
    json_t *measures = json_object();
    for (int i = 0; i < MEASURE_MAX && game->measures[i]; i++)
        json_object_set_new(measures, game->measures[i]->key,
                            json_integer(last->standing.measures[i]));
    return json_pack("{ss ss ss ss? ss? si ss sb so}", "id", player->id, "name", player->name,
                     "controller", controller_names[player->controller], "character",
                     player->character, "orders", sent->block ? source_names[sent->source] : NULL,
                     "missed_turns", last->missed_turns, "rank", last->standing.rank, "out",
                     last->standing.out, "measures", measures);
}

static void print_json(Folder *folder, const PendingOrders *pending, const Summary *summary,
                       GString *out)
{
    json_t *players = json_array();
    EACH (const int32_t, seat, summary->ranking)
        json_array_append_new(players, player_json(pending, summary, *seat));
    json_t *warnings = json_array();
    EACH (const Notice, notice, pending->notices->items)
        if (notice->seat == GAME_MASTER)
            json_array_append_new(warnings,
                                  json_pack("{ss ss}", "key", notice->key, "text", notice->text));
    const Revision *latest = &folder->latest;
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    g_autoptr(json_t) status =
        json_pack("{ss ss si sb ss? ss so so}", "game", folder->game->name, "name",
                  folder->setup.name, "turn", latest->turn, "over", latest->over, "winner",
                  latest->winner == NO_SEAT ? NULL : folder_player(folder, latest->winner)->id,
                  "seed_commitment", commitment.digits, "players", players, "warnings", warnings);
    hook_status_json(folder, status);
    emit_json(out, status);
}

static bool run(Call *call, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {CLI_FLAG("json", &json, "write JSON"), {0}};
    if (!cli_parse(call, options, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    g_autoptr(PendingOrders) pending = folder ? pending_orders_survey(folder, error) : NULL;
    if (!pending)
        return false;
    g_autoptr(Summary) summary = summary_load(folder, folder->latest);
    if (!db_ok(folder->db, error))
        return false;
    (json ? print_json : print_text)(folder, pending, summary, call->out);
    return db_ok(folder->db, error);
}

const Command status_command = {
    .name = "status",
    .usage = "DIR [--json]",
    .summary = "Show the turn, who has sent orders, and the standings",
    .details = "It also warns of the files in DIR/orders that the turn would not run. The figures "
               "are for the game master only.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
