#include "base/text.h"
#include "empire/forecast/forecast.h"
#include "empire/forecast/forecast_world.h"
#include "empire/forecast/question.h"
#include "empire/model/index.h"
#include "scene.h"

#define FRONTIER(hidden)                                                                     \
    STAR("Aigle a", -70, 0, "owner: altair")                                                 \
    STAR("Orion a", 10, 10, "owner: vega, industry: 100, environment: 100, population: 100") \
    STAR("Orion b", 90, 90, "")                                                              \
    STAR("Orion c", 12, 10, "")                                                              \
    STAR("Lyre a", 10, 13, "defense: 4") STAR("Lyre b", 10, 17, "") STAR("Cygne a", 7, 10, hidden)
#define VEGA(language) DOMAIN("altair", "") DOMAIN("vega", "research_pool: 11, language: " language)
#define NAVY SHIPS("vega", "Orion a", "To: 10, Cr: 10", "")

static const char orders[] = "BUDGET PLANETAIRE VAISSEAUX 24 INDUSTRIE 30 IMPERIAL 46\n"
                             "Orion a ATTAQUER Orion c 10\n"
                             "Orion a EXPLORER Lyre b 10\n";

/* With no-break spaces as plain ones. */
static const char *checked_text(const GString *text)
{
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", 0);
    for (char **line = lines; *line; line++)
        assert_in_range(text_width(*line), 0, 78);
    g_autoptr(GString) plain = g_string_new(text->str);
    g_string_replace(plain, "\u00a0", " ", 0);
    return format_text("%s", plain->str);
}

static const char *forecast_of(Fixture *game, const char *lines, bool brief)
{
    fixture_orders(game, "vega", lines);
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(GString) text = g_string_new(NULL);
    forecast_orders(view, game->orders[view->self], brief, text);
    return checked_text(text);
}

static Fixture *frontier(const char *hidden, const char *ships, int seed)
{
    Fixture *game = SCENE(format_text(FRONTIER("%s"), hidden), VEGA("en"), ships, seed);
    world_scan(game->world, fixture_domain_id(game, "vega"), fixture_star_id(game, "Lyre a"));
    return game;
}

TEST(a_forecast_tells_production_research_arrivals_and_control)
{
    g_autoptr(Fixture) game = frontier("", NAVY, 0);
    const char *text = forecast_of(game, orders, false);
    assert_contains(text, "100 pc. Ships built: 4 To, 2 Es, 1 Cr.");
    assert_contains(text, "Industry +10");
    assert_contains(text, "102% (+2)");
    assert_contains(text, "Orion c: 1 To, 1 Cr");
    assert_contains(text, "Lyre b: 1 To, 1 Cr, due on turn 2");
    assert_contains(text, "Constellation gained: Orion.");

    const char *brief = forecast_of(game, orders, true);
    assert_contains(brief, "Constellation gained: Orion.");
    assert_lacks(brief, "Lyre b");
}

TEST(uncharted_stars_count_against_a_majority)
{
    g_autoptr(Fixture) game = frontier("", NAVY, 0);
    assert_contains(forecast_of(game, "", true), "1 star and control 0 constellations");
}

TEST(a_forecast_gives_the_chances_of_a_fight_and_warns_of_setbacks)
{
    g_autoptr(Fixture) game = frontier("", NAVY, 0);
    assert_contains(forecast_of(game, "Orion a ATTAQUER Lyre a", false),
                    "% chance to take the star");
    g_autoptr(Fixture) light = frontier("", SHIPS("vega", "Orion a", "To: 10", ""), 0);
    const char *text = forecast_of(light, "Orion a ATTAQUER Lyre a", true);
    assert_contains(text, "Your report would say");
    assert_contains(text, "Lyre a");
}

TEST(a_forecast_owes_nothing_to_the_seed_or_to_what_is_hidden)
{
    const char *lines = "Orion a ATTAQUER Lyre a 30\nOrion a ATTAQUER Cygne a 50";
    g_autoptr(Fixture) plain = frontier("", NAVY, 1);
    g_autoptr(Fixture) trap =
        frontier("owner: altair, industry: 90", NAVY SHIPS("altair", "Cygne a", "Ba: 9", ""), 2);
    assert_string_equal(forecast_of(plain, lines, false), forecast_of(trap, lines, false));
}

TEST(a_forecast_speaks_french)
{
    g_autoptr(Fixture) game = SCENE(FRONTIER(""), VEGA("fr"), NAVY);
    assert_contains(forecast_of(game, "Orion a ATTAQUER Orion c", false),
                    "Orion c : 100 % de chances de prendre l'étoile.");
}

TEST(with_nothing_hidden_and_no_dice_the_forecast_comes_true)
{
    g_autoptr(Fixture) game = frontier("owner: vega", NAVY, 0);
    const char *const turns[] = {"FL_I ATTAQUER\nBUDGET FL_I VAISSEAUX 60 ENVIRONNEMENT 40",
                                 "Orion REDEPLOYER Cygne 50",
                                 "Orion a DEPLACER Lyre b 50",
                                 "",
                                 "ES_I_2 REDEPLOYER Orion",
                                 ""};
    EACH_IN (const char *const, lines, turns, G_N_ELEMENTS(turns)) {
        fixture_orders(game, "vega", *lines);
        g_autoptr(View) view = fixture_view(game, "vega");
        DomainId vega = view->self;
        g_autoptr(ForecastWorld) model =
            forecast_world_play(view, game->orders[vega], WITH_FOREIGN_SHIPS);
        fixture_turn(game);
        assert_memory_equal(&model->world->domains[vega].treasury,
                            &game->world->domains[vega].treasury, sizeof(Treasury));
        const Holdings *foreseen = &model->world->index->holdings[vega];
        const Holdings *real = &game->world->index->holdings[vega];
        assert_int_equal(foreseen->detachment_count, real->detachment_count);
        for (int32_t i = 0; i < real->detachment_count; i++)
            check_ships(foreseen->detachments[i].ships, real->detachments[i].ships, __FILE__,
                        __LINE__);
    }
}

TEST(a_forecast_takes_in_diplomacy_and_foreign_ships_in_sight)
{
    g_autoptr(Fixture) game = frontier("", NAVY SHIPS("altair", "Orion a", "To: 1", ""), 0);
    scene_relate(game, "vega", "altair", false);
    assert_lacks(forecast_of(game, "MESSAGE altair\nHello\nFIN_MESSAGE", false), "chance");
    assert_contains(forecast_of(game, "GUERRE altair", false), "Orion a: 99% chance to win");
}

static const char *odds_of(const View *view, const char *question, Language language)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (forecast_battle(view, question, language, text, &error))
        return checked_text(text);
    assert_int_equal(text->len, 0);
    return format_text("refused: %s", error->message);
}

TEST(a_question_may_be_typed_loosely_in_either_language)
{
    Rules rules = rules_read(NULL);
    const char *const spellings[] = {
        "10 Cr 5 To 120% contre 20 Es 3 défenses",
        "10cr+5TO (120\u202f%) VS. 20es, 3def",
        "10 cruisers and 5 torpedo boats at 120 % against 20 escorts, 3 points of defence?",
        "4 croiseurs, 5 torpilleurs et 6 Cr à 120 % contre 3 Défense 20 escorteurs",
    };
    const Question expected = {
        {{.ships = {{5, 0, 10}}}, {.ships = {{0, 20}}, .points = 3}}, {120}, 0, NULL, NONE};
    EACH_IN (const char *const, text, spellings, G_N_ELEMENTS(spellings)) {
        Question question;
        assert_true(question_read(&question, *text, &rules, NULL, LANGUAGE_EN, NULL));
        assert_memory_equal(&question, &expected, offsetof(Question, ground_efficiency));
    }
}

TEST(an_unclear_question_is_refused_with_its_cause)
{
    const char *const cases[][2] = {
        {"", "two forces"},
        {"10 Cr", "two forces"},
        {"0 Cr vs 5 To", "two forces"},
        {"1 Cr vs 1 Cr vs 1 Cr", "two forces"},
        {"10 Xx vs 5 To", "\"xx\""},
        {"-3 Cr vs 5 To", "\"-\""},
        {"\xff vs 5 To", "is none of"},
        {"Cr vs 5 To", "needs a number"},
        {"1,5 Cr vs 5 To", "whole numbers"},
        {"1 Cr vs 5", "needs a class"},
        {"5 def vs 1 Cr", "do not attack"},
        {"1 Cr vs 21 def", "is 20"},
        {"99999999999999999999999 Cr vs 1 To", "the most"},
        {"1 Cr 0% vs 1 To", "efficiency"},
        {format_text("%500s", "1 Cr vs 1 Cr"), "longer than"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(odds_of(NULL, cases[i][0], LANGUAGE_EN), cases[i][1]);
}

TEST(odds_give_chances_losses_and_retreats)
{
    const char *text = odds_of(NULL, "1000 Ba vs 2 To", LANGUAGE_EN);
    assert_contains(text, "Wins: 100%\n    Mean losses: ");
    assert_contains(text, "Retreats: 0%. Wiped out: 0%");
    assert_contains(odds_of(NULL, "1 Ba contre 20 défenses", LANGUAGE_FR),
                    "Prend l'étoile : 100 %");
    assert_contains(odds_of(NULL, "99 Es vs 1 defense", LANGUAGE_EN), "None of these ships");
}

TEST(odds_use_the_players_own_efficiency_unless_told_another)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME, DOMAIN("vega", "research: {ships: 170}"));
    g_autoptr(View) view = fixture_view(game, "vega");
    assert_string_equal(odds_of(view, "2 Cr vs 3 Cr 100%", LANGUAGE_EN),
                        odds_of(NULL, "2 Cr 170% vs 3 Cr 100%", LANGUAGE_EN));
    assert_contains(odds_of(view, "2 Cr 110% vs 3 Cr", LANGUAGE_EN), "at 110%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_tells_production_research_arrivals_and_control),
        cmocka_unit_test(uncharted_stars_count_against_a_majority),
        cmocka_unit_test(a_forecast_gives_the_chances_of_a_fight_and_warns_of_setbacks),
        cmocka_unit_test(a_forecast_owes_nothing_to_the_seed_or_to_what_is_hidden),
        cmocka_unit_test(a_forecast_speaks_french),
        cmocka_unit_test(with_nothing_hidden_and_no_dice_the_forecast_comes_true),
        cmocka_unit_test(a_forecast_takes_in_diplomacy_and_foreign_ships_in_sight),
        cmocka_unit_test(a_question_may_be_typed_loosely_in_either_language),
        cmocka_unit_test(an_unclear_question_is_refused_with_its_cause),
        cmocka_unit_test(odds_give_chances_losses_and_retreats),
        cmocka_unit_test(odds_use_the_players_own_efficiency_unless_told_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
