/* A Quadrant scenario, with its rules, is refused with a message, or else it can be shown, played,
 * stored and exported. */
#include "base/text.h"
#include "quadrant/bout.h"

enum { ROUNDS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = text_decode(bytes, size, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Bout) bout = bout_read(text, &error);
    if (!bout) {
        assert_true(error && *error->message);
        return 0;
    }
    const QuadPosition *position = &bout->state->position;
    g_free(bout_everything_shown(bout, VEGA, "MOVE 1 A1\nATTACK 1\nACCEPT altair"));
    for (int32_t round = 0; round < ROUNDS && position->winner == QUAD_NOBODY; round++)
        bout_think(bout);
    g_free(bout_everything_shown(bout, ALTAIR, "BUILD 1"));
    if (position->turn <= QUAD_MAX_TURN)
        assert_round_trips(bout);
    return 0;
}
