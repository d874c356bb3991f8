#include "quadrant/bot/mind.h"

#include "quadrant/orders/orders.h"

enum { BETRAYAL_MARGIN = 35 }; /* points from victory at which a partner becomes a threat */

QuadMind quad_mind_new(const QuadView *view, const QuadCharacter *character)
{
    QuadJudge *judge = quad_judge_new(view);
    const QuadGo *go = quad_judge_go(judge);
    return (QuadMind){.view = view,
                      .character = character,
                      .judge = judge,
                      .go = go,
                      .position = go->position,
                      .own = go->empire,
                      .board = &view->rules->board,
                      .orders = g_string_new(NULL)};
}

void quad_mind_clear(QuadMind *mind)
{
    quad_judge_free(mind->judge);
    g_string_free(mind->orders, TRUE);
}

bool quad_propose(QuadMind *mind, const QuadOrder *order, QuadTone fatal)
{
    const QuadEvent *objection = quad_judge_try(mind->judge, order, fatal);
    if (objection && objection->tone >= fatal)
        return false;
    quad_order_write(mind->orders, mind->view, order);
    g_string_append_c(mind->orders, '\n');
    return true;
}

bool quad_is_foe(const QuadMind *mind, QuadEmpireId other)
{
    const QuadPosition *position = mind->position;
    const QuadEmpire *rival = &position->empires[other];
    const QuadRelation *ours = &mind->own->relations[other];
    if (other == QUAD_NOBODY || other == mind->own->id || quad_is_immune(position, rival) ||
        quad_bans(position, rival, mind->own->id))
        return false;
    if (quad_has_promised(mind->own, other))
        return mind->character->ruthless && rival->score > mind->own->score &&
               rival->score + BETRAYAL_MARGIN >= position->rules->victory.points;
    if (quad_round(position) >= mind->character->first_war)
        return true;
    return !ours->bans && (ours->strike != QUAD_NO_STRIKE || quad_is_provoked(mind->own, rival));
}

int32_t quad_best_level(const QuadMind *mind, QuadSegment segment)
{
    int32_t best = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (planet->owner == mind->own->id && quad_segment(mind->board, planet->cell) == segment)
            best = MAX(best, planet->level);
    return best;
}
