#include "empire/model/rules.h"

#include "base/array.h"
#include "base/resource.h"
#include "empire/model/names.h"

static const char defaults_path[] = "data/empire/rules.yaml";

static int32_t budget_total(const Budget *budget)
{
    int32_t total = 0;
    EACH_IN (const int32_t, share, budget->share, FIELD_COUNT)
        total += *share;
    return total;
}

typedef struct {
    const char *path, *reason;
} Conflict;

/* Of values that are each within their bounds. No path means no conflict. */
static Conflict first_conflict(const Rules *rules)
{
    for (int title = 1; title < REAL_TITLES; title++)
        if (rules->titles[title] <= rules->titles[title - 1])
            return (Conflict){"titles", "each title must need more than the one before"};
    if (rules->combat.min_chance > rules->combat.max_chance)
        return (Conflict){"combat", "min_chance must not be above max_chance"};
    if (rules->espionage.control_ratio > rules->espionage.forces_ratio)
        return (Conflict){"espionage", "control_ratio must not be above forces_ratio"};
    EACH_IN (const Budget, budget, rules->budgets, BUDGET_KINDS)
        if (budget_total(budget) != PERCENT)
            return (Conflict){"budgets", "each budget must total 100"};
    return (Conflict){0};
}

const char *rules_faulty_key(const Rules *rules)
{
    EACH_IN (const RuleKey, key, rule_keys, rule_key_count)
        if (rule_get(rules, key) < key->low || rule_get(rules, key) > key->high)
            return key->path;
    return first_conflict(rules).path;
}

Budget budget_read(Node *node, BudgetKind kind, Budget fallback)
{
    if (!node)
        return fallback;
    Budget budget = {0};
    int32_t lines_given = 0;
    for (int line = 0; line < budget_line_counts[kind]; line++) {
        Node *share = node_get(node, budget_line_names[kind][line]);
        budget.share[line] = node_int(share, 0, PERCENT, 0);
        lines_given += share != NULL;
    }
    if (budget_total(&budget) == PERCENT)
        return budget;
    bool misspelt = node_is_map(node) && node_count(node) > (size_t)lines_given;
    node_complain(node, "the lines must total 100, not %d%s", budget_total(&budget),
                  misspelt ? " (one of them is empty or misspelt)" : "");
    return fallback;
}

json_t *budget_write(const Budget *budget, BudgetKind kind)
{
    json_t *lines = json_object();
    for (int line = 0; line < budget_line_counts[kind]; line++)
        json_object_set_new(lines, budget_line_names[kind][line],
                            json_integer(budget->share[line]));
    return lines;
}

static void read_titles(Rules *rules, Node *list)
{
    if (!list)
        return;
    if (!node_is_list(list) || node_count(list) != REAL_TITLES) {
        node_complain(list, "must list %d numbers of constellations, from Baron to Empereur",
                      REAL_TITLES);
        return;
    }
    int32_t *title = rules->titles;
    for (Node *item = node_items(list); item; item = node_next(item), title++)
        *title = node_int(item, 1, MAX_STARS, *title);
}

static void apply(Rules *rules, Node *root)
{
    rule_keys_read(rule_keys, rule_key_count - RULE_KEYS_IN_GROUPS, root, rules);
    read_titles(rules, node_get(root, "titles"));
    Node *budgets = node_get(root, "budgets");
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        rules->budgets[kind] =
            budget_read(node_get(budgets, budget_names[kind]), kind, rules->budgets[kind]);

    Conflict conflict = first_conflict(rules);
    if (conflict.path)
        node_complain(node_get(root, conflict.path), "%s", conflict.reason);
}

Rules rules_read(Node *overrides)
{
    Rules rules = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) defaults =
        yaml_reader_parse(defaults_path, resource_text(defaults_path), &error);
    if (defaults)
        apply(&rules, yaml_reader_root(defaults));
    if (!defaults || !yaml_reader_finish(defaults, &error))
        g_error("the built-in rules are wrong: %s", error->message);
    if (overrides)
        apply(&rules, overrides);
    return rules;
}

json_t *rules_write(const Rules *rules)
{
    json_t *root = rule_keys_write(rule_keys, rule_key_count, rules);
    json_t *titles = json_array();
    EACH_IN (const int32_t, needed, rules->titles, REAL_TITLES)
        json_array_append_new(titles, json_integer(*needed));
    json_object_set_new(root, "titles", titles);
    return root;
}
