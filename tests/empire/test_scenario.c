#include "support/support.h"

#include "base/array.h"
#include "base/emit.h"
#include "empire/model/invariants.h"
#include "empire/scenario/scenario.h"
#include "season.h"

#define STARS                                                                                      \
    "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Lyre a, x: 9, y: 0, owner: altair}," \
    " {name: Paon a, x: 30, y: 0, owner: deneb}]\n"
#define DOMAINS(vega, altair, deneb) \
    STARS "domains: [{id: vega, " vega "}, {id: altair, " altair "}, {id: deneb, " deneb "}]\n"
#define VEGA(keys) DOMAINS(keys, "", "")
#define STAR(keys) "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {" keys "}]\n"
#define FORCE(keys) STARS "detachments: [{owner: vega, " keys "}]\n"
#define EVENT(keys) STARS "last_turn: {events: [{" keys "}]}\n"

static const char *example_path(void)
{
    return path_in(SOURCE_DIR, "tests/fuzz/samples/scenario/every_key.yaml");
}

typedef struct {
    const char *scenario, *complaint;
} Fault;

static void assert_refused(const Fault *faults, size_t count)
{
    EACH_IN (const Fault, fault, faults, count) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Fixture) game = fixture_try(fault->scenario, &error);
        if (game)
            fail_msg("this was accepted: %s", fault->scenario);
        assert_contains(error->message, fault->complaint);
    }
}

TEST(faulty_places_are_refused)
{
    static const Fault faults[] = {
        {STAR("name: Orion a, x: 1, y: 0"), "stars.name: another star has this name"},
        {STAR("name: Orion, x: 1, y: 0"), "its constellation's and a letter"},
        {STAR("name: Orion bb, x: 1, y: 0"), "its constellation's and a letter"},
        {STAR("name: ORIÖN b, x: 1, y: 0"), "another sector or constellation is named"},
        {STAR("name: Attaquer a, x: 1, y: 0"), "keyword"},
        {STAR("name: Or_ion a, x: 1, y: 0"), "one word"},
        {STAR("name: Abcdefghijklmnopq a, x: 1, y: 0"), "at most 16 columns"},
        {STAR("name: Orion b, y: 0"), "\"x\" is missing"},
        {STAR("name: Orion b, x: 1000001, y: 0"), "stars.x: expected a whole number"},
        {STAR("name: Orion b, x: 1, y: 0, industry: 1000001"), "from 0 to 1000000"},
        {STAR("name: Orion b, x: 1, y: 0, industry_level: 101"), "from 0 to 100"},
        {STAR("name: Orion b, x: 1, y: 0, colour: red"), "colour"},
        {STAR("name: Orion b, x: 1, y: 0, owner: nobody") "domains: [{id: vega}]", "no domain is"},
        {STARS "sectors: [{name: Aube, constellations: [Orion, Lyre]}]", "named \"paon\""},
        {STARS "sectors: [{name: Aube, constellations: [Orion, Lyre, Paon, Loup]}]",
         "Loup has no star"},
        {STARS "sectors: [{name: Aube, constellations: []}]", "a list of 1 to"},
    };
    assert_refused(faults, G_N_ELEMENTS(faults));
}

TEST(faulty_domains_are_refused)
{
    static const Fault faults[] = {
        {VEGA("home: Orion z"), "no star is named \"Orion z\""},
        {VEGA("title: Prince-Roi"), "domains.title: expected one of Baron"},
        {VEGA("title: Duc, title_with_vassals: Baron"), "below its real title"},
        {VEGA("budgets: {imperial: {research: 99}}"), "total 100"},
        {VEGA("imperial_pool: 0.001"), "at most 2 decimals"},
        {VEGA("out: true"), "yet has a star"},
        {VEGA("fleets: [{sector: Zoneorion}, {sector: Zoneorion}]"), "listed twice"},
        {VEGA("squadrons: [{constellation: Paon}]"), "has not charted"},
        {VEGA("squadrons: [{constellation: Orion, standing: {to: Orion}}]"), "to itself"},
        {VEGA("squadrons: [{constellation: Orion, number: 1}, {constellation: Lyre, number: 1}]"),
         "another unit has this number"},
        {VEGA("sightings: [{star: Paon a, seen: 1}]"), "from 0 to 0"},
    };
    assert_refused(faults, G_N_ELEMENTS(faults));
}

TEST(faulty_diplomacy_is_refused)
{
    static const Fault faults[] = {
        {VEGA("contacts: [vega]"), "with itself"},
        {VEGA("contacts: [altair]"), "altair must list vega in `contacts`"},
        {DOMAINS("wars: [altair]", "contacts: [vega]", ""), "altair must list vega in `wars`"},
        {DOMAINS("allies: [altair, deneb]", "allies: [vega]", "allies: [vega]"), "all the others"},
        {DOMAINS("allies: [deneb]", "allies: [deneb]", "allies: [vega, altair]"), "all the others"},
        {DOMAINS("allies: [altair], wars: [altair]", "allies: [vega], wars: [vega]", ""),
         "at war with an ally"},
        {DOMAINS("suzerain: altair, wars: [altair]", "wars: [vega]", ""), "with its suzerain"},
        {DOMAINS("suzerain: altair", "suzerain: deneb", "suzerain: vega"), "cycle"},
    };
    assert_refused(faults, G_N_ELEMENTS(faults));
}

TEST(faulty_forces_and_events_are_refused)
{
    static const Fault faults[] = {
        {FORCE("star: Orion a, ships: {To: 1000000000001}"), "ships.To"},
        {FORCE("star: Orion a, ships: {To: 1, Xx: 1}"), "Xx"},
        {FORCE("ships: {To: 1}"), "either `star`"},
        {FORCE("destination: Lyre a, ships: {To: 1}"), "either `star`"},
        {FORCE("destination: Lyre a, arrives: 0, ships: {To: 1}"), "arrives: expected"},
        {FORCE("star: Orion a, ships: {To: 1}}, {owner: vega, star: Orion a, ships: {To: "
               "1000000000000}"),
         "too many ships"},
        {EVENT("domain: vega, kind: message, other: altair"), "lacks"},
        {EVENT("domain: vega, kind: researched, amount: 6"), "out of bounds"},
        {EVENT("kind: war_declared, other: vega"), "public news"},
        {EVENT("domain: vega, kind: star_taken, star: Paon a"), "has not charted"},
    };
    assert_refused(faults, G_N_ELEMENTS(faults));
}

TEST(defaults_follow_the_owner_and_the_rules)
{
    g_autoptr(Fixture) game =
        fixture_new(VEGA("title: comte, research: {industry: 130}, charted: [paon A]"));
    const Domain *vega = fixture_domain(game, "vega");
    assert_int_equal(vega->rank.title_with_vassals, TITLE_COUNT);
    assert_int_equal(fixture_star(game, "Orion a")->works.efficiency.industry, 130);
    assert_int_equal(fixture_star(game, "Lyre a")->works.efficiency.industry, 100);
    assert_int_equal(domain_sighting(vega, fixture_star_id(game, "Paon a"))->surveyed, NEVER);
    assert_int_equal(game->world->rules.titles[REAL_TITLES - 1], 256);
}

TEST(a_hand_made_star_may_pass_its_ceilings_but_no_turn_builds_above_them)
{
    g_autoptr(Fixture) game = fixture_new(STAR(
        "name: Camelopardalis a, x: 0, y: 0, owner: vega, industry_level: 0, industry: 500,"
        " environment: 1000000, defense: 1000000") "sectors: [{name: Zonecamelopardalis, "
                                                   "constellations: [Orion, Camelopardalis]}]");
    fixture_play(game, "vega", "BUDGET PLANETAIRE INDUSTRIE 50 DEFENSE 50");
    Works *works = &fixture_star(game, "Camelopardalis a")->works;
    assert_int_equal(works->industry, 500);
    assert_int_equal(works->defense, 1000000);
    works->industry++;
    assert_false(world_check_parts(game->world, NULL));
}

TEST(detachments_at_one_star_are_merged_and_empty_ones_dropped)
{
    g_autoptr(Fixture) game =
        fixture_new(FORCE("star: Orion a, ships: {To: 4}, fatigue: 30, order: move},"
                          " {owner: vega, star: Orion a, ships: {Cr: 2}},"
                          " {owner: vega, star: Lyre a, ships: {To: 0}"));
    assert_int_equal(game->world->detachments->len, 1);
    const Detachment *merged = fixture_detachment(game, "vega", "Orion a");
    assert_memory_equal(&merged->ships, (&(Ships){{4, 0, 2}}), sizeof(Ships));
    assert_int_equal(merged->fatigue, 10);
    assert_int_equal(merged->mission, MISSION_MOVE);
}

TEST(at_most_a_thousand_stars_share_a_position)
{
    g_autoptr(GString) stars = g_string_new("stars:\n");
    for (int star = 0; star <= 1000; star++)
        g_string_append_printf(stars, "- {name: Amas%d %c, x: 0, y: 0, owner: vega}\n", star / 26,
                               'a' + star % 26);
    assert_refused(&(Fault){stars->str, "at most 1000 stars may share"}, 1);
}

TEST(stars_are_ordered_by_sector_and_letter_whatever_the_file)
{
    g_autoptr(Fixture) game =
        fixture_new("sectors: [{name: Aube, constellations: [Lyre, Orion]}]\n"
                    "stars: [{name: Orion z, x: 0, y: 0, owner: vega}, {name: Lyre c, x: 1, y: 0},"
                    " {name: Orion b, x: 2, y: 0}]");
    assert_int_equal(fixture_star_id(game, "Lyre c"), 0);
    assert_int_equal(fixture_star_id(game, "Orion b"), 1);
    assert_int_equal(fixture_star(game, "Orion z")->at.x, 0);
}

TEST(an_imported_message_holds_no_control_character)
{
    g_autoptr(Fixture) game =
        fixture_new(EVENT("domain: vega, kind: message, other: altair, text: \"a\\e[2J\\nb\""));
    assert_string_equal(fixture_event(game, "vega", EVENT_MESSAGE)->text, "a[2J\nb");
}

TEST(every_key_is_read_and_written_back)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Fixture) game = fixture_read(read_file(example_path()), &error);
    assert_no_error(error);
    const Domain *vega = fixture_domain(game, "vega");
    assert_int_equal(vega->treasury.imperial_pool, 1234);
    assert_int_equal(vega->treasury.research_paid[FIELD_PROPULSION], 5);
    assert_int_equal(vega->rank.imperial_since, 6);
    assert_int_equal(fixture_domain(game, "deneb")->alliance, 0);
    assert_true(fixture_relation(game, "vega", "altair")->offers_peace);
    assert_false(fixture_relation(game, "altair", "vega")->offers_peace);
    const Squadron *squadron = domain_squadron(vega, fixture_constellation_id(game, "Lyre"));
    assert_int_equal(squadron->passed_over, 1);
    assert_int_equal(squadron->standing_percent, 40);
    assert_int_equal(fixture_detachment(game, "vega", NULL)->operation, OPERATION_CAMPAIGN);

    g_autoptr(json_t) export = scenario_write(game->world);
    g_autoptr(World) imported = world_imported(&game->setup, export);
    assert_same_worlds(game->world, imported);
    g_autoptr(World) restored = world_restored(game->world);
    assert_same_worlds(game->world, restored);
}

TEST(a_finished_game_stays_finished)
{
    g_autoptr(Fixture) game = fixture_new(STARS "winner: altair");
    g_autoptr(json_t) export = scenario_write(game->world);
    g_autoptr(World) imported = world_imported(&game->setup, export);
    assert_int_equal(imported->winner, 1);
    assert_int_equal(imported->victory, VICTORY_EMPEROR);
}

/* One game is never stored, one is exported after every turn, and one is snapshotted. */
TEST(exported_and_restored_games_play_on_as_the_original_does)
{
    g_autoptr(Fixture) original = fixture_generate(120, 4, "twins");
    g_autoptr(Fixture) exported = fixture_generate(120, 4, "twins");
    g_autoptr(Fixture) restored = fixture_generate(120, 4, "twins");
    guint fought = 0;
    for (int turn = 0; turn < 45; turn++) {
        g_autoptr(json_t) export = scenario_write(exported->world);
        world_free(exported->world);
        exported->world = world_imported(&exported->setup, export);
        g_autoptr(World) stored = restored->world;
        restored->world = world_restored(stored);

        season_play(original, 1);
        season_play(exported, 1);
        season_play(restored, 1);
        assert_same_worlds(original->world, exported->world);
        assert_same_worlds(original->world, restored->world);
        fought += original->world->volleys->len;
    }
    assert_true(fought > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faulty_places_are_refused),
        cmocka_unit_test(faulty_domains_are_refused),
        cmocka_unit_test(faulty_diplomacy_is_refused),
        cmocka_unit_test(faulty_forces_and_events_are_refused),
        cmocka_unit_test(defaults_follow_the_owner_and_the_rules),
        cmocka_unit_test(a_hand_made_star_may_pass_its_ceilings_but_no_turn_builds_above_them),
        cmocka_unit_test(detachments_at_one_star_are_merged_and_empty_ones_dropped),
        cmocka_unit_test(at_most_a_thousand_stars_share_a_position),
        cmocka_unit_test(stars_are_ordered_by_sector_and_letter_whatever_the_file),
        cmocka_unit_test(an_imported_message_holds_no_control_character),
        cmocka_unit_test(every_key_is_read_and_written_back),
        cmocka_unit_test(a_finished_game_stays_finished),
        cmocka_unit_test(exported_and_restored_games_play_on_as_the_original_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
