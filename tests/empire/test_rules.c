#include "base/emit.h"
#include "base/resource.h"
#include "scene.h"

/* The complaint, or NULL. */
static const char *read_rules(const char *text, Rules *rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) yaml = yaml_reader_parse("rules.yaml", text, &error);
    assert_no_error(error);
    *rules = rules_read(yaml_reader_root(yaml));
    return yaml_reader_finish(yaml, &error) ? NULL : format_text("%s", error->message);
}

TEST(the_defaults_file_gives_every_key)
{
    g_autoptr(YamlReader) defaults =
        yaml_reader_parse("defaults", resource_text("data/empire/rules.yaml"), NULL);
    EACH_IN (const RuleKey, key, rule_keys, rule_key_count) {
        g_auto(GStrv) names = g_strsplit(key->path, ".", 0);
        Node *node = yaml_reader_root(defaults);
        for (char **name = names; *name && !node_is_list(node); name++)
            node = node_get(node, *name);
        if (!node && !g_str_has_prefix(key->path, "budgets."))
            fail_msg("%s has no default", key->path);
    }
}

TEST(every_member_has_one_key)
{
    Rules rules = {0};
    EACH_IN (const RuleKey, key, rule_keys, rule_key_count) {
        assert_int_equal(rule_get(&rules, key), 0);
        rule_set(&rules, key, 1);
    }
    size_t unused_lines =
        BUDGET_KINDS * FIELD_COUNT - PLANETARY_LINES - IMPERIAL_LINES - FIELD_COUNT;
    assert_int_equal(rule_key_count + unused_lines, sizeof rules / sizeof(int32_t));
}

TEST(section_5_1_the_ships_are_as_printed)
{
    const ShipRules printed[] = {
        {2, 2, 1, 0}, {4, 5, 3, 0}, {8, 11, 7, 6}, {16, 23, 15, 13}, {32, 47, 31, 0}};
    Rules rules = rules_read(NULL);
    assert_memory_equal(rules.ships, printed, sizeof printed);
    assert_null(rules_faulty_key(&rules));
}

TEST(an_override_changes_its_key_alone)
{
    Rules rules;
    assert_null(read_rules("production: {a: 0.0125}\nships: {Cr: {cost: 9}}\n"
                           "budgets: {imperial: {research: 100}}",
                           &rules));
    Rules expected = rules_read(NULL);
    expected.production.a = 125;
    expected.ships[SHIP_CR].cost = 9;
    expected.budgets[BUDGET_IMPERIAL] = (Budget){{[IMPERIAL_RESEARCH] = 100}};
    assert_memory_equal(&rules, &expected, sizeof rules);
}

TEST(written_rules_read_back_the_same)
{
    Rules rules;
    assert_null(
        read_rules("research: {first_cost: 0.07}\ntitles: [1, 2, 3, 4, 5, 6, 7, 9]", &rules));
    g_autoptr(json_t) tree = rules_write(&rules);
    g_autoptr(GString) yaml = g_string_new(NULL);
    emit_yaml(yaml, tree);
    Rules again;
    assert_null(read_rules(yaml->str, &again));
    assert_memory_equal(&again, &rules, sizeof rules);
}

/* As a game master changes a constant of a running game. */
TEST(a_constant_can_be_set_by_its_dotted_key_in_the_written_rules)
{
    Rules rules = rules_read(NULL);
    g_autoptr(json_t) tree = rules_write(&rules);
    json_set_at_path(tree, "ships.Cr.cost", json_integer(12));
    json_set_at_path(tree, "production.a", json_decimal(125, PRODUCTION_PLACES));
    g_autoptr(GString) yaml = g_string_new(NULL);
    emit_yaml(yaml, tree);
    Rules changed;
    assert_null(read_rules(yaml->str, &changed));
    rules.ships[SHIP_CR].cost = 12;
    rules.production.a = 125;
    assert_memory_equal(&changed, &rules, sizeof rules);
}

TEST(a_bad_rule_is_refused_by_name)
{
    const char *const cases[][2] = {
        {"movement: {speed: 0}", "speed"},
        {"movement: {sped: 5}", "sped"},
        {"movement: 5", "movement"},
        {"production: {a: 0.00001}", "production.a"},
        {"titles: [2, 4]", "titles"},
        {"titles: [2, 4, 8, 16, 32, 64, 64, 256]", "titles"},
        {"combat: {min_chance: 96}", "max_chance"},
        {"espionage: {control_ratio: 9000}", "forces_ratio"},
        {"budgets: {imperial: {research: 99}}", "99"},
        {"budgets: {imperial: {reserch: 100}}", "misspelt"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Rules rules;
        assert_contains(read_rules(cases[i][0], &rules), cases[i][1]);
    }
}

TEST(damaged_stored_rules_are_found)
{
    Rules rules = rules_read(NULL);
    rules.budgets[BUDGET_RESEARCH] = (Budget){0};
    assert_string_equal(rules_faulty_key(&rules), "budgets");
    rules.ships[SHIP_ES].cost = 0;
    assert_string_equal(rules_faulty_key(&rules), "ships.Es.cost");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_file_gives_every_key),
        cmocka_unit_test(every_member_has_one_key),
        cmocka_unit_test(section_5_1_the_ships_are_as_printed),
        cmocka_unit_test(an_override_changes_its_key_alone),
        cmocka_unit_test(written_rules_read_back_the_same),
        cmocka_unit_test(a_constant_can_be_set_by_its_dotted_key_in_the_written_rules),
        cmocka_unit_test(a_bad_rule_is_refused_by_name),
        cmocka_unit_test(damaged_stored_rules_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
