/* The last turn's events and battles. */
#include "base/array.h"
#include "empire/model/event_forms.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/json/parts.h"
#include "empire/report/report.h"

typedef struct {
    const char *amount, *extra, *text; /* the keys of those that the event sets */
} EventKeys;

static const EventKeys event_keys[EVENT_KINDS] = {
    [EVENT_MESSAGE] = {.text = "message"},
    [EVENT_ORDER_FAILED] = {.amount = "setback"},
    [EVENT_ARRIVED] = {.amount = "order"},
    [EVENT_STARS_CHARTED] = {.amount = "stars"},
    [EVENT_RETREATED] = {.amount = "arrives"},
    [EVENT_DEFENSES_DISBANDED] = {.amount = "points"},
    [EVENT_PRODUCED] = {.amount = "production"},
    [EVENT_RESEARCHED] = {.amount = "field", .extra = "points"},
    [EVENT_SPENT] = {.amount = "budget_line", .extra = "pc"},
    [EVENT_TITLE] = {.amount = "title", .extra = "former_title"},
    [EVENT_VICTORY] = {.amount = "victory"},
    [EVENT_SPIED_EXTENT] = {.amount = "stars", .extra = "constellations"},
    [EVENT_SPIED_CONTROL] = {.text = "place"},
    [EVENT_SPIED_FORCE] = {.text = "place"},
};

static const char *const setback_names[SETBACK_KINDS] = {
    [SETBACK_OUT_OF_RANGE] = "out_of_range",
    [SETBACK_TOO_TIRED] = "too_tired",
    [SETBACK_NO_SHIPS] = "no_ships",
    [SETBACK_NOT_AT_WAR] = "not_at_war",
    [SETBACK_NO_SIEGE_SHIPS] = "no_siege_ships",
    [SETBACK_ORBIT_CONTESTED] = "orbit_contested",
    [SETBACK_TAKEN_BY_ANOTHER] = "taken_by_another",
    [SETBACK_NO_TARGET_LEFT] = "no_target_left",
    [SETBACK_NO_OWNED_TARGET] = "no_owned_target",
    [SETBACK_DEFENDING] = "defending",
    [SETBACK_MODE_RESET] = "mode_reset",
    [SETBACK_ALLIANCE_FAILED] = "alliance_failed",
    [SETBACK_ALLEGIANCE_FAILED] = "allegiance_failed",
};

/* An event's amount or, for a title, its extra: by name where it is not a quantity. */
static json_t *amount_json(EventKind kind, int64_t amount)
{
    switch (kind) {
    case EVENT_ORDER_FAILED:
        return json_string(setback_names[amount]);
    case EVENT_ARRIVED:
        return json_string(mission_names[amount]);
    case EVENT_RESEARCHED:
        return json_string(budget_line_names[BUDGET_RESEARCH][amount]);
    case EVENT_SPENT:
        return json_string(budget_line_names[BUDGET_IMPERIAL][amount]);
    case EVENT_TITLE:
        return json_pack("s?", title_names[amount]);
    case EVENT_VICTORY:
        return json_pack("s?", victory_names[amount]);
    default:
        return json_integer(amount);
    }
}

static json_t *extra_json(const Event *event)
{
    if (event->kind == EVENT_TITLE)
        return amount_json(event->kind, event->extra);
    return json_decimal(event->extra, event->kind == EVENT_SPENT ? 2 : 0);
}

static json_t *event_json(const View *view, const Event *event)
{
    const EventKeys *keys = &event_keys[event->kind];
    g_autoptr(GString) sentence = g_string_new(NULL);
    event_say(sentence, view, event);
    json_t *item = json_pack("{s:s, s:b, s:s, s:o, s:o}", "kind", event_forms[event->kind].name,
                             "public", event->domain == NONE, "text", sentence->str, "domain",
                             domain_json(view, event->other), "star", star_json(view, event->star));
    if (keys->amount)
        json_object_set_new(item, keys->amount, amount_json(event->kind, event->amount));
    if (keys->extra)
        json_object_set_new(item, keys->extra, extra_json(event));
    if (keys->text)
        json_object_set_new(item, keys->text, json_string(event->text ? event->text : ""));
    if (event->line > 0)
        json_object_set_new(item, "line", json_integer(event->line));
    if (ships_total(&event->ships) > 0)
        json_object_set_new(item, "ships", ships_json(&event->ships));
    return item;
}

json_t *events_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const Event, event, view->events, view->event_count)
        json_array_append_new(list, event_json(view, event));
    EACH_IN (const Event, event, view->news, view->news_count)
        json_array_append_new(list, event_json(view, event));
    return list;
}

static json_t *combatant_json(const View *view, const Combatant *combatant)
{
    return json_pack("{s:i, s:o, s:b, s:i, s:i, s:o, s:o, s:s}", "camp", combatant->camp + 1,
                     "domain", domain_json(view, combatant->domain), "ground", combatant->is_ground,
                     "points", combatant->points, "points_lost", combatant->points_lost, "ships",
                     ships_json(&combatant->ships), "ships_lost", ships_json(&combatant->lost),
                     "fate", fate_names[combatant->fate]);
}

static json_t *volley_json(const Volley *volley)
{
    return json_pack("{s:i, s:i, s:I, s:I, s:i, s:i, s:i, s:o, s:i}", "phase", volley->phase,
                     "camp", volley->camp + 1, "attack", (json_int_t)volley->attack, "defense",
                     (json_int_t)volley->defense, "chance", volley->chance, "roll", volley->roll,
                     "points_lost", volley->points_lost, "ships_lost", ships_json(&volley->lost),
                     "retreats", volley->retreats);
}

json_t *battles_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const Battle, battle, view->battles, view->battle_count) {
        json_t *combatants = json_array();
        json_t *volleys = json_array();
        EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
            json_array_append_new(combatants, combatant_json(view, combatant));
        EACH_IN (const Volley, volley, battle->volleys, battle->volley_count)
            json_array_append_new(volleys, volley_json(volley));
        json_array_append_new(list, json_pack("{s:o, s:s, s:o, s:o}", "star",
                                              star_json(view, battle->star), "kind",
                                              battle_kind_names[battle->kind], "combatants",
                                              combatants, "volleys", volleys));
    }
    return list;
}
