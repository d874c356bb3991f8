/* A Quadrant scenario, with its rules, is refused with a message, or else it can be shown, played,
 * stored and exported. */
#include "base/text.h"
#include "quadrant/match.h"

enum { ROUNDS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = text_decode(bytes, size, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Match) match = match_read(text, &error);
    if (!match) {
        assert_true(error && *error->message);
        return 0;
    }
    const QuadPosition *position = &match->state->position;
    g_free(match_everything_shown(match, VEGA, "MOVE 1 A1\nATTACK 1\nACCEPT altair"));
    for (int32_t round = 0; round < ROUNDS && position->winner == QUAD_NOBODY; round++)
        match_think(match);
    g_free(match_everything_shown(match, ALTAIR, "BUILD 1"));
    if (position->turn <= QUAD_MAX_TURN)
        assert_round_trips(match);
    return 0;
}
