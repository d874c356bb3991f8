/* The JSON report, for players who write tools: schema/report-quadrant.schema.json. */
#include "base/emit.h"
#include "quadrant/model/record_fields.h"
#include "quadrant/report/sections.h"
#include "quadrant/scenario/write.h"
#include "render/report_context_json.h"

/* Raised when a key is removed or changes its meaning. */
enum { REPORT_VERSION = 1 };

static json_t *empire_json(const QuadView *view, const QuadEmpire *empire)
{
    const QuadEmpireId own = view->own->id;
    json_t *ships = json_array();
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        if (ship->cell != QUAD_NOWHERE)
            json_array_append_new(ships, json_pack("{ss, so}", "kind", quad_ship_keys[ship->kind],
                                                   "at", quad_cell_json(ship->cell)));
    const QuadRelation *relation = &empire->relations[own];
    json_t *promises = json_array();
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (relation->promises[treaty])
            json_array_append_new(promises, json_string(quad_treaty_keys[treaty]));
    const QuadOffer *offer = &empire->offers[own];
    return json_pack(
        "{ss, ss, ss, si, so, so, ss, sb, sb, so, so?}", "id", view->names.empires[empire->id],
        "name", view->seats[empire->id - 1].name, "card",
        quad_card(&view->position, empire)->entry.id, "score", empire->score, "home",
        quad_cell_json(empire->home), "ships", ships, "strike", quad_strike_keys[relation->strike],
        "bans", relation->bans, "allows", relation->allows, "promises", promises, "offer",
        quad_goods_are_empty(&offer->give)
            ? NULL
            : quad_fields_write(quad_offer_fields, &view->names, json_object(), offer));
}

static json_t *subject_json(const QuadView *view, const QuadEvent *event)
{
    const char *const *const keys[QUAD_TOPICS] = {
        [QUAD_OF_SHIP_KIND] = quad_ship_keys,   [QUAD_OF_BUILDING] = quad_building_keys,
        [QUAD_OF_TREATY] = quad_treaty_keys,    [QUAD_OF_MEASURE] = quad_measure_keys,
        [QUAD_OF_SOURCE] = quad_source_keys,    [QUAD_OF_TECHNOLOGY] = view->names.technologies,
        [QUAD_OF_EMPIRE] = view->names.empires,
    };
    if (event->topic == QUAD_OF_CELL)
        return quad_cell_json(event->subject);
    return keys[event->topic] ? json_string(keys[event->topic][event->subject]) : json_null();
}

static json_t *event_json(const QuadView *view, const QuadEvent *event)
{
    const int32_t *numbers = event->numbers;
    g_autofree char *text = quad_event_text(view, event);
    return json_pack("{ss, ss, sb, si, ss?, so, si, so, s[iiii], ss?}", "key", event->what->key,
                     "text", text, "public", event->told == QUAD_NOBODY, "line", event->line,
                     "other", view->names.empires[event->other], "cell",
                     quad_cell_json(event->cell), "ship", event->ship, "subject",
                     subject_json(view, event), "numbers", numbers[0], numbers[1], numbers[2],
                     numbers[3], "message", event->text);
}

static json_t *player_json(const QuadView *view)
{
    const QuadEmpire *own = view->own;
    json_t *player = json_pack("{ss, si}", "id", view->names.empires[own->id], "score", own->score);
    json_object_update_new(player, quad_empire_write(&view->position, &view->names, own));
    for (QuadSource source = 0; source < QUAD_FOR_SCIENCE; source++)
        json_object_set_new(json_object_get(player, "points"), quad_source_keys[source],
                            json_integer(own->points[source]));
    return player;
}

static json_t *sight_json(const QuadView *view)
{
    json_t *cells = json_array();
    for (QuadCell cell = 0; cell < QUAD_CELLS; cell++)
        if (view->in_sight[cell])
            json_array_append_new(cells, quad_cell_json(cell));
    return cells;
}

void quad_report_json(const QuadView *view, const ReportContext *context, GString *out)
{
    const QuadPosition *position = &view->position;
    json_t *empires = json_array();
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        json_array_append_new(empires, empire_json(view, empire));
    json_t *events = json_array();
    EACH (const QuadEvent, event, view->events)
        json_array_append_new(events, event_json(view, event));
    json_t *holders = json_object();
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        json_object_set_new(holders, view->names.technologies[id],
                            json_integer(position->holders[id]));

    g_autoptr(json_t) report = json_pack("{ss, si, si, ss}", "format", "stellaire-quadrant-report",
                                         "version", REPORT_VERSION, "turn", position->turn,
                                         "language", language_codes[view->language]);
    json_object_set_new(report_context_put_json(report, context), "winner",
                        json_pack("s?", view->names.empires[position->winner]));
    json_object_update_new(report, json_pack("{so, so, so, so, so, so}", "player",
                                             player_json(view), "empires", empires, "events",
                                             events, "in_sight", sight_json(view), "holders",
                                             holders, "rules", quad_rules_write(view->rules)));
    emit_json(out, report);
}
