#include "quadrant/match.h"

/* Four empires crowd one corner and give random orders, near the winning score. Each round asserts
 * the invariants, the ledger, and that an accepted order is accepted again from its echo. */
enum { GAMES = 12, ROUNDS = 40, LINES = 40 };

static const char *pick(Dice *dice, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    return g_intern_string(words[dice_below(dice, g_strv_length(words))]);
}

/* In a form, s is a ship, c a cell, p a planet, e an empire, and g some goods. */
static void add_random_order(GString *out, Dice *dice)
{
    const char *form = pick(
        dice, "MOVE s c|MOVE s s p|MOVE s s p|LAUNCH s p|LAUNCH s|JUMP s G5|JUMP s P7|COLONIZE p|"
              "CAPTURE p|CAPTURE p|ATTACK s|ATTACK s e|CRYPTO s|BOARD s s|OFFER e g FOR g|OFFER e "
              "g g FOR g|ACCEPT e|"
              "ALLOW e|PROTEST e|SPY e STEAL|BUILD 2|BUILD TRADER|BASE p|BASE p FROM p|MEGAPOLIS "
              "p|ABANDON p|HOME p");
    for (; *form; form++) {
        if (*form == 's')
            g_string_append_printf(out, "%d", dice_between(dice, 1, 7));
        else if (*form == 'c')
            g_string_append(
                out, quad_cell_name(quad_cell(dice_between(dice, 4, 11), dice_between(dice, 1, 7)))
                         .text);
        else if (*form == 'p')
            g_string_append(out, pick(dice, "F1|I2|I2|J5|J5|M1|G8|M4"));
        else if (*form == 'e')
            g_string_append(out, pick(dice, "vega|altair|deneb|rigel"));
        else if (*form == 'g')
            g_string_append(out, pick(dice, "2|5|I2|J5|G8|crypto|wrath|PACT|PEACE|ALLIANCE"));
        else
            g_string_append_c(out, *form);
    }
    g_string_append_c(out, '\n');
}

static char *random_orders(const Match *match, QuadEmpireId id, Dice *dice)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    for (int32_t line = 0; line < LINES; line++)
        add_random_order(typed, dice);
    g_autoptr(Verdicts) verdicts = match_check(match, id, typed->str);
    GString *accepted = g_string_new(NULL);
    EACH (const Verdict, verdict, verdicts->items)
        if (!verdict->refusal)
            g_string_append_printf(accepted, "%s\n", verdict->order);
    return g_string_free(accepted, FALSE);
}

static void play_random_round(Match *match, Dice *dice)
{
    g_autofree char *vega = random_orders(match, VEGA, dice);
    g_autofree char *altair = random_orders(match, ALTAIR, dice);
    g_autofree char *deneb = random_orders(match, DENEB, dice);
    g_autofree char *rigel = random_orders(match, RIGEL, dice);
    PLAY(match, vega, altair, deneb, rigel);
}

TEST(random_orders_break_nothing)
{
    int32_t victories = 0;
    for (int32_t game = 0; game < GAMES; game++) {
        g_autoptr(Match) match = MATCH(
            "card: cygnus, technologies: [crypto], ships: [{at: H1}, {at: H2}, {at: H3}, {at: "
            "G4, kind: zeus}, {}]",
            "home: M1, technologies: [wrath], planets: [{at: I2, base: true}], ships: [{at: "
            "K2}, {at: K3}, {at: K4}, {at: L2, kind: trader}]",
            "card: sure, planets: [{at: J5, megapolis: true}], ships: [{at: I6}, {at: H6}, "
            "{at: F5}, {at: F4, kind: achilles}]",
            "card: statcom, technologies: [reach], planets: [{at: G8}], ships: [{at: E2}, "
            "{at: E3}, {at: F3}, {at: G3}]",
            "victory: {points: 40}");
        Dice dice = dice_for(&match->setup.seed, game, 0, 0);
        match->seeds = game * QUAD_MAX_TURN;
        for (int32_t round = 0; round < ROUNDS && match->state->position.winner == QUAD_NOBODY;
             round++)
            play_random_round(match, &dice);
        victories += match->state->position.winner != QUAD_NOBODY;
        assert_round_trips(match);
    }
    assert_true(victories > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_orders_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
