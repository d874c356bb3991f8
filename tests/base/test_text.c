#include "support/support.h"

#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

#define assert_decodes(bytes, charset, expected) \
    assert_takes(text_decode(bytes, sizeof(bytes) - 1, charset), expected)

static void assert_takes(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    g_free(text);
}

TEST(every_usual_encoding_gives_the_same_text)
{
    assert_decodes("Véga\n", NULL, "Véga\n");
    assert_decodes("\xEF\xBB\xBFVéga\r\n", NULL, "Véga\n");
    assert_decodes("V\xE9ga\r", NULL, "Véga\n");
    assert_decodes("Ve\xCC\x81ga\n", NULL, "Véga\n");
    assert_decodes("\xFF\xFEV\0\xE9\0g\0a\0\r\0\n\0", NULL, "Véga\n");
    assert_decodes("\xFE\xFF\0V\0\xE9\0g\0a\0\n", "iso-8859-1", "Véga\n");
    assert_decodes("c\x9Cur", NULL, "cœur");
    assert_decodes("", NULL, "");
}

TEST(what_is_not_unicode_is_read_in_the_given_charset)
{
    assert_decodes("\xE8\xCF\xC4", "koi8-r", "Ход");
    assert_decodes("Véga", "us-ascii", "Véga");
    assert_decodes("one\x81two", NULL, "one\uFFFDtwo");
}

TEST(a_sequence_that_only_iconv_accepts_does_not_get_through)
{
    const char bytes[] = "a\xF8\xB0\x8D\x96\x90";
    g_autofree char *text = text_decode(bytes, strlen(bytes), NULL);
    assert_true(*text == 'a' && g_utf8_validate(text, -1, NULL));
}

TEST(a_nul_hides_nothing)
{
    assert_decodes("one\0\ntwo", NULL, "one\ntwo");
}

TEST(a_safe_line_cannot_break_or_drive_a_terminal)
{
    assert_takes(text_line("\u00A0 a\nb\x1B[2J\u202E\u200Bc\u202F%\t"), "a b[2Jc %");
}

TEST(folding_drops_case_and_accents_but_keeps_cyrillic)
{
    assert_takes(text_fold("CÉPHÉE À"), "cephee a");
    assert_takes(text_fold("Cœur d’Altaïr – ５"), "coeur d'altair - 5");
    assert_takes(text_fold("БОЙ Ёж"), "бой еж");
}

TEST(width_counts_columns)
{
    assert_int_equal(text_width("Véga Ход"), 8);
    assert_int_equal(text_width("星x\xCC\x81"), 3);
}

TEST(the_speller_suggests_only_what_is_near)
{
    Speller speller = speller_for("lrye b");
    speller_offer(&speller, "orion b", "Orion b");
    assert_null(speller.best);
    speller_offer(&speller, "lyre c", "Lyre c");
    speller_offer(&speller, "lyre b", "Lyre b");
    speller_offer(&speller, "lyre a", "Lyre a");
    assert_string_equal(speller.best, "Lyre b");

    speller = speller_for("cefee");
    speller_offer(&speller, "cephee", "Céphée");
    assert_string_equal(speller.best, "Céphée");
}

static void assert_load_refused(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_null(text_load(path, 4, &error));
    assert_contains(error->message, cause);
}

TEST(only_a_regular_file_within_the_limit_is_loaded)
{
    const char *folder = scratch_folder();
    assert_takes(text_load(write_file(path_in(folder, "fits"), "1234"), 4, NULL), "1234");
    assert_load_refused(write_file(path_in(folder, "large"), "12345"), "the limit is 4");
    assert_load_refused(path_in(folder, "absent"), "No such file");
    assert_int_equal(mkfifo(path_in(folder, "pipe"), 0600), 0);
    assert_load_refused(path_in(folder, "pipe"), "not a regular file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_encoding_gives_the_same_text),
        cmocka_unit_test(what_is_not_unicode_is_read_in_the_given_charset),
        cmocka_unit_test(a_sequence_that_only_iconv_accepts_does_not_get_through),
        cmocka_unit_test(a_nul_hides_nothing),
        cmocka_unit_test(a_safe_line_cannot_break_or_drive_a_terminal),
        cmocka_unit_test(folding_drops_case_and_accents_but_keeps_cyrillic),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(the_speller_suggests_only_what_is_near),
        cmocka_unit_test(only_a_regular_file_within_the_limit_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
