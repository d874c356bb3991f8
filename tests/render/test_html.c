#include "render/html.h"
#include "support/support.h"

TEST(text_cannot_leave_its_element_or_attribute)
{
    g_autoptr(GString) out = g_string_new(NULL);
    html_element(out, "p", "<é> & 'a'");
    html_attribute(out, "title", "\"x\"");
    assert_string_equal(out->str, "<p>&lt;é&gt; &amp; &#39;a&#39;</p> title=\"&quot;x&quot;\"");
}

TEST(a_page_forbids_requests_and_holds_its_assets)
{
    g_autoptr(GString) out = g_string_new(NULL);
    html_open_page(out, LANGUAGE_RU, "</title>", NULL);
    html_close_page(out, (const char *const[]){"data/pages/tables.js", NULL});
    assert_contains(out->str, "<html lang=\"ru\">");
    assert_contains(out->str, "default-src 'none'");
    assert_contains(out->str, "<title>&lt;/title&gt;</title>");
    assert_contains(out->str, read_file(SOURCE_DIR "/data/pages/base.css"));
    assert_contains(out->str, read_file(SOURCE_DIR "/data/pages/tables.js"));
}

TEST(a_curve_spans_its_turns_and_rises_to_its_peak)
{
    g_autoptr(GString) out = g_string_new(NULL);
    html_curve(out, LANGUAGE_EN, "Stars",
               (const CurvePoint[]){{2, 0}, {3, INT64_MAX}, {6, INT64_MAX / 4}}, 3);
    assert_contains(out->str, " 0,400 250,0 1000,300 ");
    html_curve(out, LANGUAGE_EN, "Flat", (const CurvePoint[]){{0, 0}, {1, 0}}, 2);
    assert_contains(out->str, " 0,400 1000,400 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_cannot_leave_its_element_or_attribute),
        cmocka_unit_test(a_page_forbids_requests_and_holds_its_assets),
        cmocka_unit_test(a_curve_spans_its_turns_and_rises_to_its_peak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
