/* The JSON report, for players who write tools. */
#include "base/array.h"
#include "empire/forecast/front.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/facts.h"
#include "empire/report/json/parts.h"
#include "empire/report/report.h"
#include "render/report_context_json.h"

/* Raised when a key is removed or changes its meaning. */
enum { REPORT_VERSION = 1 };

static json_t *research_json(const View *view)
{
    const Treasury *treasury = &view->treasury;
    json_t *fields = json_object();
    for (Field field = 0; field < FIELD_COUNT; field++) {
        Hundredths cost = research_point_cost(view->rules, treasury->research[field]);
        json_object_set_new(fields, budget_line_names[BUDGET_RESEARCH][field],
                            json_pack("{s:i, s:o, s:o}", "level", treasury->research[field],
                                      "next_point", json_decimal(cost, 2), "paid",
                                      json_decimal(treasury->research_paid[field], 2)));
    }
    return fields;
}

static json_t *treasury_json(const View *view)
{
    const Treasury *treasury = &view->treasury;
    json_t *budgets = json_object();
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        json_object_set_new(budgets, budget_names[kind],
                            budget_write(&treasury->budgets[kind], kind));
    return json_pack("{s:o, s:o, s:o, s:o}", "budgets", budgets, "research", research_json(view),
                     "imperial_pool", json_decimal(treasury->imperial_pool, 2), "research_pool",
                     json_decimal(treasury->research_pool, 2));
}

static json_t *player_json(const View *view)
{
    const Rules *rules = view->rules;
    Title title = view->domains[view->self].rank.title_with_vassals;
    return json_pack("{s:o, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "id",
                     domain_json(view, view->self), "home", star_json(view, view->home), "stars",
                     view->stars_owned, "constellations", view->constellations_controlled,
                     "constellations_with_vassals", view->constellations_with_vassals, "speed",
                     view_speed(view), "range", view_range(view), "detector_radius",
                     detector_radius_of(rules, view->treasury.research), "detachment_orders",
                     rules->quotas.detachments, "squadron_orders", rules->quotas.squadrons[title]);
}

/* null for NEVER. */
static json_t *turn_json(int32_t turn)
{
    return turn == NEVER ? json_null() : json_integer(turn);
}

static json_t *contact_json(const View *view, const Contact *contact)
{
    if (!contact)
        return json_null();
    const Dealings *past = contact->past;
    json_t *efficiency = past->ship_efficiency > 0
                             ? json_pack("{s:i, s:i}", "percent", past->ship_efficiency, "turn",
                                         past->efficiency_seen)
                             : NULL;
    int32_t war_from =
        view_peace_binds(view, contact) ? war_allowed_from(view->rules, past) : NEVER;
    return json_pack(
        "{s:b, s:b, s:b, s:b, s:b, s:b, s:b, s:b, s:o, s:o?}", "at_war", contact->at_war, "ally",
        contact->ally, "vassal", contact->vassal, "suzerain", contact->suzerain, "we_offer_peace",
        contact->we_offer_peace, "they_offer_peace", contact->they_offer_peace, "we_offer_alliance",
        contact->we_offer_alliance, "they_offer_alliance", contact->they_offer_alliance,
        "no_war_before", turn_json(war_from), "ship_efficiency", efficiency);
}

static json_t *prospects_json(const View *view, const GArray *prospects)
{
    json_t *list = json_array();
    EACH (const Prospect, prospect, prospects) {
        const Opposition *enemy = prospect->enemy;
        json_array_append_new(
            list,
            json_pack("{s:s, s:s, s:i, s:i, s:o, s:I, s:I, s:o, s:b}", "from", prospect->from->name,
                      "to", prospect->to->name, "arrives", prospect->arrives, "chance",
                      prospect->chance, "enemy", domain_json(view, enemy->domain), "enemy_attack",
                      (json_int_t)opposition_attack(view, enemy), "reinforcements",
                      (json_int_t)reinforcements_attack(view, enemy), "seen",
                      turn_json(enemy->seen), "efficiency_assumed",
                      enemy->domain != NONE && enemy->rating.seen == NEVER));
    }
    return list;
}

static json_t *front_json(const View *view)
{
    g_autoptr(Front) front = front_new(view);
    return json_pack("{s:o, s:o}", "targets", prospects_json(view, front->targets), "threats",
                     prospects_json(view, front->threats));
}

static json_t *domains_json(const View *view)
{
    json_t *list = json_array();
    for (DomainId id = 0; id < view->domain_count; id++) {
        const PublicDomain *domain = &view->domains[id];
        int32_t coronation = coronation_turn(view, &domain->rank);
        json_array_append_new(
            list, json_pack("{s:s, s:s, s:s?, s:s?, s:o, s:b, s:o}", "id", domain->id, "name",
                            domain->name, "title", title_names[domain->rank.title],
                            "title_with_vassals", title_names[domain->rank.title_with_vassals],
                            "wins_on_turn", turn_json(coronation), "out", domain->rank.out,
                            "contact", contact_json(view, view_contact(view, id))));
    }
    return list;
}

void report_json(const View *view, const ReportContext *context, GString *out)
{
    g_autoptr(json_t) report =
        json_pack("{s:s, s:i, s:i, s:s}", "format", "stellaire-empire-report", "version",
                  REPORT_VERSION, "turn", view->turn, "language", language_codes[view->language]);
    json_t *game = report_context_put_json(report, context);
    json_object_set_new(game, "victory", json_pack("s?", victory_names[view->victory]));
    json_object_set_new(game, "winner", domain_json(view, view->winner));
    json_object_set_new(report, "player", player_json(view));
    json_object_set_new(report, "events", events_json(view));
    json_object_set_new(report, "battles", battles_json(view));
    json_object_set_new(report, "treasury", treasury_json(view));
    json_object_set_new(report, "domains", domains_json(view));
    json_object_set_new(report, "sectors", sectors_json(view));
    json_object_set_new(report, "stars", stars_json(view));
    json_object_set_new(report, "detachments", detachments_json(view));
    json_object_set_new(report, "sightings", sightings_json(view));
    json_object_set_new(report, "front", front_json(view));
    emit_json(out, report);
}
