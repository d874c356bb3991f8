#include "quadrant/model/rules.h"

#include "base/resource.h"
#include "quadrant/model/cards.h"

enum { MAX_AMOUNT = 1000, MAX_BONUS = 12 };

#define RULE(member, least, most) QUAD_FIELD(#member, QuadRules, member, QUAD_NUMBER(least, most))
#define AMOUNT(member) RULE(member, 0, MAX_AMOUNT)
#define PLANET(key, level) \
    QUAD_FIELD("points." key, QuadRules, points.planet[level], QUAD_NUMBER(0, MAX_AMOUNT))

static const QuadField constant_fields[] = {
    RULE(victory.points, 1, QUAD_MAX_TURN),
    RULE(victory.last_round, 0, QUAD_MAX_TURN),
    AMOUNT(regent.after),
    PLANET("small_planet", 1),
    PLANET("medium_planet", 2),
    PLANET("large_planet", 3),
    AMOUNT(points.building),
    AMOUNT(points.technology),
    AMOUNT(points.starting_technology),
    AMOUNT(points.peacemaker),
    AMOUNT(points.influence),
    AMOUNT(points.superiority),
    AMOUNT(points.home_lost),
    AMOUNT(points.fine),
    AMOUNT(points.cargo_deduction),
    AMOUNT(points.theft),
    RULE(limits.colonies, QUAD_MAX_LEVEL, QUAD_MAX_PLANETS),
    AMOUNT(limits.attempts),
    AMOUNT(limits.abandons),
    RULE(limits.buildings, 0, QUAD_SEGMENTS),
    RULE(limits.technologies, 1, QUAD_TECHNOLOGY_SLOTS - QUAD_FIRST_TECHNOLOGY),
    RULE(limits.holders, 1, QUAD_MAX_EMPIRES),
    AMOUNT(limits.superiorities),
    AMOUNT(limits.given),
    AMOUNT(delays.influence),
    AMOUNT(delays.influence_grace),
    RULE(delays.ally, 1, MAX_AMOUNT),
    RULE(delays.espionage, 1, MAX_AMOUNT),
    RULE(bonuses.zeus_attack, 0, MAX_BONUS),
    RULE(bonuses.achilles_defense, 0, MAX_BONUS),
    RULE(bonuses.megapolis_defense, 0, MAX_BONUS),
    {0},
};

static const QuadField hull_fields[] = {
    QUAD_FIELD("speed", QuadHull, speed, QUAD_NUMBER(1, MAX_BONUS)),
    QUAD_FIELD("attack", QuadHull, attack, QUAD_NUMBER(-MAX_BONUS, MAX_BONUS)),
    QUAD_FIELD("defense", QuadHull, defense, QUAD_NUMBER(-MAX_BONUS, MAX_BONUS)),
    {0},
};

static void apply(QuadRules *rules, Node *root)
{
    quad_fields_read(constant_fields, NULL, root, rules);
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        quad_fields_read(hull_fields, NULL, node_get(node_get(root, "ships"), quad_ship_keys[kind]),
                         &rules->ships[kind]);
    Node *board = node_get(root, "board");
    if (board)
        quad_board_read(&rules->board, board);
    quad_cards_read(rules, root);
}

static void apply_default(QuadRules *rules, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) yaml = yaml_reader_parse(path, resource_text(path), &error);
    g_assert_no_error(error);
    apply(rules, yaml_reader_root(yaml));
    yaml_reader_finish(yaml, &error);
    g_assert_no_error(error);
}

QuadRules *quad_rules_read(Node *overrides)
{
    QuadRules *rules = g_new0(QuadRules, 1);
    rules->texts = g_string_chunk_new(1024);
    apply_default(rules, "data/quadrant/rules.yaml");
    apply_default(rules, "data/quadrant/board.yaml");
    apply_default(rules, "data/quadrant/technologies.yaml");
    apply_default(rules, "data/quadrant/cards.yaml");
    apply(rules, overrides);
    return rules;
}

void quad_rules_free(QuadRules *rules)
{
    g_string_chunk_free(rules->texts);
    g_free(rules);
}

json_t *quad_rules_write(const QuadRules *rules)
{
    json_t *root = quad_fields_write(constant_fields, NULL, json_object(), rules);
    json_t *ships = json_object();
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        json_object_set_new(
            ships, quad_ship_keys[kind],
            quad_fields_write(hull_fields, NULL, json_object(), &rules->ships[kind]));
    json_object_set_new(root, "ships", ships);
    json_object_set_new(root, "board", quad_board_write(&rules->board));
    quad_cards_write(rules, root);
    return root;
}

QuadNames quad_rules_names(const QuadRules *rules)
{
    QuadNames names = {.board = &rules->board};
    for (QuadTechnologyId id = 0; id < QUAD_TECHNOLOGY_SLOTS; id++)
        names.technologies[id] = rules->technologies[id].id;
    return names;
}

int32_t quad_card_named(const QuadRules *rules, Node *node, int32_t fallback)
{
    const char *ids[QUAD_MAX_CARDS] = {0};
    for (int32_t card = 0; card < rules->card_count; card++)
        ids[card] = rules->cards[card].entry.id;
    return node_choice(node, ids, rules->card_count, fallback);
}
