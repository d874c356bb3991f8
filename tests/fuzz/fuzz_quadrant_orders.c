/* Any bytes, as a Quadrant player's orders, in the set-up and in a crowded round. Each order that
 * is accepted must be accepted again from its own echo, and the round must run with them all. */
#include "base/text.h"
#include "quadrant/match.h"
#include "support/proportion.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(Match *match, const char *text)
{
    const QuadPosition start = match->state->position;
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, text);
    g_autoptr(GString) echoes = g_string_new(NULL);
    g_autoptr(GString) printed = g_string_new(NULL);
    EACH (const Verdict, verdict, verdicts->items) {
        verdict_print(printed, verdicts->language, verdict);
        if (!verdict->refusal)
            g_string_append_printf(
                echoes, "%s\n%s", verdict->order,
                g_str_has_prefix(verdict->order, "MESSAGE") ? "Text\nEND_MESSAGE\n" : "");
    }
    assert_true(g_utf8_validate_len(printed->str, printed->len, NULL));
    PLAY(match, echoes->str);
    g_free(match_report(match, VEGA, REPORT_TEXT));
    match->state->position = start;
    match->seeds = 0;
}

static void check(const char *text, void *match)
{
    verdicts_free(match_check(match, VEGA, text));
}

static Match *crowded(void)
{
    return MATCH(
        "technologies: [crypto, reach], planets: [{at: P4, base: true}, {at: J8}, {at: M7}, {at: "
        "A5}],"
        "ships: [{at: H3}, {at: H2}, {at: H4, kind: zeus}, {at: F4, kind: trader}, {}, {kind: "
        "trader}]",
        "technologies: [wrath], planets: [{at: I2}], relations: [{with: vega, protests: true}],"
        "ships: [{at: G3, kind: trader}, {at: I4, kind: achilles}, {at: O4}]",
        "planets: [{at: D5}], offers: [{with: vega, give_planet: D5, take_technology: reach}],"
        "relations: [{with: altair, alliance: true}]");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Match *set_up;
    static Match *round;
    if (!round) {
        set_up = MATCH("home: null", "home: null", "home: null", "home: null");
        round = crowded();
    }
    g_autofree char *text = text_decode(bytes, size, NULL);
    play(set_up, text);
    play(round, text);
    fuzz_proportion(text, check, round);
    return 0;
}
