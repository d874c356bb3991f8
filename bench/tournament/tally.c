#include "tally.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/array.h"
#include "empire/model/names.h"

typedef struct {
    const char *name;
    int64_t count;
} Count;

void tally_orders(Tally *tally, const Orders *orders)
{
    EACH (const Order, order, orders->items) {
        tally->orders[order->kind]++;
        if (order->kind == ORDER_DETACHMENT)
            tally->missions[order->mission]++;
        else if (order->kind == ORDER_DIRECTIVE)
            tally->directives[order->posture]++;
        else if (order->kind == ORDER_SQUADRON_MODE)
            tally->modes[order->posture]++;
        else if (order->kind == ORDER_BUDGET)
            tally->budgets[order->budget_kind]++;
    }
}

void tally_turn(Tally *tally, const World *world)
{
    EACH (const Event, event, world->events) {
        tally->events[event->kind]++;
        if (event->kind == EVENT_RESEARCHED)
            tally->fields[event->amount] += event->extra;
    }
    EACH (const Combatant, combatant, world->combatants) {
        for (int kind = 0; kind < SHIP_CLASS_COUNT; kind++)
            tally->fights[kind] += combatant->ships.count[kind] > 0;
    }
    tally->victories[world->victory]++;
}

static void print_counts(const char *heading, const Count *counts, size_t count)
{
    printf("  %s:", heading);
    EACH_IN (const Count, item, counts, count) {
        printf("%s %s %" PRId64, item == counts ? "" : ",", item->name, item->count);
    }
    putchar('\n');
}

static void print_named(const char *heading, const char *const *names, const int64_t *values,
                        size_t count)
{
    g_autofree Count *counts = g_new(Count, count);
    for (size_t i = 0; i < count; i++)
        counts[i] = (Count){names[i], values[i]};
    print_counts(heading, counts, count);
}

static void print_orders(const Tally *tally)
{
    const int64_t *orders = tally->orders;
    const Count squadrons[] = {
        {"attack", orders[ORDER_SQUADRON_ATTACK]}, {"redeploy", orders[ORDER_SQUADRON_REDEPLOY]},
        {"standing", orders[ORDER_STANDING_SET]},  {"cancel", orders[ORDER_STANDING_CANCEL]},
        {"defend", tally->modes[POSTURE_DEFEND]},  {"standard", tally->modes[POSTURE_STANDARD]},
    };
    const Count diplomacy[] = {
        {"war", orders[ORDER_WAR]},
        {"peace", orders[ORDER_PEACE]},
        {"allegiance", orders[ORDER_ALLEGIANCE]},
        {"propose", orders[ORDER_ALLIANCE_PROPOSE]},
        {"accept", orders[ORDER_ALLIANCE_ACCEPT]},
        {"refuse", orders[ORDER_ALLIANCE_REFUSE]},
        {"leave", orders[ORDER_ALLIANCE_LEAVE]},
        {"message", orders[ORDER_MESSAGE]},
    };
    const Count resets[] = {{"back to the domain's", orders[ORDER_BUDGET_RESET]}};
    print_named("fleet orders", posture_names, tally->directives, POSTURE_COUNT);
    print_counts("squadron orders", squadrons, G_N_ELEMENTS(squadrons));
    print_named("detachment orders", mission_names, tally->missions, MISSION_COUNT);
    print_named("budget orders", budget_names, tally->budgets, BUDGET_KINDS);
    print_counts("sector budgets", resets, G_N_ELEMENTS(resets));
    print_counts("diplomatic orders", diplomacy, G_N_ELEMENTS(diplomacy));
}

void tally_print(const Tally *tally)
{
    const int64_t *events = tally->events;
    const Count happenings[] = {
        {"rebellion", events[EVENT_STAR_REBELLED]},   {"new ally", events[EVENT_ALLIANCE_JOINED]},
        {"vassal", events[EVENT_VASSAL_GAINED]},      {"peace", events[EVENT_PEACE_MADE]},
        {"spied extent", events[EVENT_SPIED_EXTENT]}, {"control", events[EVENT_SPIED_CONTROL]},
        {"forces", events[EVENT_SPIED_FORCE]},        {"foiled", events[EVENT_SPIES_FOILED]},
    };
    enum { ENDINGS = VICTORY_KINDS - VICTORY_EMPEROR };
    print_orders(tally);
    print_named("fights", ship_class_names, tally->fights, SHIP_CLASS_COUNT);
    print_named("research", budget_line_names[BUDGET_RESEARCH], tally->fields, FIELD_COUNT);
    print_counts("events", happenings, G_N_ELEMENTS(happenings));
    print_named("victories", victory_names + VICTORY_EMPEROR, tally->victories + VICTORY_EMPEROR,
                ENDINGS);
}
