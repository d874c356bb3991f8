#include "empire/turn/turn.h"

#include "empire/turn/forces.h"
#include "empire/turn/memory.h"
#include "empire/turn/steps.h"

typedef void Step(Turn *turn);

/* §8. A step's number also keys its dice. */
static Step *const sequence[] = {
    [1] = step_declare_wars,         /* Déclarations de guerre (assaillant) */
    [2] = step_swear_allegiances,    /* Déclarations d'allégeance */
    [3] = step_answer_proposals,     /* Acceptation / refus des alliances */
    [4] = step_form_alliances,       /* Mise en place des alliances */
    [5] = step_command_fleets,       /* Attribution des directives aux Flottes */
    [6] = step_command_squadrons,    /* Attribution des ordres aux Escadres */
    [7] = step_command_detachments,  /* Attribution des ordres aux Détachements */
    [8] = step_move_detachments,     /* Exécution des ordres des Détachements */
    [9] = step_move_squadrons,       /* Exécution des ordres des Escadres */
    [10] = step_arrive,              /* Arrivée des unités sur les étoiles */
    [11] = step_fight_battles,       /* Combats entre Détachements */
    [12] = step_merge_detachments,   /* Fusion des Détachements */
    [13] = step_assault_stars,       /* Attaque des étoiles */
    [14] = step_rebel,               /* Rébellions */
    [15] = step_produce,             /* Production des étoiles */
    [16] = step_reinforce,           /* Incorporation des renforts */
    [17] = step_research,            /* Progression technologique */
    [18] = step_fund_research,       /* Transferts vers le Budget Recherche */
    [19] = step_fund_empire,         /* Transferts vers le Budget Impérial */
    [20] = step_suffer_wars,         /* Déclarations de guerre (assailli) */
    [21] = step_send_proposals,      /* Proposition d'alliance */
    [22] = step_grant_titles,        /* Attribution des titres sans tenir compte des vassaux */
    [23] = step_check_allegiances,   /* Vérification des allégeances */
    [24] = step_grant_vassal_titles, /* Attribution des titres y compris les vassaux */
    [25] = step_spy,                 /* Espionnage */
};

static Turn turn_new(World *world, const Orders *const *orders)
{
    Turn turn = {
        .world = world,
        .rules = &world->rules,
        .orders = orders,
        .domain_turns = g_new0(DomainTurn, (gsize)world->domain_count),
        .controllers = g_new(DomainId, (gsize)world->constellation_count),
        .conquered = g_new0(bool, (gsize)world->star_count),
        .accepted = g_new0(const Order *, (gsize)world->domain_count),
        .declarations = ARRAY_OF(Declaration),
        .stationed = ARRAY_FOR(Force, 2 * world->detachments->len),
        .flying = ARRAY_FOR(Force, world->detachments->len),
        .launched = ARRAY_OF(Force),
        .nearby = ARRAY_OF(StarId),
    };
    EACH_IN (DomainTurn, domain_turn, turn.domain_turns, world->domain_count) {
        domain_turn->stars = ARRAY_OF(StarId);
        domain_turn->constellations = ARRAY_OF(ConstellationId);
    }
    for (ConstellationId group = 0; group < world->constellation_count; group++)
        turn.controllers[group] = constellation_controller(world, group);
    EACH (const Detachment, unit, world->detachments) {
        Force force = {.unit = *unit, .opening = unit->ships};
        g_array_append_val(unit->arrives ? turn.flying : turn.stationed, force);
    }
    forces_sort(turn.stationed);
    return turn;
}

static void turn_clear(Turn *turn)
{
    EACH_IN (DomainTurn, domain_turn, turn->domain_turns, turn->world->domain_count) {
        g_array_unref(domain_turn->stars);
        g_array_unref(domain_turn->constellations);
    }
    g_free(turn->domain_turns);
    g_free(turn->controllers);
    g_free(turn->conquered);
    g_free((void *)turn->accepted);
    g_array_unref(turn->declarations);
    g_array_unref(turn->stationed);
    g_array_unref(turn->flying);
    g_array_unref(turn->launched);
    g_array_unref(turn->nearby);
}

static void hand_back(World *world, const GArray *forces)
{
    EACH (const Force, force, forces)
        g_array_append_val(world->detachments, force->unit);
}

void turn_run(World *world, const Orders *const *orders)
{
    world->turn++;
    g_array_set_size(world->events, 0);
    g_array_set_size(world->combatants, 0);
    g_array_set_size(world->volleys, 0);
    account_open(world);

    Turn turn = turn_new(world, orders);
    budgets_adopt(&turn);
    for (turn.step = 1; turn.step < (int32_t)G_N_ELEMENTS(sequence); turn.step++)
        sequence[turn.step](&turn);
    missions_conclude(&turn);
    campaigns_conclude(&turn);
    memory_of_events(&turn);

    g_array_set_size(world->detachments, 0);
    hand_back(world, turn.stationed);
    hand_back(world, turn.flying);
    turn_clear(&turn);
    world_settle(world);
}
