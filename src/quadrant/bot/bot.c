#include "quadrant/bot/bot.h"

#include "quadrant/bot/mind.h"

/* What a skip must be worth, in points. One skip builds much at once, so while ships have planets
 * to win it pays to let the work pile up. */
enum { WORTH_A_SKIP = 5, WORTH_A_DELAY = 15, WORTH_AN_ATTEMPT = 25 };

static void plan_flight(QuadMind *mind)
{
    quad_plan_trade(mind);
    quad_plan_piracy(mind);
    quad_plan_defense(mind);
    quad_plan_strikes(mind, mind->character->ruthless ? QUAD_AT_WAR : QUAD_AGAINST_LEADER);
    quad_plan_expansion(mind);
    quad_plan_strikes(mind, QUAD_AT_WAR);
    quad_plan_patrols(mind);
    quad_fire_at_will(mind);
}

static bool prefers_skip(const QuadMind *skipping, int32_t worth, const QuadMind *flying)
{
    if (quad_is_immune(skipping->position, skipping->own) || flying->orders->len == 0)
        return true;
    if (flying->go->attempts > 0)
        return worth >= WORTH_AN_ATTEMPT;
    return worth >= (flying->is_settling ? WORTH_A_DELAY : WORTH_A_SKIP);
}

void quad_think_as(const QuadView *view, const QuadCharacter *character, GString *out)
{
    if (view->position.winner != QUAD_NOBODY)
        return;
    g_auto(QuadMind) skipping = quad_mind_new(view, character);
    g_auto(QuadMind) flying = quad_mind_new(view, character);
    QuadMind *chosen = &skipping;
    if (view->position.turn < QUAD_SET_UP_TURN) {
        quad_plan_set_up(chosen);
    } else if (character->rests == 0 || view->position.turn % character->rests != 0) {
        plan_flight(&flying);
        if (!prefers_skip(&skipping, quad_plan_skip(&skipping), &flying))
            chosen = &flying;
    }
    if (character->negotiates)
        quad_plan_diplomacy(chosen);
    g_string_append(out, chosen->orders->str);
}

void quad_think(const QuadView *view, const char *character, GString *out)
{
    quad_think_as(view, quad_character_named(character), out);
}
