#include "quadrant/bot/bot.h"

#include "quadrant/bot/mind.h"

enum { WORTH_A_SKIP = 5 };

const char *const quad_characters[] = {"settler", "raider", "diplomat", NULL};

static const QuadCharacter characters[] = {
    {.first_war = 30, .package = 2, .negotiates = true},
    {.first_war = 12, .package = 1, .negotiates = true, .ruthless = true},
    {.first_war = 45, .package = 3, .negotiates = true, .courts = true},
    {.first_war = QUAD_NEVER, .package = 2}, /* the regent */
};

static const QuadCharacter *character_named(const char *name)
{
    size_t index = 0;
    while (quad_characters[index] && !g_str_equal(quad_characters[index], name))
        index++;
    return &characters[index];
}

static void plan_flight(QuadMind *mind)
{
    quad_plan_trade(mind);
    quad_plan_piracy(mind);
    if (mind->character->ruthless)
        quad_plan_attacks(mind, false);
    quad_plan_expansion(mind);
    quad_plan_attacks(mind, true);
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        quad_fire_at_will(mind, ship);
}

void quad_think(const QuadView *view, const char *character, GString *out)
{
    if (view->position.winner != QUAD_NOBODY)
        return;
    g_auto(QuadMind) skipping = quad_mind_new(view, character_named(character));
    g_auto(QuadMind) flying = quad_mind_new(view, skipping.character);
    QuadMind *chosen = &skipping;
    if (view->position.turn < QUAD_SET_UP_TURN) {
        quad_plan_set_up(chosen);
    } else if (quad_plan_skip(&skipping) < WORTH_A_SKIP) {
        plan_flight(&flying);
        if (flying.orders->len > 0)
            chosen = &flying;
    }
    if (chosen->character->negotiates)
        quad_plan_diplomacy(chosen);
    g_string_append(out, chosen->orders->str);
}
