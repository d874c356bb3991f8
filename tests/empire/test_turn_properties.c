/* Seeded wars among six domains, of which only the lists' order or one far order changes. */
#include "empire/model/formulas.h"
#include "empire/turn/turn.h"
#include "scene.h"

enum { DOMAINS = 6, CONSTELLATIONS = 6, LETTERS = 4, STARS = CONSTELLATIONS * LETTERS, TURNS = 12 };

static const char *const ids[DOMAINS] = {"vega", "altair", "deneb", "rigel", "spica", "mira"};

static const char *star_named(int star)
{
    return format_text("Star%c %c", 'a' + star / LETTERS, 'a' + star % LETTERS);
}

/* Ways to write down one galaxy. */
typedef struct {
    int seats[DOMAINS], constellations[CONSTELLATIONS];
    int shift;
} Layout;

static Fixture *crowded_galaxy(int seed, const Layout *layout)
{
    g_autoptr(GString) stars = g_string_new(NULL);
    g_autoptr(GString) domains = g_string_new(NULL);
    g_autoptr(GString) ships = g_string_new(NULL);
    for (int item = 0; item < STARS; item++) {
        int star = layout->constellations[item / LETTERS] * LETTERS + item % LETTERS;
        Dice dice = dice_for(&(Seed){0}, 0, star, seed);
        const char *owner = ids[star / LETTERS];
        bool owned = star % LETTERS < 3;
        int defense = dice_between(&dice, 0, 2);
        g_string_append_printf(stars,
                               "{name: %s, x: %d, y: %d, owner: %s, industry: 60, environment: 60, "
                               "population: 60, defense: %d, stability: %d},",
                               star_named(star), 2 * (star / LETTERS) + layout->shift,
                               2 * (star % LETTERS), owned ? owner : "null", defense,
                               dice_between(&dice, 0, 40));
        g_string_append_printf(ships, "{owner: %s, star: %s, ships: {To: 30, Cr: %d}},", owner,
                               star_named(star), dice_between(&dice, 0, 9));
    }
    for (int seat = 0; seat < DOMAINS; seat++)
        g_string_append_printf(domains,
                               "{id: %s, budgets: {planetary: {ships: 70, imperial: 30}, "
                               "imperial: {espionage: 50, stability: 20, research: 30}}},",
                               ids[layout->seats[seat]]);
    Fixture *game = SCENE(stars->str, domains->str, ships->str, seed);
    game->world->rules.stability.revolt_below = 20;
    game->world->rules.titles[0] = 1;
    return game;
}

/* Whatever the judge refuses of these is simply left out. */
static void order_at_random(Fixture *game, int domain, int seed)
{
    static const char *const moves[] = {"ATTAQUER", "ATTAQUER", "DEPLACER", "EXPLORER",
                                        "REDEPLOYER"};
    static const char *const pacts[] = {"GUERRE",
                                        "PAIX",
                                        "ALLEGEANCE",
                                        "ALLIANCE PROPOSER",
                                        "ALLIANCE ACCEPTER",
                                        "ALLIANCE ACCEPTER",
                                        "GUERRE"};
    static const char *const postures[] = {"FL_I ATTAQUER",   "FL_I DEFENDRE",   "FL_I STANDARD",
                                           "ES_I_1 STANDARD", "ES_I_2 DEFENDRE", "ALLIANCE ROMPRE"};
    Dice dice = dice_for(&(Seed){0}, game->world->turn, domain, seed);
    g_autoptr(GString) lines = g_string_new(postures[dice_below(&dice, G_N_ELEMENTS(postures))]);
    for (int i = 0; i < 8; i++) {
        int from = dice_between(&dice, 0, STARS - 1);
        int to = dice_between(&dice, 0, STARS - 1);
        const char *move = moves[dice_below(&dice, G_N_ELEMENTS(moves))];
        g_string_append_printf(lines, "\n%s %s %s 60", star_named(from), move, star_named(to));
        g_string_append_printf(lines, "\n%s %s", pacts[from % 7], ids[to % DOMAINS]);
        if (i % 2)
            g_string_append_printf(lines, "\nES_I_%d %s Star%c 70", 1 + from % 2, move,
                                   'a' + to % 6);
        else
            g_string_append_printf(lines, "\nStar%c %s Star%c 30", 'a' + from % 6, move,
                                   'a' + to % 6);
    }
    fixture_try_orders(game, ids[domain], lines->str);
}

static void assert_same_holdings(const Fixture *one, const Fixture *other, const char *id)
{
    for (int star = 0; star < STARS; star++) {
        const char *name = star_named(star);
        check_ships(fixture_ships(one, id, name), fixture_ships(other, id, name), __FILE__,
                    __LINE__);
    }
    check_ships(fixture_ships(one, id, NULL), fixture_ships(other, id, NULL), __FILE__, __LINE__);
    assert_memory_equal(&fixture_domain(one, id)->treasury, &fixture_domain(other, id)->treasury,
                        sizeof(Treasury));
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        assert_int_equal(scene_count_events(one, id, kind), scene_count_events(other, id, kind));
}

static void assert_same_galaxy(const Fixture *one, const Fixture *other)
{
    for (int star = 0; star < STARS; star++) {
        assert_owner(one, star_named(star), fixture_owner(other, star_named(star)));
        assert_memory_equal(&fixture_star(one, star_named(star))->works,
                            &fixture_star(other, star_named(star))->works, sizeof(Works));
    }
    EACH_IN (const char *const, id, ids, DOMAINS)
        assert_same_holdings(one, other, *id);
}

static void assert_events_name_only_contacts(const World *world)
{
    EACH (const Event, event, world->events)
        if (event->domain != NONE && event->other != NONE)
            assert_non_null(domain_relation(&world->domains[event->domain], event->other));
}

TEST(permuting_or_shifting_a_galaxy_changes_nothing_not_even_lots)
{
    int seen[EVENT_KINDS] = {0};
    for (int seed = 0; seed < 10; seed++) {
        Layout layout = {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5}, 0};
        g_autoptr(Fixture) game = crowded_galaxy(seed, &layout);
        Dice dice = dice_for(&(Seed){0}, 0, 1, seed);
        dice_shuffle(&dice, layout.seats, DOMAINS, sizeof(int));
        /* The first names its sector, and the last has one of its own. */
        dice_shuffle(&dice, layout.constellations + 1, CONSTELLATIONS - 2, sizeof(int));
        layout.shift = dice_between(&dice, -999, 999);
        g_autoptr(Fixture) permuted = crowded_galaxy(seed, &layout);
        for (int turn = 0; turn < TURNS && game->world->victory == VICTORY_NONE; turn++) {
            for (int domain = 0; domain < DOMAINS; domain++) {
                order_at_random(game, domain, seed);
                order_at_random(permuted, domain, seed);
            }
            fixture_turn(game);
            fixture_turn(permuted);
            assert_same_galaxy(game, permuted);
            assert_events_name_only_contacts(game->world);
            EACH (const Event, event, game->world->events)
                seen[event->kind]++;
        }
    }
    const EventKind wanted[] = {EVENT_RETREATED,       EVENT_STAR_LOST,  EVENT_STAR_RALLIED,
                                EVENT_ALLIANCE_JOINED, EVENT_PEACE_MADE, EVENT_SPIED_FORCE,
                                EVENT_VASSAL_GAINED};
    EACH_IN (const EventKind, kind, wanted, G_N_ELEMENTS(wanted))
        assert_int_not_equal(seen[*kind], 0);
}

static Fixture *two_fronts(int seed, const char *orders)
{
    Fixture *game = SCENE(
        VEGA_HOME STAR("Orion b", 2, 0, "defense: 9") STAR("Lyre a", 50, 0, "owner: altair"),
        AT_WAR,
        SHIPS("vega", "Orion a", "Cr: 9", "") SHIPS("altair", "Orion b", "Es: 9", "")
            SHIPS("vega", "Lyre a", "To: 90, Cr: 30", "") SHIPS("altair", "Lyre a", "Es: 99", ""),
        seed);
    fixture_play(game, "vega", orders);
    return game;
}

TEST(an_unrelated_order_leaves_a_distant_battle_as_it_was)
{
    for (int seed = 0; seed < 20; seed++) {
        g_autoptr(Fixture) quiet = two_fronts(seed, "");
        g_autoptr(Fixture) busy = two_fronts(seed, "Orion a ATTAQUER Orion b");
        guint count = quiet->world->volleys->len;
        assert_true(count > 0 && busy->world->volleys->len > count);
        const Volley *same =
            ITEMS(Volley, busy->world->volleys) + busy->world->volleys->len - count;
        EACH (const Volley, volley, quiet->world->volleys) {
            assert_int_equal(volley->roll, same->roll);
            check_ships(volley->lost, same++->lost, __FILE__, __LINE__);
        }
    }
}

TEST(the_greatest_fleets_fight_without_overflow)
{
#define ARMADA "To: 1000000000000, Es: 1000000000000, Cu: 1000000000000, Ba: 1000000000000"
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair, defense: 5"), AT_WAR,
              SHIPS("vega", "Orion a", ARMADA, "") SHIPS("vega", "Lyre a", ARMADA, "")
                  SHIPS("altair", "Lyre a", ARMADA, ""));
    EACH_IN (Domain, domain, game->world->domains, 2)
        domain->treasury.research[FIELD_SHIPS] = MAX_EFFICIENCY;
    fixture_play(game, "vega", "FL_I ATTAQUER\nOrion a ATTAQUER Lyre a");
    assert_int_equal(scene_first_volley(game, "vega", BATTLE_SPACE)->chance, 69);
    assert_true(ships_total(&scene_combatant(game, "altair", BATTLE_SPACE)->lost) > MAX_SHIPS);
}

TEST(hundreds_of_camps_fight_at_one_star)
{
    enum { CAMPS = 300 };
    g_autoptr(GString) stars = g_string_new(STAR("Arena a", -99, 0, ""));
    g_autoptr(GString) ships = g_string_new(NULL);
    for (int i = 0; i < CAMPS; i++) {
        g_string_append_printf(stars, "{name: Star%c %c, x: %d, y: 0, owner: d%d},", 'a' + i / 25,
                               'a' + i % 25, i, i);
        g_string_append_printf(ships, "{owner: d%d, star: Arena a, ships: {Cr: 1000000000}},", i);
    }
    g_autoptr(Fixture) game = SCENE(stars->str, .ships = ships->str);
    fixture_turn(game);
    EACH_IN (Domain, domain, game->world->domains, CAMPS)
        EACH (Relation, relation, domain->relations)
            relation->at_war = true;
    fixture_turn(game);
    assert_int_equal(game->world->combatants->len, CAMPS);
    assert_int_equal(game->world->volleys->len, 10 * CAMPS);
}

TEST(a_ship_or_a_coin_from_nowhere_is_noticed)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME, .ships = SHIPS("vega", "Orion a", "To: 1", ""));
    fixture_turn(game);
    fixture_domain(game, "vega")->treasury.imperial_pool++;
    assert_string_equal(turn_account_fault(game->world), "money");
    fixture_detachment(game, "vega", "Orion a")->ships.count[SHIP_BA]++;
    assert_string_equal(turn_account_fault(game->world), "ships");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(permuting_or_shifting_a_galaxy_changes_nothing_not_even_lots),
        cmocka_unit_test(an_unrelated_order_leaves_a_distant_battle_as_it_was),
        cmocka_unit_test(the_greatest_fleets_fight_without_overflow),
        cmocka_unit_test(hundreds_of_camps_fight_at_one_star),
        cmocka_unit_test(a_ship_or_a_coin_from_nowhere_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
