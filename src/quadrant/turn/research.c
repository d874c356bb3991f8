#include "quadrant/turn/steps.h"

const Message *quad_technology_obstacle(const QuadPosition *position, const QuadEmpire *empire,
                                        QuadTechnologyId id)
{
    if (empire->technologies[id])
        return &QUAD_EVENT_TECHNOLOGY_KNOWN;
    if (quad_technology_count(empire) >= position->rules->limits.technologies)
        return &QUAD_EVENT_TOO_MANY_TECHNOLOGIES;
    if (position->holders[id] >= position->rules->limits.holders)
        return &QUAD_EVENT_TOO_MANY_HOLDERS;
    return NULL;
}

static bool may_research(QuadGo *go, QuadTechnologyId id)
{
    const QuadCard *card = quad_card(go->position, go->empire);
    const Message *obstacle = quad_technology_obstacle(go->position, go->empire, id);
    int32_t need = quad_research_need(go->position, go->empire);
    int32_t reached = quad_measure(go->position, go->empire, card->research.measure);
    if (go->researched)
        return FAULT(go, &QUAD_EVENT_ONE_RESEARCH);
    if (obstacle)
        return FAULT(go, obstacle, QUAD_ABOUT(TECHNOLOGY, id));
    if (go->empire->developed >= card->research.limit)
        return FAULT(go, &QUAD_EVENT_RESEARCH_EXHAUSTED, .numbers = {card->research.limit});
    if (reached < need)
        return FAULT(go, &QUAD_EVENT_RESEARCH_UNREADY, QUAD_ABOUT(MEASURE, card->research.measure),
                     .numbers = {need, reached});
    return true;
}

void quad_research(QuadGo *go, const QuadOrder *order)
{
    if (!may_research(go, order->technology))
        return;
    go->researched = true;
    go->empire->developed++;
    quad_learn(go->position, go->empire, order->technology);
    TELL(go, &QUAD_EVENT_RESEARCHED, QUAD_ABOUT(TECHNOLOGY, order->technology));
    quad_score(go->round, go->empire, QUAD_FOR_SCIENCE, go->rules->points.technology, QUAD_NOWHERE);
}
