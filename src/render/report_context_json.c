#include "render/report_context_json.h"

#include "base/array.h"

static json_t *notices_json(const ReportContext *context)
{
    json_t *list = json_array();
    for (const char *const *notice = context->notices; notice && *notice; notice++)
        json_array_append_new(list, json_string(*notice));
    return list;
}

json_t *verdicts_json(const Verdicts *verdicts)
{
    json_t *list = json_array();
    EACH (const Verdict, verdict, verdicts->items)
        json_array_append_new(list, json_pack("{s:i, s:s, s:s?, s:s?}", "line", verdict->line,
                                              "order", verdict->order, "refusal", verdict->refusal,
                                              "remark", verdict->remark));
    return list;
}

static json_t *press_json(const ReportContext *context)
{
    json_t *list = json_array();
    EACH_IN (const PressItem, item, context->press, context->press_count)
        json_array_append_new(list, json_pack("{s:s, s:s, s:s}", "id", item->id, "name", item->name,
                                              "text", item->text));
    return list;
}

json_t *report_context_put_json(json_t *report, const ReportContext *context)
{
    json_t *game =
        json_pack("{s:s, s:s?, s:s, s:s?}", "name", context->game_name, "address", context->address,
                  "seed_hash", context->seed_commitment, "seed", context->seed);
    json_object_set_new(report, "game", game);
    json_object_set_new(report, "notices", notices_json(context));
    json_object_set_new(report, "orders", verdicts_json(context->verdicts));
    json_object_set_new(report, "orders_by_regent", json_boolean(context->by_regent));
    json_object_set_new(report, "press", press_json(context));
    return game;
}
