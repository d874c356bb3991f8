#include "support/support.h"

#include "base/array.h"
#include "base/text.h"
#include "empire/galaxy/galaxy.h"
#include "empire/model/formulas.h"
#include "empire/model/grid.h"
#include "empire/model/invariants.h"
#include "empire/orders/orders.h"
#include "season.h"

typedef struct {
    int32_t stars, seats;
} Size;

/* The tightest sizes, sizes that fall between whole sectors, and the usual ones. */
static const Size sizes[] = {{60, 2},  {81, 2},  {82, 1},   {90, 3},   {116, 3},  {180, 6},
                             {350, 2}, {500, 6}, {360, 12}, {500, 12}, {2800, 16}};

static void for_each_galaxy(void (*check)(const World *world))
{
    EACH_IN (const Size, size, sizes, G_N_ELEMENTS(sizes)) {
        for (int seed = 0; seed < (size->stars < 1000 ? 4 : 1); seed++) {
            g_autoptr(Fixture) game =
                fixture_generate(size->stars, size->seats, format_text("%d", seed));
            assert_int_equal(game->world->star_count, size->stars);
            check(game->world);
        }
    }
}

/* What generating says, or why it refuses. `world` may be NULL. */
static const char *generate(int32_t stars, const char *rules, World **world)
{
    static const Seat seats[] = {{"vega", "Vega", LANGUAGE_FR}, {"rigel", "Rigel", LANGUAGE_FR}};
    static const Setup setup = {.name = "essai", .seats = seats, .seat_count = 2};
    g_autoptr(YamlReader) yaml = yaml_reader_parse("rules.yaml", rules, NULL);
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Wishes wishes = {.stars = stars, .rules = yaml_reader_root(yaml)};
    g_autoptr(World) made = galaxy_generate(&setup, &wishes, remarks, &error);
    if (!error)
        yaml_reader_finish(yaml, &error);
    if (world)
        *world = g_steal_pointer(&made);
    return format_text("%s", error ? error->message : remarks->str);
}

static void check_sizes(const World *world)
{
    EACH_IN (const Sector, sector, world->sectors, world->sector_count)
        assert_int_equal(sector->count, 5);
    EACH_IN (const Constellation, place, world->constellations, world->constellation_count)
        assert_in_range(place->count, 5, 9);
    assert_true(world_check_parts(world, NULL) && world_check_holdings(world, NULL));
}

TEST(ruling_3_sectors_have_five_constellations_of_five_to_nine_stars)
{
    for_each_galaxy(check_sizes);
}

static void check_hops(const World *world)
{
    g_autofree bool *reached = g_new0(bool, (size_t)world->star_count);
    g_autoptr(GArray) queue = g_array_set_size(ARRAY_OF(StarId), 1);
    g_autoptr(GArray) near = ARRAY_OF(StarId);
    reached[0] = true;
    for (guint next = 0; next < queue->len; next++) {
        Point at = world->stars[ITEMS(StarId, queue)[next]].at;
        grid_within(world->grid, at, 1, near);
        assert_int_equal(near->len, 1);
        grid_within(world->grid, at, 4, near);
        EACH (const StarId, star, near) {
            if (!reached[*star])
                g_array_append_val(queue, *star);
            reached[*star] = true;
        }
    }
    assert_int_equal(queue->len, world->star_count);
}

TEST(ruling_3_hops_of_four_units_connect_all_stars)
{
    for_each_galaxy(check_hops);
}

static bool reaches_another_constellation(const World *world, const Star *star)
{
    g_autoptr(GArray) near = ARRAY_OF(StarId);
    grid_within(world->grid, star->at, 8, near);
    EACH (const StarId, other, near)
        if (world->stars[*other].constellation != star->constellation)
            return true;
    return false;
}

static void check_neighbours(const World *world)
{
    EACH_IN (const Constellation, place, world->constellations, world->constellation_count) {
        int32_t able = 0;
        EACH_IN (const Star, star, world->stars + place->first, place->count)
            able += reaches_another_constellation(world, star);
        assert_true(able >= 2);
    }
    EACH_IN (const Domain, domain, world->domains, world->domain_count)
        assert_true(reaches_another_constellation(world, &world->stars[domain->home]));
}

TEST(ruling_3_a_squadron_can_reach_another_constellation)
{
    for_each_galaxy(check_neighbours);
}

static void check_name(GHashTable *seen, const char *name)
{
    static const char word[] = "^[A-Z][a-z]{4,8}$";
    static const char mouthful[] = "[^aeiouy]{4}|[aeiouy]{4}";
    char *folded = text_fold(name);
    if (!g_regex_match_simple(word, name, 0, 0) || g_regex_match_simple(mouthful, folded, 0, 0) ||
        is_reserved_word(folded) || !g_hash_table_add(seen, folded))
        fail_msg("a bad name: %s", name);
}

TEST(ruling_3_names_are_unique_pronounceable_words)
{
    g_autoptr(Fixture) game = fixture_generate(10000, 4, "names");
    const World *world = game->world;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH_IN (const Sector, sector, world->sectors, world->sector_count)
        check_name(seen, sector->name);
    EACH_IN (const Constellation, place, world->constellations, world->constellation_count)
        check_name(seen, place->name);
}

static void check_equal_homes(const World *world)
{
    const Star *model = &world->stars[world->domains[0].home];
    for (DomainId domain = 0; domain < world->domain_count; domain++) {
        const Star *home = &world->stars[world->domains[domain].home];
        assert_int_equal(home->owner, domain);
        assert_int_equal(world->constellations[home->constellation].count, 7);
        for (int letter = 0; letter < 7; letter++) {
            assert_memory_equal(&home[letter].works, &model[letter].works, sizeof(Works));
            assert_int_equal(home[letter].at.x - home->at.x, model[letter].at.x - model->at.x);
            assert_int_equal(home[letter].at.y - home->at.y, model[letter].at.y - model->at.y);
        }
    }
    assert_int_equal(world->detachments->len, world->domain_count);
    EACH (const Detachment, guard, world->detachments) {
        assert_int_equal(guard->star, world->domains[guard->owner].home);
        assert_memory_equal(&guard->ships, &ITEMS(Detachment, world->detachments)->ships,
                            sizeof(Ships));
    }
}

TEST(ruling_4_homes_have_the_same_stars_and_ships)
{
    for_each_galaxy(check_equal_homes);
}

static void check_homes_apart(const World *world)
{
    /* Out of range of each other in the tightest galaxy, and of a midpoint in a usual one. */
    int32_t apart = world->star_count >= 70 * world->domain_count ? 15 : 8;
    EACH_IN (const Domain, one, world->domains, world->domain_count)
        for (const Domain *other = world->domains; other < one; other++)
            assert_false(within(world->stars[one->home].at, world->stars[other->home].at, apart));
}

TEST(ruling_4_homes_are_far_apart)
{
    for_each_galaxy(check_homes_apart);
}

static int64_t wealth_around(const World *world, StarId home)
{
    g_autoptr(GArray) near = ARRAY_OF(StarId);
    grid_within(world->grid, world->stars[home].at, 8, near);
    int64_t levels = 0;
    EACH (const StarId, star, near)
        levels +=
            world->stars[*star].works.industry_level + world->stars[*star].works.environment_level;
    return levels;
}

TEST(ruling_4_the_stars_in_range_of_each_home_are_comparable)
{
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Fixture) game = fixture_generate(500, 6, format_text("%d", seed));
        int64_t poorest = INT64_MAX;
        int64_t richest = 0;
        EACH_IN (const Domain, domain, game->world->domains, 6) {
            int64_t wealth = wealth_around(game->world, domain->home);
            poorest = MIN(poorest, wealth);
            richest = MAX(richest, wealth);
        }
        assert_in_range(richest, poorest, poorest * 4 / 3);
    }
}

static DomainId nearest_home(const World *world, Point at)
{
    DomainId nearest = 0;
    for (DomainId domain = 1; domain < world->domain_count; domain++)
        if (distance_squared(at, world->stars[world->domains[domain].home].at) <
            distance_squared(at, world->stars[world->domains[nearest].home].at))
            nearest = domain;
    return nearest;
}

TEST(ruling_4_each_home_is_nearest_to_a_like_share_of_the_stars)
{
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Fixture) game = fixture_generate(500, 6, format_text("%d", seed));
        int shares[6] = {0};
        EACH_IN (const Star, star, game->world->stars, 500)
            shares[nearest_home(game->world, star->at)]++;
        EACH_IN (const int, share, shares, 6)
            assert_in_range(*share, 500 / 6 * 4 / 5, 500 / 6 * 5 / 4);
    }
}

TEST(ruling_4_seats_draw_their_homes_by_lot)
{
    int westernmost[3] = {0};
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Fixture) game = fixture_generate(105, 3, format_text("%d", seed));
        const World *world = game->world;
        DomainId west = 0;
        for (DomainId domain = 1; domain < 3; domain++)
            if (world->stars[world->domains[domain].home].at.x <
                world->stars[world->domains[west].home].at.x)
                west = domain;
        westernmost[west]++;
    }
    EACH_IN (const int, count, westernmost, 3)
        assert_in_range(*count, 9, 33);
}

TEST(ruling_4_a_home_builds_a_cruiser_in_the_first_turn)
{
    g_autoptr(Fixture) game = fixture_generate(60, 1, "cruiser");
    g_autofree char *home = world_star_name(game->world, game->world->domains[0].home);
    int64_t before = fixture_ships(game, "p0", home).count[SHIP_CR];
    fixture_turn(game);
    assert_true(fixture_ships(game, "p0", home).count[SHIP_CR] > before);
}

TEST(rulings_2_and_5_independent_stars_vary_and_may_have_defences)
{
    g_autoptr(Fixture) game = fixture_generate(2000, 1, "natives");
    int defended = 0;
    int barren = 0;
    unsigned levels = 0;
    EACH_IN (const Star, star, game->world->stars, 2000) {
        defended += star->works.defense > 0;
        barren += star->works.environment < 10;
        levels |= 1U << star->works.industry_level | 1U << star->works.environment_level;
        assert_int_equal(star->works.population == 0, star->works.environment < 10);
    }
    assert_int_equal(levels, 0x7FE);
    assert_in_range(defended, 100, 1900);
    assert_in_range(barren, 20, 1000);
}

/* Not even a full home that has paid all its production to research since the first turn. */
TEST(no_home_can_build_a_battlestar_before_turn_15)
{
    g_autoptr(Fixture) game = fixture_generate(0, 1, "rush");
    const Rules *rules = &game->world->rules;
    Works *home = &game->world->stars[game->world->domains[0].home].works;
    home->industry = home->industry_level * rules->production.ceiling_per_level;
    home->environment = home->environment_level * rules->production.ceiling_per_level;
    home->population = home->environment;
    fixture_play(game, "p0",
                 "FL_I ATTAQUER\nBUDGET PLANETAIRE IMPERIAL 100\n"
                 "BUDGET IMPERIAL RECHERCHE 100\nBUDGET RECHERCHE INDUSTRIE 20 ENVIRONNEMENT 80");
    while (game->world->turn < 14)
        fixture_turn(game);
    fixture_play(game, "p0", "BUDGET PLANETAIRE VAISSEAUX 100");
    const Event *produced = fixture_event(game, "p0", EVENT_PRODUCED);
    assert_true(produced->ships.count[SHIP_CU] > 0);
    assert_int_equal(produced->ships.count[SHIP_BA], 0);
}

TEST(ruling_8_a_small_galaxy_scales_the_titles_and_says_so)
{
    g_autoptr(World) world = NULL;
    assert_contains(generate(350, "galaxy: {emperor_percent: 64}", &world), "Empereur 32.");
    assert_memory_equal(world->rules.titles, ((int32_t[]){2, 3, 4, 7, 10, 14, 21, 32}),
                        sizeof world->rules.titles);
    for (int32_t stars = 60; stars < 2700; stars = stars * 3 / 2) {
        g_autoptr(World) scaled = NULL;
        generate(stars, "", &scaled);
        assert_null(rules_faulty_key(&scaled->rules));
        assert_true(scaled->rules.titles[REAL_TITLES - 1] <= scaled->constellation_count);
    }
}

TEST(ruling_8_a_large_galaxy_or_a_given_table_is_not_scaled)
{
    g_autoptr(World) large = NULL;
    assert_lacks(generate(2800, "", &large), "scaled");
    assert_int_equal(large->rules.titles[REAL_TITLES - 1], 256);
    g_autoptr(World) given = NULL;
    assert_lacks(generate(350, "titles: [2, 4, 8, 16, 32, 64, 128, 256]", &given), "scaled");
    assert_int_equal(given->rules.titles[REAL_TITLES - 1], 256);
}

TEST(the_default_size_is_60_stars_a_seat_and_at_least_300)
{
    g_autoptr(Fixture) few = fixture_generate(0, 2, "size");
    g_autoptr(Fixture) many = fixture_generate(0, 9, "size");
    assert_int_equal(few->world->star_count, 300);
    assert_int_equal(many->world->star_count, 540);
}

TEST(a_seed_decides_the_galaxy)
{
    g_autoptr(Fixture) one = fixture_generate(200, 3, "a");
    g_autoptr(Fixture) again = fixture_generate(200, 3, "a");
    g_autoptr(Fixture) other = fixture_generate(200, 3, "b");
    assert_same_worlds(one->world, again->world);
    assert_string_not_equal(one->world->sectors[0].name, other->world->sectors[0].name);
}

TEST(the_largest_galaxy_is_sound)
{
    g_autoptr(Fixture) game = fixture_generate(MAX_STARS, MAX_DOMAINS, "vast");
    check_sizes(game->world);
    check_hops(game->world);
    check_homes_apart(game->world);
}

TEST(impossible_wishes_are_refused_with_their_remedy)
{
    assert_contains(generate(59, "", NULL), "ask for at least 60");
    assert_contains(generate(100001, "", NULL), "at most 100000 stars");
    assert_contains(generate(0, "galaxy: {home: {industry: 9999}}", NULL), "galaxy.home");
    assert_contains(generate(0, "galaxy: {independent: {min_level: 11}}", NULL), "min_level");
    assert_contains(generate(0, "galaxy: {home: {defense: many}}", NULL), "rules.yaml:1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ruling_3_sectors_have_five_constellations_of_five_to_nine_stars),
        cmocka_unit_test(ruling_3_hops_of_four_units_connect_all_stars),
        cmocka_unit_test(ruling_3_a_squadron_can_reach_another_constellation),
        cmocka_unit_test(ruling_3_names_are_unique_pronounceable_words),
        cmocka_unit_test(ruling_4_homes_have_the_same_stars_and_ships),
        cmocka_unit_test(ruling_4_homes_are_far_apart),
        cmocka_unit_test(ruling_4_the_stars_in_range_of_each_home_are_comparable),
        cmocka_unit_test(ruling_4_each_home_is_nearest_to_a_like_share_of_the_stars),
        cmocka_unit_test(ruling_4_seats_draw_their_homes_by_lot),
        cmocka_unit_test(ruling_4_a_home_builds_a_cruiser_in_the_first_turn),
        cmocka_unit_test(rulings_2_and_5_independent_stars_vary_and_may_have_defences),
        cmocka_unit_test(no_home_can_build_a_battlestar_before_turn_15),
        cmocka_unit_test(ruling_8_a_small_galaxy_scales_the_titles_and_says_so),
        cmocka_unit_test(ruling_8_a_large_galaxy_or_a_given_table_is_not_scaled),
        cmocka_unit_test(the_default_size_is_60_stars_a_seat_and_at_least_300),
        cmocka_unit_test(a_seed_decides_the_galaxy),
        cmocka_unit_test(the_largest_galaxy_is_sound),
        cmocka_unit_test(impossible_wishes_are_refused_with_their_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
