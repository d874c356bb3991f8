/* Whatever a player cannot know is changed at random, and all that he is shown must stay the same.
 * What he knows is worked out here from the rulings, not from the view. */
#include "support/support.h"

#include "base/array.h"
#include "base/emit.h"
#include "empire/galaxy/natives.h"
#include "empire/model/formulas.h"
#include "empire/model/grid.h"
#include "empire/scenario/scenario.h"
#include "empire/view/look.h"
#include "season.h"
#include "shown.h"
#include "stellaire/games.h"

enum { SEATS = 5, FAR_AWAY = 5000 };

typedef struct {
    const World *truth;
    World *world; /* a copy, to be changed */
    DomainId player;
    Dice dice;
} Forger;

static Sight sight_of(const Forger *forger, StarId star)
{
    const World *truth = forger->truth;
    EACH (const Detachment, detachment, truth->detachments)
        if (detachment->owner == forger->player && detachment->star == star && !detachment->arrives)
            return SIGHT_PRESENT;
    if (truth->stars[star].owner == forger->player)
        return SIGHT_PRESENT;
    const int32_t *research = truth->domains[forger->player].treasury.research;
    EACH_IN (const Star, owned, truth->stars, truth->star_count)
        if (owned->owner == forger->player &&
            within(owned->at, truth->stars[star].at, detector_radius_of(&truth->rules, research)))
            return SIGHT_DETECTED;
    return SIGHT_NONE;
}

static bool has_charted(const Forger *forger, StarId star)
{
    return domain_sighting(&forger->truth->domains[forger->player], star);
}

static DomainId some_rival(Forger *forger)
{
    return (forger->player + dice_between(&forger->dice, 1, SEATS - 1)) % SEATS;
}

/* A suzerain knows how many constellations his vassals bring him. */
static bool is_vassal(const Forger *forger, DomainId domain)
{
    return domain != NONE && forger->truth->domains[domain].suzerain == forger->player;
}

static void forge_star(Forger *forger, StarId id)
{
    Sight sight = sight_of(forger, id);
    if (sight == SIGHT_PRESENT)
        return;
    Star *star = &forger->world->stars[id];
    Works real = star->works;
    star->works = independent_works(&forger->world->rules, &forger->dice);
    star->works.stability = dice_between(&forger->dice, 0, MAX_STABILITY);
    star->works.efficiency.defense = dice_between(&forger->dice, 100, 300);
    if (sight == SIGHT_DETECTED)
        star->works.defense = real.defense;
    if (has_charted(forger, id)) {
        star->works.industry_level = real.industry_level;
        star->works.environment_level = real.environment_level;
    } else {
        star->at.x += FAR_AWAY;
    }
    DomainId owner = dice_chance(&forger->dice, 30) ? NONE : some_rival(forger);
    if (!is_vassal(forger, star->owner) && !is_vassal(forger, owner))
        star->owner = owner;
}

static bool knows_place(const Forger *forger, const Constellation *place)
{
    for (StarId star = place->first; star < place->first + place->count; star++)
        if (has_charted(forger, star))
            return true;
    return false;
}

static void forge_galaxy(Forger *forger)
{
    World *world = forger->world;
    for (StarId star = 0; star < world->star_count; star++) {
        forge_star(forger, star);
        world->stars[star].at.x += 123;
        world->stars[star].at.y -= 45;
    }
    g_clear_pointer(&world->grid, grid_free);
    EACH_IN (Sector, sector, world->sectors, world->sector_count) {
        bool known = false;
        EACH_IN (Constellation, place, world->constellations + sector->first, sector->count) {
            if (knows_place(forger, place))
                known = true;
            else
                place->name = format_text("Faux%d", place->first);
        }
        if (!known)
            sector->name = format_text("Leurre%d", sector->first);
    }
}

static void forge_forces(Forger *forger)
{
    World *world = forger->world;
    EACH (Detachment, detachment, world->detachments) {
        if (detachment->owner == forger->player)
            continue;
        detachment->fatigue = dice_between(&forger->dice, 0, MAX_FATIGUE);
        detachment->mission = (Mission)dice_below(&forger->dice, MISSION_COUNT);
        detachment->operation = (Operation)dice_below(&forger->dice, OPERATION_COUNT);
        if (detachment->arrives || sight_of(forger, detachment->star) != SIGHT_PRESENT)
            detachment->ships.count[SHIP_BA] += dice_between(&forger->dice, 1, 900);
    }
    for (StarId star = 0; star < world->star_count; star++) {
        Detachment raid = {some_rival(forger),        star, NONE, world->turn + 1, MISSION_CONQUER,
                           .ships.count[SHIP_CU] = 50};
        g_array_append_val(world->detachments, raid);
    }
}

static void forge_rival(Forger *forger, DomainId id)
{
    Domain *rival = &forger->world->domains[id];
    rival->treasury.imperial_pool += dice_between(&forger->dice, 1, 99999);
    rival->treasury.budgets[BUDGET_PLANETARY] = (Budget){.share[PLANETARY_DEFENSE] = 100};
    for (Field field = 0; field < FIELD_COUNT; field++)
        rival->treasury.research[field] = dice_between(&forger->dice, 100, 300);
    rival->home = (StarId)dice_below(&forger->dice, forger->world->star_count);
    g_array_set_size(rival->chart, 0);
    g_array_set_size(rival->ship_sightings, 0);
    g_array_set_size(rival->tenures, 0);
    *domain_add_dealings(rival, forger->player) = (Dealings){.other = forger->player};
    EACH (Fleet, fleet, rival->fleets)
        fleet->directive = (Posture)dice_below(&forger->dice, POSTURE_COUNT);
    EACH (Squadron, squadron, rival->squadrons)
        squadron->mode = POSTURE_DEFEND;

    DomainId third = some_rival(forger);
    if (third == id)
        return;
    world_introduce(forger->world, id, third);
    bool at_war = dice_chance(&forger->dice, 50);
    domain_relation(rival, third)->at_war = at_war;
    domain_relation(&forger->world->domains[third], id)->at_war = at_war;
    if (rival->suzerain != forger->player)
        rival->suzerain = third < id ? third : NONE;
}

static void forge_record(Forger *forger)
{
    World *world = forger->world;
    EACH (Event, event, world->events)
        if (event->domain != NONE && event->domain != forger->player)
            *event =
                (Event){event->domain, EVENT_MESSAGE, some_rival(forger), NONE, .text = "Psst"};
    for (StarId star = 0; star < world->star_count; star++) {
        Combatant unseen = {.star = star, .domain = some_rival(forger)};
        if (!has_charted(forger, star))
            g_array_append_val(world->combatants, unseen);
    }
}

static World *forge(const World *truth, DomainId player, const Setup *other_seed)
{
    Forger forger = {truth, world_restored(truth), player,
                     dice_for(&other_seed->seed, truth->turn, 0, player)};
    forger.world->setup = other_seed;
    forge_galaxy(&forger);
    forge_forces(&forger);
    for (DomainId rival = 0; rival < SEATS; rival++)
        if (rival != player)
            forge_rival(&forger, rival);
    forge_record(&forger);
    world_settle(forger.world);
    return forger.world;
}

/* A sector and a constellation that nobody has seen, which shift every id. */
static World *enlarge(const World *truth)
{
    g_autoptr(json_t) export = scenario_write(truth);
    json_t *sectors = json_object_get(export, "sectors");
    json_t *stars = json_object_get(export, "stars");
    json_array_insert_new(json_object_get(json_array_get(sectors, 1), "constellations"), 2,
                          json_string("Ailleurs"));
    json_array_insert_new(sectors, 0,
                          json_pack("{s:s, s:[s]}", "name", "Confins", "constellations", "Loin"));
    static const char *const names[] = {"Loin a", "Loin b", "Ailleurs a"};
    for (int added = 0; added < 3; added++) {
        json_t *star = json_deep_copy(json_array_get(stars, 0));
        json_object_update_new(star, json_pack("{s:s, s:i, s:n}", "name", names[added], "x",
                                               FAR_AWAY + added, "owner"));
        json_array_append_new(stars, star);
    }
    return world_imported(truth->setup, export);
}

/* The computer's own orders, then orders that fish for every place and every domain. */
static char *prying_orders(const World *truth, DomainId player)
{
    GString *lines = g_string_new(NULL);
    GameView *view = empire_game.view(truth, player);
    empire_game.think(view, empire_game.characters[0], lines);
    empire_game.free_view(view);
    EACH_IN (const Constellation, place, truth->constellations, truth->constellation_count)
        g_string_append_printf(lines,
                               "DE_I_1_a ATTAQUER %s b 10%%\nDE_I_1_a EXPLORER %sx c\n"
                               "ES_I_1 ATTAQUER %s\n%s DEFENDRE\n",
                               place->name, place->name, place->name,
                               truth->sectors[place->sector].name);
    for (DomainId other = 0; other < SEATS; other++)
        g_string_append_printf(lines, "GUERRE p%d\nALLEGEANCE p%d\nALLIANCE PROPOSER p%d\n", other,
                               other, other);
    return g_string_free(lines, FALSE);
}

static void assert_same_shown(const char *real, const World *changed, DomainId player,
                              const char *lines)
{
    g_autofree char *shown = everything_shown(changed, player, lines);
    size_t same = 0;
    while (real[same] && real[same] == shown[same])
        same++;
    size_t from = same - MIN(same, 200);
    if (real[same] != shown[same])
        fail_msg("turn %d leaks to p%d:\n%.300s\n-- became --\n%.300s", changed->turn, player,
                 real + from, shown + from);
}

TEST(what_a_player_cannot_know_changes_nothing_that_he_is_shown)
{
    g_autoptr(Fixture) game = fixture_generate(210, SEATS, "secrets");
    Setup other_seed = game->setup;
    other_seed.seed = seed_from_text("another");
    guint fought = 0;
    for (int stage = 0; stage < 8; stage++, season_play(game, 7)) {
        g_autoptr(World) enlarged = enlarge(game->world);
        for (DomainId player = 0; player < SEATS; player++) {
            g_autofree char *lines = prying_orders(game->world, player);
            g_autofree char *real = everything_shown(game->world, player, lines);
            g_autoptr(World) forged = forge(game->world, player, &other_seed);
            assert_same_shown(real, forged, player, lines);
            assert_same_shown(real, enlarged, player, lines);
        }
        fought += game->world->volleys->len;
    }
    assert_true(fought > 0);
}

static bool was_told_of(const World *world, DomainId player, const ShipSighting *ships)
{
    EACH (const Event, event, world->events) {
        bool spied = event->kind == EVENT_SPIED_FORCE && event->other == ships->owner &&
                     memcmp(&event->ships, &ships->ships, sizeof(Ships)) == 0;
        bool left = event->kind == EVENT_STAR_LOST || event->kind == EVENT_STAR_REBELLED ||
                    event->kind == EVENT_GAVE_WAY;
        if (event->domain == player && event->star == ships->star &&
            (ships->source == SEEN_BY_SPIES ? spied : left))
            return true;
    }
    EACH (const Combatant, combatant, world->combatants)
        if (combatant->domain == player && combatant->star == ships->star)
            return ships->source == SEEN_BY_BATTLE;
    return false;
}

static bool was_in_view(const View *before, const ShipSighting *ships)
{
    const KnownStar *star = view_star(before, ships->star);
    EACH_IN (const ShipSighting, old, star->sighted, star->sighted_count)
        if (memcmp(old, ships, sizeof *old) == 0)
            return true;
    return false;
}

static bool saw_fight(const View *view, DomainId other)
{
    EACH_IN (const Battle, battle, view->battles, view->battle_count) {
        bool fought = false, shown = battle->kind == BATTLE_SPACE;
        EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count) {
            fought |= combatant->domain == other && !combatant->is_ground;
            shown |= combatant->domain == view->self && combatant->is_ground;
        }
        if (fought && shown && battle->volley_count > 0)
            return true;
    }
    return false;
}

/* Counts the sightings by source. */
static void assert_memory_is_earned(const World *before, const World *now, DomainId player,
                                    int *counts)
{
    g_autoptr(View) old = view_new(before, player);
    g_autoptr(View) view = view_new(now, player);
    EACH (const ShipSighting, ships, now->domains[player].ship_sightings) {
        assert_true(ships->seen == now->turn ? was_told_of(now, player, ships)
                                             : was_in_view(old, ships));
        counts[ships->source]++;
    }
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const Dealings *known = domain_dealings(&before->domains[player], contact->domain);
        assert_int_equal(contact->past->ship_efficiency,
                         saw_fight(view, contact->domain)
                             ? before->domains[contact->domain].treasury.research[FIELD_SHIPS]
                             : known->ship_efficiency);
    }
}

TEST(a_player_remembers_nothing_that_he_was_not_shown)
{
    g_autoptr(Fixture) game = fixture_generate(150, SEATS, "memories");
    int counts[SIGHTING_SOURCES] = {0};
    while (game->world->turn < 40 && game->world->victory == VICTORY_NONE) {
        Treasury *spies = &game->world->domains[game->world->turn % SEATS].treasury;
        spies->research[FIELD_ESPIONAGE] = game->world->turn < 20 ? BASE_EFFICIENCY : 800;
        world_settle(game->world);
        g_autoptr(World) before = world_restored(game->world);
        season_play(game, 1);
        for (DomainId player = 0; player < SEATS; player++)
            assert_memory_is_earned(before, game->world, player, counts);
    }
    for (SightingSource source = 0; source < SIGHTING_SOURCES; source++)
        assert_true(counts[source] > 0);
}

TEST(what_he_can_know_does_change_it)
{
    g_autoptr(Fixture) game = fixture_generate(210, SEATS, "secrets");
    g_autofree char *before = everything_shown(game->world, 0, "");
    EACH (const Sighting, sighting, game->world->domains[0].chart)
        if (sighting->sight == SIGHT_DETECTED)
            game->world->stars[sighting->star].works.defense++;
    world_settle(game->world);
    g_autofree char *after = everything_shown(game->world, 0, "");
    assert_true(strcmp(before, after) != 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_player_cannot_know_changes_nothing_that_he_is_shown),
        cmocka_unit_test(a_player_remembers_nothing_that_he_was_not_shown),
        cmocka_unit_test(what_he_can_know_does_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
