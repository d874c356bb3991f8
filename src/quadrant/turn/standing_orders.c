/* What the table would be told aloud. */
#include "quadrant/turn/steps.h"

void quad_set_stance(QuadGo *go, const QuadOrder *order)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, other, go->position) {
        if (other == go->empire || (order->other != QUAD_NOBODY && order->other != other->id))
            continue;
        QuadRelation *relation = &go->empire->relations[other->id];
        if (order->verb == QUAD_DO_ALLOW || order->verb == QUAD_DO_DENY)
            relation->allows = order->verb == QUAD_DO_ALLOW;
        else
            relation->protests = order->verb == QUAD_DO_PROTEST;
    }
    if (order->verb == QUAD_DO_PROTEST && quad_was_aggressor(go->empire))
        FAULT(go, &QUAD_EVENT_AGGRESSOR_CANNOT_PROTEST);
}

void quad_set_spies(QuadGo *go, const QuadOrder *order)
{
    go->empire->spies_on = order->other;
    go->empire->steals = order->steals;
}

void quad_send_message(QuadGo *go, const QuadOrder *order)
{
    if (go->messaged[order->other]) {
        FAULT(go, &QUAD_EVENT_ONE_MESSAGE, .other = order->other);
        return;
    }
    go->messaged[order->other] = true;
    if (quad_is_rehearsal(go))
        return;
    QuadEvent letter = QUAD_EVENT(&QUAD_EVENT_MESSAGE, .other = go->empire->id,
                                  .text = g_string_chunk_insert(go->round->texts, order->text));
    quad_tell(go->round, order->other, letter);
}
