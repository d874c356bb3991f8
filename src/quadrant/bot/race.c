/* Who is winning, and whom that makes a foe. */
#include "quadrant/bot/mind.h"

/* In percent of the winning score. */
enum { CLEAR_LEAD = 7, LAST_STRETCH = 75, PROGRESS_A_TURN = 2 };
/* Each aggressor adds to his victim's heroism, so only the nearest rivals turn on the leader, and
 * nobody starts wars with everyone. */
enum { PURSUERS = 3, MOST_WARS = 2 };

static int32_t percent_of_victory(const QuadPosition *position, int64_t points)
{
    return (int32_t)CLAMP(points * 100 / position->rules->victory.points, -100, 100);
}

int32_t quad_race_progress(const QuadPosition *position)
{
    int32_t progress = MIN(PROGRESS_A_TURN * position->turn, 100);
    int32_t last = position->rules->victory.last_round;
    if (last > 0)
        progress = MAX(progress, MIN(quad_round(position), last) * 100 / last);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        progress = MAX(progress, percent_of_victory(position, empire->score));
    return progress;
}

QuadEmpireId quad_leader(const QuadPosition *position, const QuadEmpire *own)
{
    const QuadEmpire *best = own;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        if (empire->score > best->score)
            best = empire;
    return percent_of_victory(position, (int64_t)best->score - own->score) >= CLEAR_LEAD
               ? best->id
               : QUAD_NOBODY;
}

static int32_t empires_ahead(const QuadPosition *position, const QuadEmpire *own)
{
    int32_t count = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        count += empire->score > own->score;
    return count;
}

/* A first strike would also end its protests. */
static bool is_free_for_war(const QuadEmpire *own)
{
    int32_t wars = 0;
    EACH_IN (const QuadRelation, relation, own->relations, QUAD_EMPIRE_SLOTS) {
        if (relation->bans)
            return false;
        wars += relation->strike == QUAD_UNPROVOKED;
    }
    return wars < MOST_WARS;
}

QuadHostility quad_hostility(const QuadView *view, const QuadCharacter *character,
                             const QuadEmpire *rival)
{
    const QuadPosition *position = &view->position;
    const QuadEmpire *own = view->own;
    const QuadRelation *ours = &own->relations[rival->id];
    int32_t progress = quad_race_progress(position);
    bool may_start_war = is_free_for_war(own);
    bool leads = progress >= character->pursuit_from && quad_leader(position, own) == rival->id &&
                 (empires_ahead(position, own) <= PURSUERS || ours->strike != QUAD_NO_STRIKE);
    if (rival == own || quad_is_immune(position, rival) || quad_bans(position, rival, own->id))
        return QUAD_AT_PEACE;
    /* It breaks its word, and pays the fine, only to stop a partner who is about to win. */
    if (quad_has_promised(own, rival->id))
        return leads && progress >= LAST_STRETCH ? QUAD_AGAINST_LEADER : QUAD_AT_PEACE;
    if (leads)
        return QUAD_AGAINST_LEADER;
    if (progress >= character->war_from && may_start_war)
        return QUAD_AT_WAR;
    if (ours->bans)
        return QUAD_AT_PEACE;
    if (ours->strike != QUAD_NO_STRIKE || quad_is_provoked(own, rival))
        return QUAD_AT_WAR;
    bool is_close = percent_of_victory(position, (int64_t)own->score - rival->score) < CLEAR_LEAD;
    return progress >= character->raids_from && is_close && may_start_war ? QUAD_RAIDING
                                                                          : QUAD_AT_PEACE;
}

bool quad_is_foe(const QuadMind *mind, QuadEmpireId other)
{
    return mind->hostility[other] >= QUAD_AT_WAR;
}
