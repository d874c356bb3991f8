#include "quadrant/match.h"

/* Changes all that a player cannot know, and expects every output to him to stay the same. */

static const char probes[] =
    "ATTACK 1 2 3\nMOVE 4 J8\nCAPTURE J8\nCOLONIZE M10\nLAUNCH 5 6\n"
    "OFFER rigel 1 FOR K13 lasers\nACCEPT deneb\nACCEPT rigel\nSPY rigel\nHOME A5\n";

static QuadCell hidden_cell(const QuadPosition *position, const QuadEmpire *reader, Dice *dice)
{
    QuadCell cell = quad_cell(dice_between(dice, 1, 20), dice_between(dice, 1, 20));
    bool suits = quad_is_space(&position->rules->board, cell) && !quad_ship_at(position, cell) &&
                 !quad_sees(position, reader, cell);
    return suits ? cell : QUAD_NOWHERE;
}

static void shuffle_fleet(QuadPosition *position, const QuadEmpire *reader, QuadEmpire *rival,
                          Dice *dice)
{
    dice_shuffle(dice, rival->ships, QUAD_MAX_SHIPS, sizeof(QuadShip));
    for (QuadShipNumber number = 1; number <= QUAD_MAX_SHIPS; number++) {
        QuadShip *ship = &rival->ships[number - 1];
        if (ship->cell == QUAD_NOWHERE || !quad_sees(position, reader, ship->cell)) {
            *ship = (QuadShip){0};
            if (dice_chance(dice, 30))
                *ship = (QuadShip){.owner = rival->id,
                                   .kind = (QuadShipKind)dice_below(dice, QUAD_SHIP_KINDS),
                                   .cell = hidden_cell(position, reader, dice)};
        }
        ship->number = number;
        ship->marks[0] = dice_between(dice, 0, QUAD_MAX_LEVEL);
    }
}

static void shuffle_dealings(const QuadEmpire *reader, QuadEmpire *rival, Dice *dice)
{
    for (QuadEmpireId other = 1; other <= MATCH_EMPIRES; other++) {
        QuadRelation *relation = &rival->relations[other];
        relation->protests = dice_chance(dice, 50);
        relation->wronged = dice_chance(dice, 50);
        relation->called = relation->licensed = dice_chance(dice, 50);
        relation->duty_against = dice_between(dice, 0, MATCH_EMPIRES);
        if (other == reader->id)
            continue;
        relation->allows = relation->bans = relation->promises[QUAD_PACT] = dice_chance(dice, 50);
        relation->strike = (QuadStrike)dice_below(dice, QUAD_STRIKE_KINDS);
        rival->offers[other] =
            (QuadOffer){{.points = dice_between(dice, 0, 3)}, {.promises = {true}}};
    }
}

static void shuffle_rival(QuadPosition *position, const QuadEmpire *reader, QuadEmpire *rival,
                          Dice *dice)
{
    shuffle_fleet(position, reader, rival, dice);
    shuffle_dealings(reader, rival, dice);
    dice_shuffle(dice, rival->technologies + QUAD_FIRST_TECHNOLOGY,
                 QUAD_TECHNOLOGY_SLOTS - QUAD_FIRST_TECHNOLOGY, sizeof(bool));
    dice_shuffle(dice, rival->points, QUAD_SOURCE_KINDS, sizeof *rival->points);
    dice_shuffle(dice, rival->chart, QUAD_MAX_PLANETS, sizeof *rival->chart);
    rival->deeds[dice_below(dice, QUAD_DEED_KINDS)]++;
    rival->developed = rival->achievements = rival->influence_held = dice_between(dice, 0, 3);
    rival->spies_on = dice_between(dice, 0, MATCH_EMPIRES);
}

/* Scores are public, so the totals are kept as they were. */
static void shuffle_secrets(Match *match, QuadEmpireId id, Dice *dice)
{
    QuadPosition *position = &match->state->position;
    const QuadEmpire *reader = empire_in(match, id);
    const QuadPosition before = *position;
    QUAD_EACH_PLANET (QuadPlanet, planet, position) {
        QuadEmpireId owner = dice_between(dice, 0, MATCH_EMPIRES);
        if (!quad_sees(position, reader, planet->cell) && !quad_is_home(position, planet) &&
            owner != id)
            *planet = (QuadPlanet){planet->cell, planet->level, owner, {dice_chance(dice, 50)}};
    }
    QUAD_EACH_EMPIRE (QuadEmpire, rival, position)
        if (rival != reader)
            shuffle_rival(position, reader, rival, dice);
    quad_state_settle(match->state);
    QUAD_EACH_EMPIRE (QuadEmpire, rival, position)
        rival->points[QUAD_FOR_AWARDS] += before.empires[rival->id].score - rival->score;
    quad_state_settle(match->state);
    QuadEvent secret =
        QUAD_EVENT(&QUAD_EVENT_MESSAGE, .told = id % MATCH_EMPIRES + 1, .text = "Hush");
    g_array_prepend_val(match->state->events, secret);
    match->setup.seed = seed_from_text("another");
}

static void keep_secrets_through_a_game(int32_t number)
{
    g_autoptr(Match) match = match_generate(MATCH_EMPIRES, number, "", "", NULL);
    const Seed seed = match->setup.seed;
    while (match->state->position.winner == QUAD_NOBODY && match->state->position.turn < 60) {
        const QuadPosition truth = match->state->position;
        QuadEmpireId reader = truth.turn % MATCH_EMPIRES + 1;
        Dice dice = dice_for(&seed, truth.turn, -1, 0);
        g_autofree char *before = match_everything_shown(match, reader, probes);
        shuffle_secrets(match, reader, &dice);
        g_autofree char *after = match_everything_shown(match, reader, probes);
        assert_string_equal(before, after);
        match->state->position = truth;
        match->setup.seed = seed;
        match_think(match);
    }
}

TEST(nothing_shown_depends_on_what_the_player_cannot_know)
{
    for (int32_t number = 1; number <= 5; number++)
        keep_secrets_through_a_game(number);
}

TEST(what_is_in_sight_does_change_the_report)
{
    g_autoptr(Match) near = MATCH(.altair = "ships: [{at: H3}]");
    g_autoptr(Match) far = MATCH(.altair = "ships: [{at: H4}]");
    g_autofree char *seen = match_everything_shown(near, VEGA, probes);
    g_autofree char *unseen = match_everything_shown(far, VEGA, probes);
    assert_string_not_equal(seen, unseen);
}

TEST(a_round_tells_nothing_of_what_happens_out_of_sight)
{
    const Texts *empires =
        TEXTS(.altair = "card: sure, ships: [{at: K11}, {at: O19}], planets: [{at: K16}]",
              .deneb = "card: dud, ships: [{at: K12}], points: {peacemaker: 0}");
    g_autoptr(Match) quiet = match_new(empires, NULL);
    g_autoptr(Match) eventful = match_new(empires, NULL);
    match_wait(quiet, 1);
    PLAY(eventful, .altair = "MOVE 2 Q16\nOFFER rigel K16 FOR PACT\nSPY deneb\nALLOW rigel",
         .deneb = "ATTACK 1\nMESSAGE rigel\nHush\nEND_MESSAGE");
    g_autofree char *before = match_everything_shown(quiet, VEGA, probes);
    g_autofree char *after = match_everything_shown(eventful, VEGA, probes);
    assert_string_equal(before, after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_shown_depends_on_what_the_player_cannot_know),
        cmocka_unit_test(what_is_in_sight_does_change_the_report),
        cmocka_unit_test(a_round_tells_nothing_of_what_happens_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
