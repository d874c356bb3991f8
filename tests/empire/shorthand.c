#include "shorthand.h"

#include <glib.h>
#include <string.h>
#include <yaml.h>

#include "base/emit.h"

enum { SECTOR_SIZE = 5 };

static json_t *convert_scalar(const yaml_node_t *node)
{
    const char *text = (const char *)node->data.scalar.value;
    json_t *value = NULL;
    if (node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        value = *text ? json_loads(text, JSON_DECODE_ANY, NULL) : json_null();
    return value ? value : json_string(text);
}

static json_t *convert(yaml_document_t *document, int index)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type == YAML_SCALAR_NODE)
        return convert_scalar(node);
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *list = json_array();
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++)
            json_array_append_new(list, convert(document, *item));
        return list;
    }
    json_t *map = json_object();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        json_object_set_new(map, (const char *)key->data.scalar.value,
                            convert(document, pair->value));
    }
    return map;
}

static json_t *parse(const char *yaml)
{
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml, strlen(yaml));
    if (!yaml_parser_load(&parser, &document))
        g_error("line %zu of a test's scenario: %s\n%s", parser.problem_mark.line + 1,
                parser.problem, yaml);
    json_t *tree = convert(&document, 1);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return tree;
}

static void fill_in(json_t *map, const char *defaults)
{
    json_object_update_missing_new(map, parse(defaults));
}

static const char *text_of(const json_t *map, const char *key)
{
    return json_string_value(json_object_get(map, key));
}

static void add_sector(json_t *sectors, const char *constellation)
{
    g_autofree char *lower = g_utf8_strdown(constellation, -1);
    json_array_append_new(sectors,
                          json_pack("{s:s+, s:[]}", "name", "Zone", lower, "constellations"));
}

static json_t *default_sectors(const json_t *stars)
{
    json_t *sectors = json_array();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t star = 0; star < json_array_size(stars); star++) {
        const char *name = text_of(json_array_get(stars, star), "name");
        g_autofree char *constellation = g_strndup(name, strcspn(name, " "));
        if (!g_hash_table_add(seen, g_strdup(constellation)))
            continue;
        if (g_hash_table_size(seen) % SECTOR_SIZE == 1)
            add_sector(sectors, constellation);
        json_t *last = json_array_get(sectors, json_array_size(sectors) - 1);
        json_array_append_new(json_object_get(last, "constellations"), json_string(constellation));
    }
    return sectors;
}

/* Each owner's first star, in order of appearance. */
static json_t *first_stars(const json_t *stars)
{
    json_t *homes = json_object();
    for (size_t position = 0; position < json_array_size(stars); position++) {
        const json_t *star = json_array_get(stars, position);
        const char *owner = text_of(star, "owner");
        if (owner && !json_object_get(homes, owner))
            json_object_set(homes, owner, json_object_get(star, "name"));
    }
    return homes;
}

static void expand_domains(json_t *scenario, const json_t *stars)
{
    g_autoptr(json_t) homes = first_stars(stars);
    json_t *owners = json_array();
    for (void *at = json_object_iter(homes); at; at = json_object_iter_next(homes, at))
        json_array_append_new(owners, json_pack("{s:s}", "id", json_object_iter_key(at)));
    json_object_update_missing_new(scenario, json_pack("{s:o}", "domains", owners));

    const json_t *domains = json_object_get(scenario, "domains");
    for (size_t position = 0; position < json_array_size(domains); position++) {
        json_t *domain = json_array_get(domains, position);
        json_t *home = json_object_get(homes, text_of(domain, "id"));
        json_object_update_missing_new(domain, json_pack("{s:O*, s:{}}", "home", home, "budgets"));
        fill_in(json_object_get(domain, "budgets"),
                "{planetary: {imperial: 100}, imperial: {stability: 100}, research: {ships: 100}}");
    }
}

static void expand_rules(json_t *scenario)
{
    json_t *rules = parse("{production: {a: 0.01, b: 0.5}, population: {growth: 10},"
                          " research: {first_cost: 5, cost_growth: 3, catch_up: 10},"
                          " stability: {revolt_below: 0}, regent: {after: 0},"
                          " titles: [2, 4, 8, 16, 32, 64, 128, 256]}");
    json_object_update_recursive(rules, json_object_get(scenario, "rules"));
    json_object_set_new(scenario, "rules", rules);
}

json_t *shorthand_expand(const char *yaml)
{
    json_t *scenario = parse(yaml);
    const json_t *stars = json_object_get(scenario, "stars");
    g_autoptr(json_t) small_world = parse("{industry_level: 5, environment_level: 5, industry: 0,"
                                          " environment: 10, population: 10, defense: 0,"
                                          " stability: 70}");
    for (size_t star = 0; star < json_array_size(stars); star++)
        json_object_update_missing(json_array_get(stars, star), small_world);
    json_object_update_missing_new(scenario, json_pack("{s:o}", "sectors", default_sectors(stars)));
    expand_domains(scenario, stars);
    expand_rules(scenario);
    return scenario;
}
