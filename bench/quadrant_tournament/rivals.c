#include "rivals.h"

#include "quadrant/bot/bot.h"
#include "quadrant/bot/mind.h"

/* Attacks everyone from the first turn. */
static void rusher_think(const QuadView *view, GString *out)
{
    static const QuadCharacter rusher = {
        .package = 3, .negotiates = true, .ruthless = true, .steals = true};
    quad_think_as(view, &rusher, out);
}

/* Settles and builds behind a protest, and never strikes first. */
static void hermit_think(const QuadView *view, GString *out)
{
    static const QuadCharacter hermit = {QUAD_PEACEFUL, .package = 2};
    quad_think_as(view, &hermit, out);
    g_auto(QuadMind) mind = quad_mind_new(view, &hermit);
    QUAD_TRY(&mind, QUAD_DO_PROTEST);
    g_string_append(out, mind.orders->str);
}

/* One of its planets that it could take back at once, or else one of the victim's to buy. */
static QuadCell planet_to_trade(const QuadMind *mind, QuadEmpireId owner)
{
    enum { AT_HAND = 3 };
    const QuadPlanet *best = NULL;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (planet->owner == owner && !quad_is_home(mind->position, planet) &&
            (owner != mind->own->id ||
             (quad_building_points(mind->position, planet) == 0 &&
              quad_ships_near(mind->own, planet->cell, AT_HAND) > planet->level)) &&
            (!best || planet->level > best->level))
            best = planet;
    return best ? best->cell : QUAD_NOWHERE;
}

static void try_a_trick(QuadMind *mind, QuadEmpireId victim)
{
    enum { PRICE = 8 };
    const QuadGoods pact = {.promises[QUAD_PACT] = true};
    QuadCell bait = planet_to_trade(mind, mind->own->id);
    const QuadPlanet *planet = quad_planet_at(mind->position, bait);
    const QuadOffer tricks[] = {
        {{.points = PRICE}, {.planet = planet_to_trade(mind, victim)}},
        {pact, pact},
        {{.planet = bait},
         {.points = planet ? mind->position->rules->points.planet[planet->level] + 1 : 0}},
        {pact, {.points = 1}},
    };
    QUAD_TRY(mind, QUAD_DO_OFFER, .other = victim,
             .offer = tricks[mind->position->turn % (int32_t)G_N_ELEMENTS(tricks)]);
}

/* Plays as a settler does, and each turn tries a bad bargain on everyone. It takes back what it has
 * sold. */
static void swindler_think(const QuadView *view, GString *out)
{
    QuadCharacter swindler = *quad_character_named("settler");
    swindler.negotiates = false;
    QUAD_EACH_EMPIRE (const QuadEmpire, victim, &view->position)
        if (view->own->relations[victim->id].given > 0)
            swindler.war_from = 0;
    quad_think_as(view, &swindler, out);
    g_auto(QuadMind) mind = quad_mind_new(view, &swindler);
    QUAD_EACH_EMPIRE (const QuadEmpire, victim, &view->position)
        if (victim != view->own)
            try_a_trick(&mind, victim->id);
    g_string_append(out, mind.orders->str);
}

const Rival rivals[RIVAL_COUNT] = {
    {"trader", "hansa", trader_think},
    {"rusher", "horde", rusher_think},
    {"hermit", "pioneers", hermit_think},
    {"swindler", "academy", swindler_think},
};
