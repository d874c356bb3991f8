/* Places and ships. */
#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/facts.h"
#include "empire/report/json/parts.h"

json_t *domain_json(const View *view, DomainId domain)
{
    return domain == NONE ? json_null() : json_string(view->domains[domain].id);
}

json_t *star_json(const View *view, StarId star)
{
    const KnownStar *known = view_star(view, star);
    return known ? json_string(known->name) : json_null();
}

json_t *ships_json(const Ships *ships)
{
    json_t *classes = json_object();
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        json_object_set_new(classes, ship_class_names[i], json_integer(ships->count[i]));
    return classes;
}

static json_t *squadron_json(const View *view, const KnownConstellation *constellation)
{
    const Squadron *squadron = constellation->squadron;
    if (!squadron)
        return json_null();
    const KnownConstellation *supplied = view_constellation(view, squadron->standing_target);
    json_t *standing = supplied ? json_pack("{s:s, s:i}", "to", supplied->name, "percent",
                                            squadron->standing_percent)
                                : json_null();
    return json_pack("{s:s, s:s, s:o}", "id", squadron_id(constellation).text, "mode",
                     posture_names[squadron->mode], "standing_redeployment", standing);
}

static json_t *fleet_json(const KnownSector *sector)
{
    const Fleet *fleet = sector->fleet;
    if (!fleet)
        return json_null();
    return json_pack("{s:s, s:s, s:o?}", "id", fleet_id(sector).text, "directive",
                     posture_names[fleet->directive], "budget",
                     fleet->has_budget ? budget_write(&fleet->budget, BUDGET_PLANETARY) : NULL);
}

static json_t *constellations_json(const View *view, const KnownSector *sector)
{
    json_t *list = json_array();
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count)
        json_array_append_new(list,
                              json_pack("{s:s, s:i, s:i, s:b, s:o}", "name", constellation->name,
                                        "size", constellation->size, "owned", constellation->owned,
                                        "controlled", constellation_is_controlled(constellation),
                                        "squadron", squadron_json(view, constellation)));
    return list;
}

json_t *sectors_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        json_array_append_new(list, json_pack("{s:s, s:o, s:o}", "name", sector->name, "fleet",
                                              fleet_json(sector), "constellations",
                                              constellations_json(view, sector)));
    return list;
}

static json_t *survey_json(const View *view, const KnownStar *star)
{
    const Works *works = &star->works;
    if (star->surveyed == NEVER)
        return json_null();
    json_t *survey = json_pack("{s:i, s:o, s:i, s:i, s:i, s:i}", "turn", star->surveyed, "owner",
                               domain_json(view, star->owner), "industry", works->industry,
                               "environment", works->environment, "population", works->population,
                               "stability", works->stability);
    if (is_own(view, star)) {
        json_object_set_new(survey, "production",
                            json_integer(production_capacity(view->rules, works)));
        json_object_set_new(survey, "efficiency",
                            json_pack("{s:i, s:i, s:i}", "industry", works->efficiency.industry,
                                      "environment", works->efficiency.environment, "defense",
                                      works->efficiency.defense));
    }
    return survey;
}

static json_t *foreign_ships_json(const View *view, const KnownStar *star)
{
    bool in_sight = star->detachment || is_own(view, star);
    json_t *list = json_array();
    EACH_IN (const ShipSighting, seen, star->sighted, in_sight ? star->sighted_count : 0)
        json_array_append_new(list, json_pack("{s:o, s:o}", "owner", domain_json(view, seen->owner),
                                              "ships", ships_json(&seen->ships)));
    return list;
}

json_t *sightings_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        EACH_IN (const ShipSighting, seen, star->sighted, star->sighted_count)
            json_array_append_new(list, json_pack("{s:s, s:o, s:i, s:s, s:o}", "star", star->name,
                                                  "owner", domain_json(view, seen->owner), "turn",
                                                  seen->seen, "source",
                                                  sighting_source_names[seen->source], "ships",
                                                  ships_json(&seen->ships)));
    return list;
}

json_t *stars_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        json_array_append_new(
            list, json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:i, s:i, s:o, s:o}", "name",
                            star->name, "constellation", star->constellation->name, "x", star->at.x,
                            "y", star->at.y, "industry_level", star->works.industry_level,
                            "environment_level", star->works.environment_level, "seen", star->seen,
                            "defense", star->works.defense, "survey", survey_json(view, star),
                            "foreign_ships", foreign_ships_json(view, star)));
    return list;
}

static json_t *detachment_json(const View *view, const Detachment *detachment)
{
    bool in_flight = detachment->arrives > 0;
    json_t *id =
        in_flight ? NULL : json_string(detachment_id(view_star(view, detachment->star)).text);
    json_t *flight = in_flight
                         ? json_pack("{s:o, s:i}", "from", star_json(view, detachment->origin),
                                     "arrives", detachment->arrives)
                         : NULL;
    return json_pack("{s:o?, s:o, s:o?, s:s, s:s, s:i, s:o}", "id", id, "star",
                     star_json(view, detachment->star), "flight", flight, "order",
                     mission_names[detachment->mission], "operation",
                     operation_names[detachment->operation], "fatigue", detachment->fatigue,
                     "ships", ships_json(&detachment->ships));
}

json_t *detachments_json(const View *view)
{
    json_t *list = json_array();
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count)
        json_array_append_new(list, detachment_json(view, detachment));
    return list;
}
