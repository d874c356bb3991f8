/* What each domain has seen. */
#include "empire/scenario/reader.h"

#include "base/array.h"
#include "empire/model/chart.h"

static void read_sighting(const ScenarioReader *reader, Node *item, Sighting *sighting)
{
    int32_t turn = reader->world->turn;
    if (sighting->seen != NEVER)
        node_complain(item, "this star's sighting is listed twice");
    sighting->seen = node_int(node_need(item, "seen"), 0, turn, turn);
    sighting->defense = node_int(node_get(item, "defense"), 0, MAX_WORKS, 0);
    Node *survey = node_get(item, "survey");
    if (!survey)
        return;
    sighting->surveyed = node_int(node_need(survey, "turn"), 0, sighting->seen, 0);
    sighting->owner = read_domain_id(reader, node_get(survey, "owner"));
    sighting->industry = node_int(node_get(survey, "industry"), 0, MAX_WORKS, 0);
    sighting->environment = node_int(node_get(survey, "environment"), 0, MAX_WORKS, 0);
    sighting->population = node_int(node_get(survey, "population"), 0, MAX_POPULATION, 0);
    sighting->stability = node_int(node_get(survey, "stability"), 0, MAX_STABILITY, 0);
}

typedef struct {
    StarId star;
    Node *sighting; /* or NULL for a star that is only named */
} ListedStar;

static int compare_mentions(const void *one, const void *other)
{
    return COMPARE(((const ListedStar *)one)->star, ((const ListedStar *)other)->star);
}

/* By star, so that the chart only grows at its end; a star's sighting comes before its name. */
static GArray *list_mentions(const ScenarioReader *reader, Node *item)
{
    GArray *mentions = ARRAY_OF(ListedStar);
    EACH_ITEM (sighting, node_get(item, "sightings")) {
        ListedStar mention = {read_star_id(reader, node_need(sighting, "star")), sighting};
        g_array_append_val(mentions, mention);
    }
    EACH_ITEM (name, node_get(item, "charted")) {
        ListedStar mention = {read_star_id(reader, name), NULL};
        g_array_append_val(mentions, mention);
    }
    g_array_sort(mentions, compare_mentions);
    return mentions;
}

void read_charts(const ScenarioReader *reader, Node *list)
{
    World *world = reader->world;
    DomainId id = 0;
    EACH_ITEM (item, list) {
        g_autoptr(GArray) mentions = list_mentions(reader, item);
        if (node_failed(item))
            return;
        EACH (const ListedStar, mention, mentions) {
            if (mention->sighting)
                read_sighting(reader, mention->sighting,
                              domain_add_sighting(&world->domains[id], mention->star));
            else
                chart_mention(world, id, mention->star);
        }
        id++;
    }
}
