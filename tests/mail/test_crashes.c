/* receive, send and cron are stopped at each of their calls to the disk in turn, in each way. Run
 * again, they must end as if undisturbed: no order lost, no turn or mail doubled or missed. */
#include "mail/post.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/faults.h"
#include "host/folder/files.h"
#include "mail/outbox/dispatch.h"
#include "mail/outbox/notifications.h"

typedef bool (*Work)(const Season *post);

static bool run_cron(const Season *post)
{
    return post_cron(post).status == 0;
}

static bool run_receive(const Season *post)
{
    return post_receive(post, read_file(path_in(post->dir, "piped")));
}

static bool run_send(const Season *post)
{
    g_autoptr(Folder) folder = folder_open(post->dir, ACCESS_WRITE, cli_games, NULL);
    g_autoptr(MailContext) context = folder ? mail_context_open(folder, post->now, NULL) : NULL;
    if (!context || !notifications_catch_up(context, NULL))
        return false;
    g_auto(Dispatch) sent = dispatch_queue(context, RETRY_NOW);
    return !sent.failure && !sent.refusal;
}

static bool attempt(Work work, const Season *post, Fault fault, int call)
{
    faults_arm(fault, call);
    bool done = work(post);
    faults_disarm();
    return done;
}

static void kill_at(Work work, const Season *post, int call)
{
    pid_t child = fork();
    if (child == 0)
        _exit(attempt(work, post, FAULT_KILL, call));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* Every mail in outbox/ is one that the queue holds, so none tells of a turn that did not commit.
 * Returns how many there are for the players. */
static int check_outbox(const Season *post)
{
    const char *known = fixture_sql(post->dir, "SELECT message_id FROM mail_out");
    g_autoptr(GPtrArray) names = directory_list(path_in(post->dir, "outbox"), NULL);
    int count = 0;
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        /* An alert about a database that fails passes by the queue. */
        if (name[0] == '.' || g_str_has_prefix(name, MESSAGE_ID_PREFIX))
            continue;
        const char *id =
            strstr(read_file(format_text("%s/outbox/%s", post->dir, name)), "<stellaire-");
        assert_contains(known, format_text("%.*s", (int)strcspn(id + 1, ">"), id + 1));
        count += !strstr(name, MASTER_MAIL);
    }
    return count;
}

/* A failure may add an alert to the game master, and nothing else. */
static const char *picture(const Season *post)
{
    return format_text(
        "%d in outbox, %zu waiting\n%s", check_outbox(post), post_waiting(post),
        fixture_sql(post->dir,
                    "SELECT recipient || topic || state FROM mail_out WHERE topic NOT LIKE"
                    " '%alert' UNION ALL SELECT hash || outcome FROM mail_in UNION ALL"
                    " SELECT digest FROM revisions UNION ALL SELECT text FROM stored_orders"
                    " UNION ALL SELECT deadline FROM timetable ORDER BY 1"));
}

static void try_every_call(const char *name, Work work, const Season *start, Fault last)
{
    Season post = *start;
    post.dir = fixture_copy(start->dir);
    post.maildir = path_in(post.dir, "Maildir");
    assert_true(attempt(work, &post, FAULT_ERROR, 0));
    int calls = faults_disarm();
    const char *undisturbed = picture(&post);
    assert_string_not_equal(undisturbed, picture(start));
    print_message("%s: %d calls\n", name, calls);

    for (int call = 1; call <= calls; call++) {
        for (Fault fault = 0; fault <= last; fault++) {
            assert_true(path_remove(post.dir, NULL));
            fixture_copy_to(start->dir, post.dir);
            if (fault == FAULT_KILL)
                kill_at(work, &post, call);
            bool done = fault != FAULT_KILL && attempt(work, &post, fault, call);
            if (!done && !work(&post))
                fail_msg("fault %d at call %d outlasted the command: %s", fault, call,
                         fixture_sql(post.dir, "SELECT text FROM troubles"));
            if (strcmp(picture(&post), undisturbed) != 0)
                fail_msg("fault %d at call %d left\n%s\nnot\n%s", fault, call, picture(&post),
                         undisturbed);
        }
    }
}

/* The Maildir is inside the folder, so that one copy takes both. */
static Season game_with_a_mail(const Game *game)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *outside = post.maildir;
    post.maildir = "Maildir";
    post_configure(&post, DAILY);
    post.maildir = path_in(post.dir, "Maildir");
    fixture_copy_to(outside, post.maildir);
    assert_true(path_remove(path_in(post.dir, "outbox"), NULL));
    write_file(path_in(post.dir, "piped"),
               post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "mine"), 0));
    return post;
}

GAME_TEST(receive_stores_a_mail_once_or_says_that_it_has_not)
{
    Season post = game_with_a_mail(game);
    try_every_call("receive", run_receive, &post, FAULT_DISK_FULL);
}

TEST(send_loses_no_report)
{
    Season post = game_with_a_mail(cli_games[0]);
    fixture_play(post.dir, 1);
    try_every_call("send", run_send, &post, FAULT_DISK_FULL);
}

TEST(cron_runs_one_turn_with_the_mail_that_was_waiting)
{
    Season post = game_with_a_mail(cli_games[0]);
    post_drop(&post, read_file(path_in(post.dir, "piped")));
    post.now = post_deadline(&post);
    /* The turn, with most of these calls, has its own trial on a full disk. */
    try_every_call("cron", run_cron, &post, FAULT_ERROR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(receive_stores_a_mail_once_or_says_that_it_has_not),
        cmocka_unit_test(send_loses_no_report),
        cmocka_unit_test(cron_runs_one_turn_with_the_mail_that_was_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
