#include "support/support.h"

#include "base/emit.h"
#include "base/yaml_limits.h"
#include "base/yaml_reader.h"

/* What is wrong with a file that should hold a name and some stars with a size. */
static const char *fault_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) yaml = yaml_reader_parse("f.yaml", text, &error);
    if (yaml) {
        Node *root = yaml_reader_root(yaml);
        node_name(node_get(root, "name"), "");
        for (Node *star = node_items(node_get(root, "stars")); star; star = node_next(star))
            node_int(node_need(star, "size"), 1, 9, 1);
        yaml_reader_finish(yaml, &error);
    }
    return format_text("%s", error ? error->message : "");
}

TEST(a_fault_gives_file_line_and_key)
{
    assert_string_equal(fault_of("name: a\nstars:\n - {size: 9}\n"), "");
    assert_string_equal(fault_of("stars:\n - size: 1\n - size: 10\n"),
                        "f.yaml:3: stars.size: expected a whole number from 1 to 9, not \"10\"");
    assert_string_equal(fault_of("name: a\ncolour: red\n"), "f.yaml:2: colour: unknown key");
    assert_string_equal(fault_of("name: a\nname: b\n"), "f.yaml:2: name: already given on line 1");
    assert_string_equal(fault_of("stars: 3\n"), "f.yaml:1: stars: expected a list");
    assert_contains(fault_of("stars: [{szie: 1}]"), "\"size\" is missing (is \"szie\" meant");
    assert_contains(fault_of("stars: [{size: }]"), "needs a value");
    assert_contains(fault_of("stars: [3]"), "expected keys");
    assert_contains(fault_of("stars: [null]"), "expected keys");
}

TEST(broken_yaml_gives_its_line)
{
    assert_contains(fault_of("name: a\nstars:\n\t- size: 1\n"), "f.yaml:3: not valid YAML: indent");
    assert_contains(fault_of("name: a\n\n\x01"), "f.yaml:3: not valid YAML");
    assert_contains(fault_of("name: a\n---\nname: b\n"), "a second document");
    assert_string_equal(fault_of("---\nname: a\n---\n"), "");
    assert_string_equal(fault_of("# nothing\n"), "");
}

TEST(aliases_repeat_a_value_within_limits)
{
    assert_string_equal(fault_of("stars: [&a {size: 1}, *a]"), "");
    assert_contains(fault_of("stars: &a [*a]"), "no finished anchor");

    g_autoptr(GString) bomb = g_string_new("a0: &a0 [x]\n");
    for (int level = 1; level < 12; level++) {
        g_string_append_printf(bomb, "a%d: &a%d [", level, level);
        for (int i = 0; i < 10; i++)
            g_string_append_printf(bomb, "*a%d,", level - 1);
        g_string_append(bomb, "]\n");
    }
    assert_contains(fault_of(bomb->str), "aliases repeat too many");
    g_autofree char *brackets = g_strnfill(100000, '[');
    assert_contains(fault_of(brackets), "nested too deeply");
}

TEST(emitted_yaml_reads_back_as_the_same_texts_and_numbers)
{
    const char *texts[] = {"null", "007", "no", "a: b", "", "Véga", "two\nlines", " x", "~", "*a"};
    g_autoptr(json_t) tree = json_pack("{s:o,s:[]}", "pool", json_decimal(1405, 2), "texts");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        json_array_append_new(json_object_get(tree, "texts"), json_string(texts[i]));
    g_autoptr(GString) text = g_string_new(NULL);
    emit_yaml(text, tree);
    assert_contains(text->str, "pool: 14.05\n");

    g_autoptr(YamlReader) yaml = yaml_reader_parse("f", text->str, NULL);
    Node *item = node_items(node_get(yaml_reader_root(yaml), "texts"));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++, item = node_next(item))
        assert_string_equal(node_text(item, "?"), texts[i]);
}

TEST(json_in_a_page_cannot_close_its_script)
{
    g_autoptr(json_t) tree = json_pack("[s]", "</script>");
    g_autoptr(GString) out = g_string_new(NULL);
    emit_script_json(out, tree);
    assert_string_equal(out->str, "[\"\\u003c/script>\"]");
}

TEST(no_break_spaces_in_a_file_are_spaces)
{
    const char *path = write_file(path_in(scratch_folder(), "f.yaml"),
                                  "star\u202f:\n\u00a0\u00a0name\u00a0:\u00a0Véga\n");
    g_autoptr(YamlReader) yaml = yaml_reader_load(path, NULL);
    assert_non_null(yaml);
    Node *name = node_get(node_get(yaml_reader_root(yaml), "star"), "name");
    assert_string_equal(node_text(name, ""), "Véga");
}

TEST(a_large_file_that_is_too_deep_is_refused_before_it_is_loaded)
{
    g_autofree char *comment = g_strnfill(2 << 20, '#');
    g_autofree char *open = g_strnfill(YAML_READER_MAX_DEPTH, '[');
    g_autofree char *close = g_strnfill(YAML_READER_MAX_DEPTH, ']');
    const char *path = path_in(scratch_folder(), "f.yaml");
    g_autoptr(GError) error = NULL;
    write_file(path, format_text("%s\n%s1%s", comment, open, close));
    g_autoptr(YamlReader) deepest = yaml_reader_load(path, NULL);
    assert_non_null(deepest);
    write_file(path, format_text("%s\n[%s1%s]", comment, open, close));
    assert_false(yaml_limits_check(path, &error));
    assert_contains(error->message, "f.yaml:2: lists and maps are nested too deeply");
}

TEST(the_depth_of_a_large_file_is_found_in_any_encoding)
{
    static const char *const charsets[] = {"UTF-8", "UTF-16", "windows-1252"};
    g_autofree char *open = g_strnfill(2 << 20, '[');
    const char *path = path_in(scratch_folder(), "f.yaml");
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(charsets); i++) {
        bool deep = i % 2;
        size_t size = 0;
        g_autofree char *bytes = g_convert(format_text(deep ? "a: é\nb: %s" : "a: é%s", open), -1,
                                           charsets[i / 2], "UTF-8", NULL, &size, NULL);
        write_bytes(path, bytes, size);
        assert_int_equal(yaml_limits_check(path, NULL), !deep);
    }
}

TEST(a_flood_of_values_is_refused_unread)
{
    g_autofree char *text = g_strnfill(YAML_READER_MAX_NODES + 1, ',');
    g_autoptr(GError) error = NULL;
    assert_null(yaml_reader_load(write_file(path_in(scratch_folder(), "f.yaml"), text), &error));
    assert_contains(error->message, "too many values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_gives_file_line_and_key),
        cmocka_unit_test(broken_yaml_gives_its_line),
        cmocka_unit_test(aliases_repeat_a_value_within_limits),
        cmocka_unit_test(emitted_yaml_reads_back_as_the_same_texts_and_numbers),
        cmocka_unit_test(json_in_a_page_cannot_close_its_script),
        cmocka_unit_test(no_break_spaces_in_a_file_are_spaces),
        cmocka_unit_test(a_large_file_that_is_too_deep_is_refused_before_it_is_loaded),
        cmocka_unit_test(the_depth_of_a_large_file_is_found_in_any_encoding),
        cmocka_unit_test(a_flood_of_values_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
