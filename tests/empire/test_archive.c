#include "scene.h"

#include "base/emit.h"
#include "empire/archive/archive.h"

#define THREE_HOMES \
    VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair") STAR("Cygne a", 0, 20, "owner: deneb")
#define FLEETS SHIPS("vega", "Lyre a", "Cr: 200", "") SHIPS("altair", "Lyre a", "To: 5", "")

static Fixture *acquaintances(const char *ships)
{
    Fixture *game = SCENE(THREE_HOMES, .ships = ships);
    scene_relate(game, "vega", "altair", false);
    scene_relate(game, "vega", "deneb", false);
    return game;
}

/* One item a line. */
static const char *news(const Fixture *before, const Fixture *game, bool tells_secrets)
{
    g_auto(Gazette) gazette = gazette_new(LANGUAGE_EN, tells_secrets);
    archive_gazette(before->world, game->world, &gazette);
    const char *text = "";
    EACH (const GazetteItem, item, gazette.items)
        text = format_text("%s%s\n", text, item->text);
    return text;
}

TEST(a_war_and_its_battle_are_told_only_once_the_game_is_over)
{
    g_autoptr(Fixture) before = acquaintances(FLEETS);
    g_autoptr(Fixture) game = acquaintances(FLEETS);
    fixture_play(game, "vega", "GUERRE altair");
    const char *story = news(before, game, true);
    assert_contains(story, "Vega declares war on Altair.\n");
    assert_contains(story, "Battle of Lyre a: Vega defeats Altair.");
    assert_lacks(news(before, game, false), "war");
    assert_lacks(news(before, game, false), "Battle");

    g_autoptr(json_t) atlas = archive_atlas(game->world, LANGUAGE_EN);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_script_json(text, atlas);
    assert_contains(text->str, "[\"Cygne a\",0,20,2,1,\"★\"]");
    assert_contains(text->str, "Cr\",3,0,0,\"▲\"]");
    assert_contains(text->str, "\"fights\":[[3,0]]");
}

TEST(an_alliance_is_told_once)
{
    g_autoptr(Fixture) before = acquaintances(NULL);
    g_autoptr(Fixture) game = acquaintances(NULL);
    fixture_play(game, "vega", "ALLIANCE PROPOSER deneb");
    fixture_play(game, "deneb", "ALLIANCE ACCEPTER vega");
    assert_string_equal(news(before, game, true), "Vega and Deneb become allies.\n");
    assert_string_equal(news(before, game, false), "");
}

TEST(an_oath_names_the_vassal_first_and_a_title_is_public)
{
    g_autoptr(Fixture) before = acquaintances(NULL);
    g_autoptr(Fixture) game = acquaintances(NULL);
    const Event events[] = {
        {.domain = 1, .kind = EVENT_ALLEGIANCE_SWORN, .other = 0},
        {.domain = 0, .kind = EVENT_VASSAL_GAINED, .other = 1},
        {.domain = NONE, .kind = EVENT_TITLE, .other = 2, .amount = TITLE_DUKE},
    };
    g_array_append_vals(game->world->events, events, G_N_ELEMENTS(events));
    assert_string_equal(news(before, game, true),
                        "Altair swears allegiance to Vega.\nDeneb becomes Duke.\n");
    assert_string_equal(news(before, game, false), "Deneb becomes Duke.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_war_and_its_battle_are_told_only_once_the_game_is_over),
        cmocka_unit_test(an_alliance_is_told_once),
        cmocka_unit_test(an_oath_names_the_vassal_first_and_a_title_is_public),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
