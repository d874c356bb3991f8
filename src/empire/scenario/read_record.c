/* The last turn's events and battles, which reports show and computer players go by. */
#include "empire/scenario/reader.h"

#include "base/text.h"
#include "empire/model/event_forms.h"
#include "empire/model/faults.h"

static int32_t read_count(Node *map, const char *key)
{
    return node_int(node_get(map, key), 0, INT32_MAX, 0);
}

static int64_t read_amount(Node *map, const char *key)
{
    return node_int64(node_get(map, key), INT64_MIN, INT64_MAX, 0);
}

/* A message keeps its lines, but no control character. */
static const char *read_text(const ScenarioReader *reader, Node *node)
{
    if (!node)
        return NULL;
    g_auto(GStrv) lines = g_strsplit(node_text(node, ""), "\n", 0);
    for (char **line = lines; *line; line++) {
        g_autofree char *typed = *line;
        *line = text_line(typed);
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    return g_string_chunk_insert(reader->world->texts, text);
}

static void read_event(const ScenarioReader *reader, Node *item, const char *const *kind_names)
{
    Event event = {.domain = read_domain_id(reader, node_get(item, "domain"))};
    event.kind = (EventKind)node_choice(node_need(item, "kind"), kind_names, EVENT_KINDS, 0);
    event.other = read_domain_id(reader, node_get(item, "other"));
    event.star = read_star_id(reader, node_get(item, "star"));
    event.line = read_count(item, "line");
    event.amount = read_amount(item, "amount");
    event.extra = read_amount(item, "extra");
    event.ships = read_ships(node_get(item, "ships"), MAX_RECORDED);
    event.text = read_text(reader, node_get(item, "text"));
    read_check(item, event_fault(reader->world, &event));
    g_array_append_val(reader->world->events, event);
}

static BattleKind read_battle_kind(Node *item)
{
    return (BattleKind)node_choice(node_need(item, "kind"), battle_kind_names,
                                   G_N_ELEMENTS(battle_kind_names), BATTLE_SPACE);
}

static void read_combatant(const ScenarioReader *reader, Node *item)
{
    Combatant combatant = {.star = read_star_id(reader, node_need(item, "star"))};
    combatant.kind = read_battle_kind(item);
    combatant.camp = read_count(item, "camp");
    combatant.domain = read_domain_id(reader, node_get(item, "domain"));
    combatant.is_ground = node_flag(node_get(item, "ground"), false);
    combatant.points = read_count(item, "points");
    combatant.points_lost = read_count(item, "points_lost");
    combatant.ships = read_ships(node_get(item, "ships"), MAX_RECORDED);
    combatant.lost = read_ships(node_get(item, "lost"), MAX_RECORDED);
    combatant.fate =
        (Fate)node_choice(node_get(item, "fate"), fate_names, G_N_ELEMENTS(fate_names), FATE_HELD);
    read_check(item, combatant_fault(reader->world, &combatant));
    g_array_append_val(reader->world->combatants, combatant);
}

static void read_volley(const ScenarioReader *reader, Node *item)
{
    Volley volley = {.star = read_star_id(reader, node_need(item, "star"))};
    volley.kind = read_battle_kind(item);
    volley.phase = read_count(item, "phase");
    volley.camp = read_count(item, "camp");
    volley.attack = read_amount(item, "attack");
    volley.defense = read_amount(item, "defense");
    volley.chance = read_count(item, "chance");
    volley.roll = read_count(item, "roll");
    volley.points_lost = read_count(item, "points_lost");
    volley.lost = read_ships(node_get(item, "lost"), MAX_RECORDED);
    volley.retreats = read_count(item, "retreats");
    read_check(item, volley_fault(reader->world, &volley));
    g_array_append_val(reader->world->volleys, volley);
}

void read_record(const ScenarioReader *reader, Node *map)
{
    const char *kind_names[EVENT_KINDS];
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        kind_names[kind] = event_forms[kind].name;
    EACH_ITEM (item, node_get(map, "events"))
        read_event(reader, item, kind_names);
    EACH_ITEM (item, node_get(map, "combatants"))
        read_combatant(reader, item);
    EACH_ITEM (item, node_get(map, "volleys"))
        read_volley(reader, item);
}
