#include "quadrant/orders/judge.h"

struct QuadJudge {
    QuadPosition position;
    QuadRound round;
    QuadGo go;
};

QuadJudge *quad_judge_new(const QuadView *view)
{
    QuadJudge *judge = g_new(QuadJudge, 1);
    judge->position = view->position;
    judge->position.turn++;
    judge->round = (QuadRound){.position = &judge->position, .events = ARRAY_OF(QuadEvent)};
    judge->go = quad_go(&judge->round, view->own->id);
    return judge;
}

void quad_judge_free(QuadJudge *judge)
{
    g_array_unref(judge->round.events);
    g_free(judge);
}

const QuadEvent *quad_judge_try(QuadJudge *judge, const QuadOrder *order, QuadTone fatal)
{
    const QuadJudge before = *judge;
    g_array_set_size(judge->round.events, 0);
    quad_act(&judge->go, order);
    const QuadEvent *worst = NULL;
    EACH (const QuadEvent, event, judge->round.events)
        if (event->tone >= QUAD_SETBACK && (!worst || event->tone > worst->tone))
            worst = event;
    if (worst && worst->tone >= fatal)
        *judge = before;
    return worst;
}

const QuadGo *quad_judge_go(const QuadJudge *judge)
{
    return &judge->go;
}

QuadEvent quad_offer_obstacle(const QuadView *view, QuadEmpireId maker)
{
    g_autoptr(QuadJudge) judge = quad_judge_new(view);
    const QuadEvent *objection =
        quad_judge_try(judge, &(QuadOrder){.verb = QUAD_DO_ACCEPT, .other = maker}, QUAD_SETBACK);
    return objection ? *objection : (QuadEvent){0};
}
