#include "mail/post.h"

#include "host/folder/files.h"

GAME_TEST(a_game_of_the_first_format_keeps_its_held_orders_and_its_queued_mail)
{
    Season post = {.dir = fixture_stored_game(game),
                   .maildir = path_in(scratch_folder(), "Maildir")};
    post.now =
        g_ascii_strtoll(fixture_sql(post.dir, "SELECT max(queued_at) FROM mail_out"), NULL, 10);
    post.seen = g_ascii_strtoll(
        fixture_sql(post.dir, "SELECT max(id) FROM mail_out WHERE state = 'sent'"), NULL, 10);
    const char *held =
        fixture_sql(post.dir, "SELECT trim(text, char(10)) FROM sendings WHERE turn = 3");
    assert_string_not_equal(held, "");
    assert_true(directory_make(path_in(post.maildir, "new"), NULL));
    assert_true(directory_make(path_in(post.maildir, "cur"), NULL));
    post_configure(&post, DAILY);

    assert_contains(post_tick(&post), "vega:receipt vega:receipt");
    for (int32_t turn = 3; turn <= 4; turn++) {
        assert_contains(post_next_turn(&post), "vega:report");
        assert_int_equal(fixture_turn(post.dir), turn);
        assert_string_equal(fixture_ran(post.dir, VEGA), held);
    }
    assert_contains(stellaire_ok("mail-log", post.dir, "1"), "TURN 3");
    /* Only turns of an older revision of the rules may differ. */
    assert_contains(stellaire("verify", post.dir).out, "replayed, each with the same result");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_the_first_format_keeps_its_held_orders_and_its_queued_mail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
