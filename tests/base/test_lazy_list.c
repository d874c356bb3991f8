#include "support/support.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/emit.h"
#include "base/lazy_list.h"

static json_t *make_record(const void *text, size_t index)
{
    return json_pack("{s:i, s:[s, {}], s:{s:f}}", "n", (int)index, "list", text, "map", "x", 0.5);
}

static json_t *make_text(const void *text, G_GNUC_UNUSED size_t index)
{
    return json_string(text);
}

static json_t *tree_with(GArray *lazy)
{
    return json_pack("{s:o, s:{s:o, s:o, s:{}}, s:[i], s:n}", "records",
                     lazy_list_new(lazy, 3, make_record, "two\nlines"), "inner", "none",
                     lazy_list_new(lazy, 0, make_text, ""), "texts",
                     lazy_list_new(lazy, 2, make_text, "Céphée"), "empty", "plain", 1, "null");
}

static void assert_same_text(void (*to_text)(GString *, const json_t *),
                             void (*to_file)(FILE *, const json_t *, const GArray *))
{
    g_autoptr(json_t) whole = tree_with(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    to_text(expected, whole);

    g_autoptr(GArray) lazy = ARRAY_OF(LazyList);
    g_autoptr(json_t) outline = tree_with(lazy);
    assert_int_equal(json_array_size(json_object_get(outline, "records")), 0);
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    to_file(file, outline, lazy);
    assert_int_equal(fclose(file), 0);
    assert_string_equal(text, expected->str);
    free(text);
}

TEST(a_lazy_tree_is_written_as_the_whole_one_is)
{
    assert_same_text(emit_json, emit_json_file);
    assert_same_text(emit_yaml, emit_yaml_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lazy_tree_is_written_as_the_whole_one_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
