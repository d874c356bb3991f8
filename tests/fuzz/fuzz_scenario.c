/* A scenario is refused with a message, or else it can be shown, played, stored and exported. */
#include <stdlib.h>

#include "base/emit.h"
#include "base/text.h"
#include "empire/fixture.h"
#include "empire/scenario/scenario.h"
#include "empire/season.h"
#include "empire/shown.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void exercise(Fixture *game)
{
    g_free(everything_shown(game->world, 0, ""));
    season_play(game, 2);
    g_free(everything_shown(game->world, 0, ""));

    g_autoptr(World) restored = world_restored(game->world);
    assert_same_worlds(game->world, restored);
    g_autoptr(json_t) export = scenario_write(game->world);
    g_autoptr(World) imported = world_imported(&game->setup, export);
    assert_same_worlds(game->world, imported);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = text_decode(data, size, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Fixture) game = fixture_read(text, &error);
    if (game)
        exercise(game);
    else if (!error || !*error->message)
        abort();
    return 0;
}
