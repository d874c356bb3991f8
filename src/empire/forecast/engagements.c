#include "empire/forecast/engagements.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/report/facts.h"
#include "empire/report/outcomes.h"

/* What the player's ships do at one star in the next turn. */
typedef struct {
    bool fights, conquers;
    Ships ships; /* before the first shot */
} StarAction;

typedef struct {
    View view; /* with the wars of the next turn */
    Estimator *estimator;
    GArray *engagements;
} Planner;

static const Holdings *outcome_in(const ForecastWorld *played)
{
    return &played->world->index->holdings[played->view->self];
}

static void note_fights(const ForecastWorld *played, StarAction *actions)
{
    const Holdings *outcome = outcome_in(played);
    EACH_IN (const Battle, battle, outcome->battles, outcome->battle_count) {
        StarAction *action = &actions[battle->star];
        EACH_IN (const Combatant, side, battle->combatants, battle->combatant_count) {
            if (side->domain != played->view->self || side->is_ground)
                continue;
            action->fights |= battle->kind == BATTLE_SPACE;
            action->conquers |= battle->kind == BATTLE_ASSAULT;
            if (ships_total(&action->ships) == 0)
                action->ships = side->ships;
        }
    }
    EACH_IN (const Event, event, outcome->events, outcome->event_count)
        if (event->kind == EVENT_STAR_TAKEN)
            actions[event->star].conquers = true;
    /* Where a star fell without a shot, the ships are still whole. */
    EACH_IN (const Detachment, unit, outcome->detachments, outcome->detachment_count)
        if (!unit->arrives && actions[unit->star].conquers &&
            ships_total(&actions[unit->star].ships) == 0)
            actions[unit->star].ships = unit->ships;
}

/* Ships that lose in space never show that they came for the star, so the turn is also run with
 * nobody in their way. */
static StarAction *actions_of(const ForecastWorld *played, const Orders *orders)
{
    StarAction *actions = g_new0(StarAction, (gsize)played->world->star_count);
    note_fights(played, actions);
    if (outcome_in(played)->battle_count > 0) {
        g_autoptr(ForecastWorld) unopposed =
            forecast_world_play(played->view, orders, WITHOUT_FOREIGN_SHIPS);
        note_fights(unopposed, actions);
    }
    return actions;
}

static void engage(const Planner *planner, const KnownStar *star, int32_t turn,
                   const StarAction *action)
{
    const View *view = &planner->view;
    Mission mission = action->conquers ? MISSION_CONQUER : MISSION_MOVE;
    Opposition enemy = opposition_at(view, star);
    Engagement engagement = {.opposition = enemy, .turn = turn, .mission = mission};
    engagement.chance = chance_against(planner->estimator, view, &enemy, &action->ships, mission);
    enemy.reinforced = enemy.fleet;
    engagement.unreinforced =
        chance_against(planner->estimator, view, &enemy, &action->ships, mission);
    g_array_append_val(planner->engagements, engagement);
}

/* Those due at one star in one turn follow each other, and fight together. Ships in retreat are
 * left out, as the dice sent them. */
static void engage_flights(const Planner *planner, const ForecastWorld *played,
                           const StarAction *actions)
{
    const Holdings *outcome = outcome_in(played);
    StarAction action = {0};
    EACH_IN (const Detachment, unit, outcome->detachments, outcome->detachment_count) {
        bool retreats = unit->mission == MISSION_REDEPLOY && unit->origin != NONE &&
                        actions[unit->origin].fights;
        const KnownStar *star = played->known[unit->star];
        if (unit->arrives && !retreats) {
            ships_add(&action.ships, &unit->ships);
            action.conquers |= unit->mission == MISSION_CONQUER && !is_own(&planner->view, star);
        }
        if (unit + 1 != unit_end && unit[1].star == unit->star && unit[1].arrives == unit->arrives)
            continue;
        if (action.conquers || (ships_total(&action.ships) > 0 && has_enemy(&planner->view, star)))
            engage(planner, star, unit->arrives, &action);
        action = (StarAction){0};
    }
}

static bool fought_against(const ForecastWorld *played, DomainId other)
{
    const Holdings *outcome = outcome_in(played);
    EACH_IN (const Battle, battle, outcome->battles, outcome->battle_count) {
        const Combatant *own = own_combatant(played->view, battle);
        EACH_IN (const Combatant, side, battle->combatants, battle->combatant_count)
            if (own && side->domain == other && side->camp != own->camp)
                return true;
    }
    return false;
}

/* The player also fights the enemies of an ally at his side. */
static Contact *contacts_after(const ForecastWorld *played)
{
    const View *view = played->view;
    Contact *contacts = g_memdup2(view->contacts, (gsize)view->contact_count * sizeof *contacts);
    EACH_IN (Contact, contact, contacts, view->contact_count)
        contact->at_war =
            domain_relation(&played->world->domains[view->self], contact->domain)->at_war ||
            fought_against(played, contact->domain);
    return contacts;
}

static int by_turn_and_chance(const void *one, const void *other)
{
    const Engagement *first = one;
    const Engagement *second = other;
    return first->turn != second->turn ? COMPARE(first->turn, second->turn)
                                       : COMPARE(first->chance, second->chance);
}

GArray *engagements_of(const ForecastWorld *played, const Orders *orders)
{
    g_autoptr(Estimator) estimator = estimator_new(played->view->rules);
    g_autofree Contact *contacts = contacts_after(played);
    g_autofree StarAction *actions = actions_of(played, orders);
    Planner planner = {*played->view, estimator, ARRAY_OF(Engagement)};
    planner.view.contacts = contacts;
    for (StarId star = 0; star < played->world->star_count; star++)
        if (actions[star].fights || actions[star].conquers)
            engage(&planner, played->known[star], played->view->turn + 1, &actions[star]);
    engage_flights(&planner, played, actions);
    g_array_sort(planner.engagements, by_turn_and_chance);
    return planner.engagements;
}
