/* The orders that the page proposes, put to the judge throughout a game. */
#include "quadrant/match.h"

#include <string.h>

#include "base/emit.h"
#include "quadrant/report/html/parts.h"
#include "quadrant/view/look.h"

static const char *text_of(const json_t *proposal, const char *key)
{
    return json_string_value(json_object_get(proposal, key));
}

/* The line that brings a ship to where a proposal needs it: "" if it is there, NULL if none does.
 */
static const char *approach(const json_t *proposals, const json_t *proposal, const QuadShip *ship,
                            GHashTable *taken)
{
    const char *from = text_of(proposal, "from");
    const char *around = text_of(proposal, "around");
    QuadCell goal = from || around ? quad_cell_parse(from ? from : around) : QUAD_NOWHERE;
    int32_t range = from ? 0 : 1;
    if (goal == QUAD_NOWHERE || quad_range(ship->cell, goal) == range)
        return "";
    for (size_t i = 0; i < json_array_size(proposals); i++) {
        const json_t *move = json_array_get(proposals, i);
        const char *to = text_of(move, "to");
        if (g_str_equal(text_of(move, "kind"), "move") &&
            json_integer_value(json_array_get(json_object_get(move, "ships"), 0)) == ship->number &&
            quad_range(quad_cell_parse(to), goal) == range && g_hash_table_add(taken, (char *)to))
            return text_of(move, "text");
    }
    return NULL;
}

/* NULL if its ships cannot all get there on this board. */
static char *orders_for(const QuadView *view, const json_t *proposals, const json_t *proposal)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    QuadCellName cells[QUAD_MAX_SHIPS];
    QUAD_EACH_SHIP (const QuadShip, ship, view->own) {
        cells[ship->number - 1] = quad_cell_name(ship->cell);
        g_hash_table_add(taken, cells[ship->number - 1].text);
    }
    g_autoptr(GString) orders = g_string_new(NULL);
    const json_t *ships = json_object_get(proposal, "ships");
    if ((int32_t)json_array_size(ships) > quad_trait(&view->position, view->own, QUAD_LOGISTICS))
        return NULL;
    for (size_t i = 0; i < json_array_size(ships); i++) {
        const QuadShip *ship = &view->own->ships[json_integer_value(json_array_get(ships, i)) - 1];
        const char *line = approach(proposals, proposal, ship, taken);
        if (!line)
            return NULL;
        g_string_append_printf(orders, "%s\n", line);
    }
    return g_strconcat(orders->str, text_of(proposal, "text"), NULL);
}

TEST(the_judge_accepts_every_order_that_the_page_proposes)
{
    g_autoptr(Match) match = match_generate(6, 5, "", "", NULL);
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int turn = 0; turn < 24 && match->state->position.winner == QUAD_NOBODY; turn++) {
        QuadEmpireId id = 1 + turn % 6;
        match->seats[id - 1].language = LANGUAGE_EN;
        g_autoptr(QuadView) view = quad_view_new(match->state, id);
        g_autoptr(json_t) tables = quad_page_proposals(view);
        const json_t *proposals = json_object_get(tables, "proposals");
        for (size_t i = 0; i < json_array_size(proposals); i++) {
            const json_t *proposal = json_array_get(proposals, i);
            g_autofree char *orders = orders_for(view, proposals, proposal);
            g_autoptr(Verdicts) verdicts = orders ? match_check(match, id, orders) : NULL;
            if (verdicts && verdicts_refused(verdicts) > 0)
                fail_msg("turn %d refuses:\n%s", turn, orders);
            const char *text = text_of(proposal, "text");
            if (verdicts)
                g_hash_table_add(verbs, g_strndup(text, strcspn(text, " ")));
        }
        match_think(match);
    }
    static const char *const expected[] = {"HOME",   "LAUNCH", "MOVE",     "JUMP", "COLONIZE",
                                           "ATTACK", "BUILD",  "RESEARCH", "BASE"};
    EACH_IN (const char *const, verb, expected, G_N_ELEMENTS(expected))
        if (!g_hash_table_contains(verbs, *verb))
            fail_msg("%s was never proposed", *verb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judge_accepts_every_order_that_the_page_proposes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
