#include "scene.h"

#include "empire/model/chart.h"
#include "empire/model/names.h"

static const char pinned_rules[] =
    "rules:\n"
    "  diplomacy: {peace_turns: 5}\n"
    "  combat: {stranger_drawn_in: 25}\n"
    "  stability: {environment_effect: 8, arms_effect: 4, tax_effect: 6, victory: 1, defeat: 2,\n"
    "    max_war_effect: 5, point_cost: 2, revolt_chance: 40, rally_chance: 50, rally_radius: 4,\n"
    "    after_conquest: 50, after_revolt: 50}\n"
    "  espionage: {war_weight: 4, neutral_weight: 2, friend_weight: 1, portion: 5, minimum: 1,\n"
    "    control_ratio: 200, forces_ratio: 400, forces_shown: 10}\n";

Fixture *scene_new(const Scene *scene)
{
    g_autofree char *domains =
        scene->domains ? g_strdup_printf("domains: [%s]\n", scene->domains) : g_strdup("");
    Fixture *game = fixture_new("%sstars: [%s]\n%sdetachments: [%s]\n", pinned_rules, scene->stars,
                                domains, scene->ships ? scene->ships : "");
    game->setup.seed = (Seed){{(uint8_t)scene->seed, (uint8_t)(scene->seed >> 8)}};
    return game;
}

void scene_chart_all(Fixture *game, const char *domain)
{
    for (StarId star = 0; star < game->world->star_count; star++)
        chart_mention(game->world, fixture_domain_id(game, domain), star);
    world_settle(game->world);
}

void scene_relate(Fixture *game, const char *one, const char *other, bool at_war)
{
    world_introduce(game->world, fixture_domain_id(game, one), fixture_domain_id(game, other));
    fixture_relation(game, one, other)->at_war = at_war;
    fixture_relation(game, other, one)->at_war = at_war;
}

const Event *scene_setback(const Fixture *game, const char *domain, Setback why)
{
    DomainId id = fixture_domain_id(game, domain);
    EACH (const Event, event, game->world->events)
        if (event->domain == id && event->kind == EVENT_ORDER_FAILED && event->amount == why)
            return event;
    return NULL;
}

int scene_count_events(const Fixture *game, const char *domain, EventKind kind)
{
    DomainId id = fixture_domain_id(game, domain);
    int count = 0;
    EACH (const Event, event, game->world->events)
        count += event->domain == id && event->kind == kind;
    return count;
}

const Combatant *scene_combatant(const Fixture *game, const char *domain, BattleKind kind)
{
    DomainId id = domain ? fixture_domain_id(game, domain) : NONE;
    EACH (const Combatant, combatant, game->world->combatants)
        if (combatant->domain == id && combatant->kind == kind)
            return combatant;
    return NULL;
}

const Volley *scene_first_volley(const Fixture *game, const char *domain, BattleKind kind)
{
    const Combatant *combatant = scene_combatant(game, domain, kind);
    EACH (const Volley, volley, game->world->volleys)
        if (combatant && volley->star == combatant->star && volley->kind == kind &&
            volley->camp == combatant->camp)
            return volley;
    return NULL;
}

void check_ships(Ships got, Ships expected, const char *file, int line)
{
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++) {
        if (got.count[class] == expected.count[class])
            continue;
        print_error("%" G_GINT64_FORMAT " %s, expected %" G_GINT64_FORMAT "\n", got.count[class],
                    ship_class_names[class], expected.count[class]);
        _fail(file, line);
    }
}
