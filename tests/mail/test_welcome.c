#include "mail/post.h"

#define WARNING "the letters that you send"

GAME_TEST(a_welcome_warns_of_public_letters)
{
    for (int public_letters = false; public_letters <= true; public_letters++) {
        NewGame new_game = fixture_new_game(game);
        new_game.public_letters = public_letters;
        Season post = post_open(fixture_create(&new_game), DAILY);
        const char *welcome = fixture_sql(post.dir, "SELECT body FROM mail_out WHERE id = 1");
        assert_contains(welcome, "Welcome");
        check_contains(welcome, WARNING, public_letters, __FILE__, __LINE__);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_welcome_warns_of_public_letters)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
