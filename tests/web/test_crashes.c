/* A POST is stopped at each of its calls to the disk in turn, in each way. Orders and their receipt
 * are stored together or not at all, a success means that they are, and a solo turn runs once. */
#include "web/visitor.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/faults.h"
#include "host/folder/files.h"

typedef struct {
    const char *dir;
    Website *website;
    const char *link, *orders;
} Trial;

static HttpStatus attempt(const Trial *trial, Fault fault, int call)
{
    faults_arm(fault, call);
    HttpStatus status =
        visit_post(trial->website, trial->link, "/orders?turn=1", trial->orders).status;
    faults_disarm();
    website_alarms();
    return status;
}

static HttpStatus suffer(const Trial *trial, Fault fault, int call)
{
    if (fault != FAULT_KILL)
        return attempt(trial, fault, call);
    pid_t child = fork();
    if (child == 0)
        _exit(attempt(trial, fault, call) == HTTP_OK);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return HTTP_UNAVAILABLE;
}

static const char *picture(const char *dir)
{
    return fixture_sql(dir, "SELECT text FROM stored_orders UNION ALL SELECT topic FROM mail_out"
                            " UNION ALL SELECT digest FROM revisions");
}

static void try_every_call(const Game *game, bool solo)
{
    const char *start = fixture_game(game), *dir = fixture_copy(start);
    g_autoptr(Website) website = website_of(dir, solo);
    Trial trial = {dir, website, link_of(dir, VEGA), fixture_orders(dir, VEGA)};
    const char *before = picture(dir);
    assert_int_equal(attempt(&trial, FAULT_ERROR, 0), HTTP_OK);
    int calls = faults_disarm();
    const char *after = picture(dir);
    assert_string_not_equal(before, after);
    print_message("%s%s: %d calls\n", game->name, solo ? ", solo" : "", calls);

    for (int step = 0; step < calls * FAULT_COUNT; step++) {
        assert_true(path_remove(dir, NULL));
        fixture_copy_to(start, dir);
        g_autoptr(Website) restarted = website_of(dir, solo);
        trial.website = restarted;
        HttpStatus status = suffer(&trial, (Fault)(step % FAULT_COUNT), step / FAULT_COUNT + 1);
        assert_true(status == HTTP_OK || status == HTTP_UNAVAILABLE);
        if (solo && status != HTTP_OK)
            attempt(&trial, FAULT_ERROR, 0);
        if (solo || status == HTTP_OK || !g_str_equal(picture(dir), before))
            assert_string_equal(picture(dir), after);
    }
}

GAME_TEST(orders_and_their_receipt_are_stored_together)
{
    try_every_call(game, false);
}

TEST(pressing_end_turn_again_gives_that_one_turn)
{
    try_every_call(cli_games[1], true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_and_their_receipt_are_stored_together),
        cmocka_unit_test(pressing_end_turn_again_gives_that_one_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
