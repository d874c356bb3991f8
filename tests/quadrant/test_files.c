#include "quadrant/match.h"

#include "stellaire/games.h"

static void assert_bad_rules(const char *rules, const char *part)
{
    g_autoptr(GError) error = NULL;
    assert_null(match_generate(2, 1, rules, "", &error));
    assert_contains(error->message, "wishes.yaml:");
    assert_contains(error->message, part);
}

#define assert_bad_scenario(part, ...) check_bad_scenario(part, TEXTS(__VA_ARGS__))

static void check_bad_scenario(const char *part, const Texts *empires)
{
    g_autoptr(GError) error = NULL;
    assert_null(match_new(empires, &error));
    assert_contains(error->message, "scenario.yaml:");
    assert_contains(error->message, part);
}

TEST(cards_technologies_and_constants_can_be_replaced_and_are_stored)
{
    g_autoptr(Match) match = match_generate(2, 1,
                                            "points: {peacemaker: 7}, technologies: [{roll: 7, id: "
                                            "magic, name: Магия, traits: {attack: 3}}],"
                                            "cards: [{id: elves, name: {en: Elves, ru: Эльфы}, "
                                            "technology: magic}, {id: cygnus, traits: {sight: 4}}]",
                                            "{card: elves}", NULL);
    const QuadPosition *position = &match->state->position;
    assert_int_equal(position->rules->card_count, 2);
    assert_int_equal(quad_trait(position, empire_in(match, VEGA), QUAD_ATTACK), 3);
    assert_int_equal(quad_card(position, empire_in(match, ALTAIR))->entry.traits[QUAD_BOARD], 4);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PEACEMAKER), 7);
    assert_round_trips(match);
}

TEST(another_board_is_played_on)
{
    const char *board =
        "board: [H........H, .........., .........., ...O..O..., .........., .........., "
        "...O..O..., .........., .........., 2........3]";
    g_autoptr(Match) match = match_generate(2, 1, board, "", NULL);
    for (int32_t round = 0; round < 15; round++)
        match_think(match);
    assert_refused(match, "MOVE 1 K1", "off_board");
    assert_round_trips(match);
    g_autoptr(GError) error = NULL;
    assert_null(match_generate(3, 1, board, "", &error));
    assert_contains(error->message, "2 home sites for 3 empires");
}

#define BOARD(first, second)        \
    "board: ['" first "', '" second \
    "', '........', '........', '........', '........', '........', '........']"

TEST(a_bad_board_is_refused_by_its_row)
{
    assert_bad_rules("board: [., .]", "even number of rows");
    assert_bad_rules(BOARD("1.1.....", "........"), "orbits of A1 and C1 overlap");
    assert_bad_rules(BOARD("O..O....", "........"), "second portal");
    assert_bad_rules(BOARD("........", "......."), "7 cells");
    assert_bad_rules(BOARD("О.......", "........"), "Latin letters");
    assert_bad_rules(BOARD("O.......", "........"), "segment II has no portal");
    assert_bad_rules(
        "board: [........, ........, ..H....., ........, ........, ........, ........, ........]",
        "from the edge");
}

TEST(bad_cards_and_technologies_are_refused_by_line_and_key)
{
    assert_bad_rules("cards: []", "1 to 32 cards");
    assert_bad_rules("cards: [{id: a}, {id: a}]", "two cards");
    assert_bad_rules("cards: [{id: Two words}]", "one word");
    assert_bad_rules("cards: [{id: a, traits: {atack: 1}}]", "atack");
    assert_bad_rules("cards: [{id: a, start: {zeus: 2}}]", "start.zeus");
    assert_bad_rules("cards: [{id: a, technology: magic}]", "technology");
    assert_bad_rules("cards: [{id: a, research: {measure: luck}}]", "measure");
    assert_bad_rules("technologies: [{roll: 13, id: a}]", "roll");
    assert_bad_rules("technologies: [{roll: 2, id: lasers}]", "two technologies");
    assert_bad_rules("technologies: [{roll: 2, id: a, name: {ru: лазеры}}]", "two technologies");
    assert_bad_rules("technologies: [{roll: 12, id: a, name: Shields}]", "two technologies");
    assert_bad_rules("technologies: [{roll: 2, id: a, name: {ru: Союз}}]", "is a treaty");
    assert_bad_rules("technologies: [{roll: 2, id: a, name: 'Warp; mark 2'}]", "only letters");
    assert_bad_rules("technologies: [{roll: 2, id: a, name: '...'}]", "only letters");
    assert_bad_rules("limits: {colonies: many}", "colonies");
}

TEST(a_scenario_that_breaks_a_rule_is_refused)
{
    assert_bad_scenario("already holds a ship", "ships: [{at: C3}]", "ships: [{at: C3}]");
    assert_bad_scenario("no planet or portal", "ships: [{at: G5}]");
    assert_bad_scenario("already a ship 2", "ships: [{number: 2}, {number: 2}]");
    assert_bad_scenario("more ships", "ships: [{kind: zeus}, {kind: zeus}]");
    assert_bad_scenario("clockwise", "ships: [{kind: trader, at: C3, mark_3: 1}]");
    assert_bad_scenario("already belongs to vega", "planets: [{at: D5}]", "planets: [{at: D5}]");
    assert_bad_scenario("planets", "planets: [{at: C3}]");
    assert_bad_scenario("level 1", "home: D5");
    assert_bad_scenario("in a segment", "planets: [{at: D5, base: true}, {at: J8, base: true}]");
    assert_bad_scenario("with", "relations: [{with: vega}]");
    assert_bad_scenario("one way", "offers: [{with: deneb, give_points: 1}]");
    assert_bad_scenario("before the set-up", .more = "turn: 0");
}

TEST(an_edit_may_take_a_planet_away_without_mending_the_chart)
{
    g_autoptr(Match) match =
        MATCH("chart: [{at: P10, owner: vega, seen: 1}]", "planets: [{at: P10}]");
    assert_refused(match, "ABANDON P10", "not_yours");
}

static void damage(Snapshot *rows, const Table *table, const Column *column, int32_t value)
{
    GArray *items = rows->rows[table - rows->tables];
    void *cell = items->data + (items->len - 1) * table->row_size + column->offset;
    if (column->type == COLUMN_TEXT)
        *(const char **)cell = value < 0 ? NULL : "[";
    else if (column->type == COLUMN_INT32)
        *(int32_t *)cell = value;
}

static bool survives(const Match *match, const Table *table, const Column *column, int32_t value)
{
    g_autoptr(Snapshot) rows = snapshot_new(quadrant_game.tables, quadrant_game.table_count);
    quadrant_game.snapshot(match->state, rows);
    damage(rows, table, column, value);
    g_autoptr(GError) error = NULL;
    Match copy = *match;
    g_autoptr(QuadState) state = quadrant_game.restore(&match->setup, rows, &error);
    assert_true((state == NULL) == (error != NULL));
    copy.state = state;
    if (state)
        g_free(match_report(&copy, ALTAIR, REPORT_TEXT));
    return state != NULL;
}

TEST(a_damaged_row_is_refused_or_harmless)
{
    g_autoptr(Match) match = MATCH("technologies: [drive], ships: [{at: C3}]", "ships: [{at: D3}]");
    PLAY(match, "OFFER altair drive FOR 1", "MOVE 1 E3");
    int32_t refusals = 0;
    EACH_IN (const Table, table, quadrant_game.tables, quadrant_game.table_count)
        EACH_IN (const Column, column, table->columns, table->column_count)
            if (column->type != COLUMN_BOOL)
                refusals += !survives(match, table, column, INT32_MIN) +
                            !survives(match, table, column, INT32_MAX);
    assert_true(refusals > 100);
}

TEST(an_exports_events_are_checked_and_their_texts_made_safe)
{
    assert_bad_scenario("no event", .more = "last_turn: [{what: nonsense}]");
    assert_bad_scenario("no event",
                        .more = "last_turn: [{what: points, topic: source, subject: 99}]");
    g_autoptr(Match) match =
        MATCH(.more = "last_turn: [{what: message, told: vega, message: \"a\\e[2J\\nb\"}]");
    assert_string_equal(event_in(match, VEGA, &QUAD_EVENT_MESSAGE)->text, "a[2J\nb");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_technologies_and_constants_can_be_replaced_and_are_stored),
        cmocka_unit_test(another_board_is_played_on),
        cmocka_unit_test(a_bad_board_is_refused_by_its_row),
        cmocka_unit_test(bad_cards_and_technologies_are_refused_by_line_and_key),
        cmocka_unit_test(a_scenario_that_breaks_a_rule_is_refused),
        cmocka_unit_test(an_edit_may_take_a_planet_away_without_mending_the_chart),
        cmocka_unit_test(a_damaged_row_is_refused_or_harmless),
        cmocka_unit_test(an_exports_events_are_checked_and_their_texts_made_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
