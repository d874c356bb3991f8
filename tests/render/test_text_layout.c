#include "support/support.h"

#include "base/digits.h"
#include "base/fixed.h"
#include "render/report_writer.h"
#include "render/text_layout.h"

static const Message stars = {
    "stars", {"{0} {0|star|stars}", "{0} {0|étoile|étoiles}", "{0} {0|звезда|звезды|звёзд}"}};

static void assert_stars(Language language, int count, const char *expected)
{
    g_autofree char *text = said(language, &stars, count);
    assert_string_equal(text, expected);
}

TEST(plurals_follow_the_language)
{
    assert_stars(LANGUAGE_EN, 0, "0 stars");
    assert_stars(LANGUAGE_FR, 0, "0 étoile");
    assert_stars(LANGUAGE_FR, 2, "2 étoiles");
    assert_stars(LANGUAGE_RU, 21, "21 звезда");
    assert_stars(LANGUAGE_RU, 3, "3 звезды");
    assert_stars(LANGUAGE_RU, 112, "112 звёзд");
}

TEST(a_value_is_never_read_as_a_pattern)
{
    static const Message greeting = {"greeting", {"{1}, {0}!"}};
    static const Message hello = {"hello", {"Hello"}};
    g_autofree char *text = said(LANGUAGE_EN, &greeting, "{1} %s", &hello);
    assert_string_equal(text, "Hello, {1} %s!");
}

TEST(cells_are_padded_in_columns_and_only_texts_are_cut)
{
    g_autoptr(GString) out = g_string_new(NULL);
    layout_left(out, "Véga", 5);
    layout_left(out, "Céphéide", 5);
    layout_right(out, "é", 2);
    layout_number(out, -12345, 3);
    layout_decimal(out, LANGUAGE_FR, 5, 2, 5);
    layout_fill(out, ' ', 3);
    layout_end_line(out);
    assert_string_equal(out->str, "Véga Céph… é-12345 0,05\n");
}

static void assert_as_printf(int64_t number)
{
    g_autoptr(GString) out = g_string_new(NULL);
    layout_number(out, number, 5);
    assert_string_equal(out->str, format_text("%5" G_GINT64_FORMAT, number));
}

TEST(numbers_of_every_length_are_written_as_printf_would)
{
    for (int64_t number = -1100; number <= 1100; number++)
        assert_as_printf(number);
    for (int exponent = 0; exponent <= 18; exponent++) {
        assert_as_printf(power_of_ten(exponent));
        assert_as_printf(1 - power_of_ten(exponent));
    }
    assert_as_printf(INT64_MAX);
    assert_as_printf(INT64_MIN);
}

TEST(a_decimal_keeps_its_sign_and_its_zeros)
{
    g_autoptr(GString) out = g_string_new(NULL);
    layout_decimal(out, LANGUAGE_EN, -5, 2, 6);
    layout_decimal(out, LANGUAGE_EN, 1200, 2, 6);
    layout_decimal(out, LANGUAGE_EN, -1234007, 3, 10);
    layout_decimal(out, LANGUAGE_EN, 7, 0, 2);
    assert_string_equal(out->str, " -0.05 12.00 -1234.007 7");
}

TEST(thousands_are_separated_in_the_readers_way_but_never_in_an_order)
{
    static const Message both = {"both", {"{0}/{0#}", "{0}/{0#}", "{0}/{0#}"}};
    g_autoptr(GString) out = g_string_new(NULL);
    say(out, LANGUAGE_EN, &both, -1234567);
    say(g_string_append_c(out, ' '), LANGUAGE_EN, &both, -999);
    say(g_string_append_c(out, ' '), LANGUAGE_RU, &both, 1000);
    digits_append_quantity(g_string_append_c(out, ' '), LANGUAGE_FR, 12345678, 2);
    assert_string_equal(out->str, "-1,234,567/-1234567 -999/-999 1\u00a0000/1000 123\u00a0456,78");
}

TEST(a_row_stays_aligned_after_letters_of_several_bytes)
{
    static const Message label = {"label", {"x"}};
    const Header columns[] = {
        {&label, CELL_TEXT, 36}, {&label, CELL_TEXT, 30}, {&label, CELL_INTEGER, 8}};
    const char *wide = "звездазвездазвездазвездазвезда";
    g_autoptr(GString) out = g_string_new(NULL);
    g_auto(ReportWriter) writer = report_writer_for(&text_printer, LANGUAGE_EN, NULL, out);
    writer_open_table(&writer, columns, G_N_ELEMENTS(columns));
    g_string_truncate(out, 0);
    writer_row(&writer, NULL, (const Value[]){VALUE(wide), VALUE("Véga"), VALUE(-42)});
    assert_string_equal(out->str, format_text("  %s%7sVéga%35d\n", wide, "", -42));
}

TEST(wrapping_keeps_words_whole_and_punctuation_with_its_word)
{
    g_autofree char *long_word = g_strnfill(72, 'x');
    g_autoptr(GString) out = g_string_new(NULL);
    layout_wrap(out, "* ", "| ", format_text("%s été ?\n\nfin", long_word));
    assert_string_equal(out->str, format_text("* %s\n| été ?\n|\n| fin\n", long_word));
    layout_wrap(g_string_truncate(out, 0), "", "", format_text("%s Lyre b and c", long_word));
    assert_string_equal(out->str, format_text("%s\nLyre b and c\n", long_word));
}

TEST(a_word_wider_than_the_page_is_split)
{
    g_autofree char *long_word = g_strnfill(LAYOUT_WIDTH, 'x');
    g_autoptr(GString) out = g_string_new(NULL);
    layout_wrap(out, "", "", format_text("%syz", long_word));
    assert_string_equal(out->str, format_text("%s\nyz\n", long_word));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plurals_follow_the_language),
        cmocka_unit_test(a_value_is_never_read_as_a_pattern),
        cmocka_unit_test(cells_are_padded_in_columns_and_only_texts_are_cut),
        cmocka_unit_test(numbers_of_every_length_are_written_as_printf_would),
        cmocka_unit_test(a_decimal_keeps_its_sign_and_its_zeros),
        cmocka_unit_test(thousands_are_separated_in_the_readers_way_but_never_in_an_order),
        cmocka_unit_test(a_row_stays_aligned_after_letters_of_several_bytes),
        cmocka_unit_test(wrapping_keeps_words_whole_and_punctuation_with_its_word),
        cmocka_unit_test(a_word_wider_than_the_page_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
