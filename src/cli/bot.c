#include <string.h>

#include "cli/commands.h"
#include "host/folder/files.h"
#include "host/orders/order_check.h"
#include "host/orders/pending_orders.h"
#include "host/turn/render.h"

/* A new array that says, for each seat, whether to think for it. */
static bool *choose_seats(const Folder *folder, char **ids, GError **error)
{
    g_autofree bool *chosen = g_new0(bool, (size_t)folder->setup.seat_count);
    for (int32_t seat = 0; !*ids && seat < folder->setup.seat_count; seat++)
        chosen[seat] = folder_player(folder, seat)->controller == CONTROLLER_COMPUTER;
    for (; *ids; ids++) {
        int32_t seat = roster_need(folder->roster, *ids, error);
        if (seat == NO_SEAT)
            return NULL;
        chosen[seat] = true;
    }
    return g_steal_pointer(&chosen);
}

static bool check_character(const Game *game, const char *character, GError **error)
{
    if (!character || game_character(game, character) || strcmp(character, REGENT) == 0)
        return true;
    g_autoptr(GString) known = g_string_new(REGENT);
    for (const char *const *name = game->characters; *name; name++)
        g_string_append_printf(known, ", %s", *name);
    return fail_as(error, FAILURE_USAGE, "--character takes one of %s", known->str);
}

/* Under another name if a refused file has the seat's own. */
static bool write_orders(const LoadedState *loaded, int32_t seat, const char *character,
                         GError **error)
{
    const Folder *folder = loaded->folder;
    const Player *player = folder_player(folder, seat);
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    g_autoptr(GString) block = g_string_new(NULL);
    render_computer_block(loaded, seat, check->view,
                          character ? character : player_character(player, folder->game), block);
    g_autofree char *pending = order_files_path(folder);
    g_autofree char *name = g_strconcat(player->id, ".txt", NULL);
    g_autofree char *path = path_unused(pending, name);
    return file_replace(path, block->str, WRITE_CACHED, error);
}

static bool think(Call *call, Folder *folder, const char *character, GError **error)
{
    g_autofree bool *chosen = choose_seats(folder, call->operands + 1, error);
    g_autoptr(PendingOrders) pending = chosen ? pending_orders_survey(folder, error) : NULL;
    g_autoptr(LoadedState) loaded =
        pending ? cli_load_state(folder, NOT_GIVEN, EVERY_SEAT, error) : NULL;
    if (!loaded)
        return false;
    int32_t written = 0;
    int32_t ready = 0;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        if (!chosen[seat] || folder->game->standing(loaded->state, seat).out)
            continue;
        if (pending->seats[seat].block)
            ready++;
        else if (write_orders(loaded, seat, character, error))
            written++;
        else
            return false;
    }
    g_string_append_printf(call->out,
                           "Order files written for turn %d: %d. Seats that had orders: %d.\n",
                           folder->latest.turn + 1, written, ready);
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *character = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("character", &character, "NAME", "play as this character, or as the regent"),
        {0},
    };
    if (!cli_parse(call, options, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WAIT, error);
    return folder && check_character(folder->game, character, error) &&
           folder_is_running(folder, error) && think(call, folder, character, error);
}

const Command bot_command = {
    .name = "bot",
    .usage = "DIR [PLAYER...] [--character NAME]",
    .summary = "Write the computer's orders to DIR/orders",
    .details = "With no PLAYER, for every computer seat. A seat that already has orders is left "
               "alone. `turn` thinks for computer seats by itself: this is for reading or changing "
               "their orders first.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
