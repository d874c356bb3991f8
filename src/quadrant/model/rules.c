#include "quadrant/model/rules.h"

#include "base/resource.h"
#include "base/rule_keys.h"
#include "quadrant/model/cards.h"

enum { MAX_AMOUNT = 1000, MAX_BONUS = 12 };

/* clang-format off */
#define NAMED(path, member, least, most) {path, offsetof(QuadRules, member), least, most, 0}
#define RULE(member, least, most) NAMED(#member, member, least, most)
#define AMOUNT(member) RULE(member, 0, MAX_AMOUNT)
#define PLANET(key, level) NAMED("points." key, points.planet[level], 0, MAX_AMOUNT)
#define HULL(key, kind)                                                         \
    NAMED("ships." key ".speed", ships[kind].speed, 1, MAX_BONUS),              \
    NAMED("ships." key ".attack", ships[kind].attack, -MAX_BONUS, MAX_BONUS),   \
    NAMED("ships." key ".defense", ships[kind].defense, -MAX_BONUS, MAX_BONUS)
/* clang-format on */

static const RuleKey constants[] = {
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
    HULL("basic", QUAD_BASIC),
    HULL("trader", QUAD_TRADER),
    HULL("zeus", QUAD_ZEUS),
    HULL("achilles", QUAD_ACHILLES),
};

static void apply(QuadRules *rules, Node *root)
{
    rule_keys_read(constants, G_N_ELEMENTS(constants), root, rules);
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
    json_t *root = rule_keys_write(constants, G_N_ELEMENTS(constants), rules);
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
