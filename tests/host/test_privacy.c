/* What `site` and `record` publish of the words that players typed. */
#include "host/fixture.h"

#include "base/emit.h"

#define LETTER "Appelle-moi au 01 99 00 12 34, ou zoé@exemple.test."

static void introduce(json_t *domains, size_t seat, const char *other)
{
    json_t *domain = json_array_get(domains, seat);
    json_object_set_new(domain, "password", json_string("some7pass"));
    json_array_append_new(json_object_get(domain, "contacts"), json_string(other));
}

/* The start of a short game, in which vega and altair may write to each other. */
static const char *short_scenario(const Game *game)
{
    g_autoptr(json_t) record =
        json_loads(stellaire_ok("record", fixture_finished_game(game)), 0, NULL);
    json_t *start = json_object_get(json_array_get(json_object_get(record, "steps"), 0), "state");
    introduce(json_object_get(start, "domains"), VEGA, "altair");
    introduce(json_object_get(start, "domains"), ALTAIR, "vega");
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, start);
    return write_file(path_in(scratch_folder(), "start.yaml"), text->str);
}

static void play_with_gossip(const char *dir)
{
    fixture_file(dir, "my-file.txt", "DOMAIN vega some7pass\nWAR altair\nEND\n", 100);
    const char *orders =
        format_text("DOMAIN vega some7pass\nmy hunter2 line\n\n"
                    "MESSAGE altair ; my-comment\nHello,\n\n" LETTER "\nEND_MESSAGE\n%sEND\n",
                    fixture_orders(dir, VEGA));
    fixture_file(dir, "vega.txt", orders, 0);
    fixture_play(dir, 1);
    assert_contains(fixture_report(dir, 1, "altair"), "01 99 00 12 34");
    assert_contains(fixture_report(dir, 1, "vega"), "hunter2");
    assert_contains(fixture_report(dir, 1, "vega"), "my-file");
    /* An edit puts the whole state in the record, with the letters of its turn. */
    g_autoptr(GString) edit = g_string_new(stellaire_ok("export", dir));
    assert_int_equal(g_string_replace(edit, "after: ", "after: 1", 1), 1);
    stellaire_ok("import", dir, write_file(path_in(scratch_folder(), "edit.yaml"), edit->str),
                 "--reason", "patience");
    stellaire_ok("play", dir);
}

/* The names of the site's files that hold a text, one a line. */
static const char *files_holding(const char *site, const char *text)
{
    const char *const grep[] = {"grep", "-rlF", text, site, NULL};
    return run_program(NULL, grep).out;
}

static const char *publish(const char *dir)
{
    const char *site = path_in(scratch_folder(), "site");
    stellaire_ok("site", dir, site);
    static const char *const private_words[] = {"my-comment", "hunter2", "my-file", "7pass"};
    for (size_t i = 0; i < G_N_ELEMENTS(private_words); i++)
        assert_string_equal(files_holding(site, private_words[i]), "");
    assert_contains(stellaire_ok("verify", path_in(site, "record.json")),
                    format_text("same result: %d.", fixture_turn(dir)));
    return site;
}

GAME_TEST(letters_are_published_only_if_the_game_was_made_so_and_typed_words_never)
{
    const char *scenario = short_scenario(game);
    const char *private = scratch_folder();
    stellaire_ok("new", private, "--from", scenario);
    assert_lacks(fixture_report(private, 0, "vega"), "the letters that you send");
    play_with_gossip(private);
    const char *site = publish(private);
    assert_string_equal(files_holding(site, "01 99"), "");
    assert_string_equal(files_holding(site, "exemple.test"), "");
    assert_contains(read_file(path_in(site, "reports/altair.html")), "\nq[...]");

    const char *open = scratch_folder();
    stellaire_ok("new", open, "--from", scenario, "--public-letters");
    assert_contains(fixture_report(open, 0, "vega"), "the letters that you send");
    play_with_gossip(open);
    const char *holders = files_holding(publish(open), LETTER);
    assert_contains(holders, "reports/altair.html");
    assert_contains(holders, "record.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_published_only_if_the_game_was_made_so_and_typed_words_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
