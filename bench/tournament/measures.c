#include "measures.h"

#include "base/array.h"
#include "empire/model/formulas.h"

void measure_orders(Measures *measures, DomainId seat, const Orders *orders)
{
    if (measures->first_contact[seat])
        return;
    bool moves = false;
    EACH (const Order, order, orders->items)
        moves |= order->kind == ORDER_DETACHMENT || order->kind == ORDER_SQUADRON_ATTACK;
    measures->lonely_turns++;
    measures->idle_turns += !moves;
}

static void note_first(int32_t *first, int32_t turn)
{
    if (*first == 0)
        *first = turn;
}

static void measure_production(Measures *measures, const World *world, const Event *event)
{
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        measures->spent[kind] += event->ships.count[kind] * world->rules.ships[kind].cost;
    if (event->ships.count[SHIP_BA] > 0)
        note_first(&measures->first_battlestar[event->domain], world->turn);
}

static void measure_conquest(Measures *measures, int32_t turn, const Event *event,
                             int32_t *conquered)
{
    measures->conquests_lost += *conquered > 0 && turn - *conquered <= HOLDING_TURNS;
    bool from_rival = event->kind == EVENT_STAR_TAKEN && event->other != NONE;
    measures->conquests += from_rival;
    *conquered = from_rival ? turn : 0;
}

static void measure_assaults(Measures *measures, const World *world)
{
    StarId last_with_battlestar = NONE;
    EACH (const Combatant, side, world->combatants) {
        measures->late_assaults += side->is_ground;
        if (side->kind == BATTLE_ASSAULT && side->ships.count[SHIP_BA] > 0 &&
            side->star != last_with_battlestar) {
            measures->battlestar_assaults++;
            last_with_battlestar = side->star;
        }
    }
}

void measure_turn(Measures *measures, const World *world, int32_t *conquered)
{
    EACH (const Event, event, world->events) {
        if (event->kind == EVENT_PRODUCED)
            measure_production(measures, world, event);
        else if (event->kind == EVENT_STAR_TAKEN || event->kind == EVENT_STAR_REBELLED)
            measure_conquest(measures, world->turn, event, &conquered[event->star]);
    }
    for (DomainId seat = 0; seat < world->domain_count; seat++) {
        if (world->domains[seat].relations->len > 0)
            note_first(&measures->first_contact[seat], world->turn);
    }
    if (world->turn > LATE_TURN)
        measure_assaults(measures, world);
    measures->ships = 0;
    EACH (const Detachment, detachment, world->detachments)
        measures->ships += ships_total(&detachment->ships);
}
