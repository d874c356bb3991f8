/* Every point goes through quad_score, which writes it in the ledger. */
#include "quadrant/turn/steps.h"

void quad_score(QuadRound *round, QuadEmpire *empire, QuadSource source, int32_t points,
                QuadCell cell)
{
    if (points == 0 || (points < 0 && quad_is_immune(round->position, empire)))
        return;
    empire->points[source] += points;
    empire->score += points;
    quad_tell(round, empire->id,
              QUAD_EVENT(&QUAD_EVENT_POINTS, QUAD_ABOUT(SOURCE, source), .cell = cell,
                         .numbers = {points}));
}

static void dispossess(QuadRound *round, const QuadPlanet *planet)
{
    QuadPosition *position = round->position;
    QuadEmpire *owner = &position->empires[planet->owner];
    quad_score(round, owner, QUAD_FOR_PLANETS, -quad_planet_points(position, planet), planet->cell);
    quad_score(round, owner, QUAD_FOR_BUILDINGS, -quad_building_points(position, planet),
               planet->cell);
    if (owner->home == planet->cell) {
        quad_score(round, owner, QUAD_FOR_HOME_LOST, -position->rules->points.home_lost,
                   planet->cell);
        owner->lost_home = owner->home;
        owner->home = QUAD_NOWHERE;
    }
}

void quad_hand_over(QuadRound *round, QuadPlanet *planet, QuadEmpireId to)
{
    QuadPosition *position = round->position;
    QuadEmpireId from = planet->owner;
    if (from != QUAD_NOBODY)
        dispossess(round, planet);
    *planet = (QuadPlanet){.cell = planet->cell, .level = planet->level, .owner = to};
    if (from != QUAD_NOBODY) {
        QuadMemory *memory = &position->empires[from].chart[planet - position->planets];
        memory->planet = *planet;
        memory->seen = position->turn;
    }
    if (to != QUAD_NOBODY)
        quad_score(round, &position->empires[to], QUAD_FOR_PLANETS,
                   quad_planet_points(position, planet), planet->cell);
}

void quad_count_achievement(QuadRound *round, QuadEmpire *empire)
{
    const QuadCard *card = quad_card(round->position, empire);
    int32_t reached = quad_measure(round->position, empire, card->achievement.measure);
    int32_t due = MIN(reached / card->achievement.every, card->achievement.times);
    for (; empire->achievements < due; empire->achievements++)
        quad_score(round, empire, QUAD_FOR_ACHIEVEMENT, card->achievement.points, QUAD_NOWHERE);
}

static void count_influence(QuadRound *round, QuadEmpire *empire)
{
    const QuadPosition *position = round->position;
    const QuadRules *rules = position->rules;
    int32_t bonus = empire->points[QUAD_FOR_INFLUENCE];
    if (quad_influenced_segments(position, empire) < QUAD_SEGMENTS) {
        empire->influence_held = 0;
        if (bonus > 0) {
            empire->influence_lost = position->turn;
            quad_score(round, empire, QUAD_FOR_INFLUENCE, -bonus, QUAD_NOWHERE);
        }
        return;
    }
    bool regained = empire->influence_lost > 0 &&
                    position->turn - empire->influence_lost <= rules->delays.influence_grace;
    empire->influence_held++;
    if (bonus == 0 && (regained || empire->influence_held > rules->delays.influence))
        quad_score(round, empire, QUAD_FOR_INFLUENCE, rules->points.influence, QUAD_NOWHERE);
}

void quad_count_bonuses(QuadRound *round, QuadEmpire *empire)
{
    quad_count_achievement(round, empire);
    count_influence(round, empire);
}
