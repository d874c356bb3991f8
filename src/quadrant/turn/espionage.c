#include "quadrant/turn/steps.h"

/* What the second die learns, two faces each. */
typedef enum { PLANETS, FLEET, TRADERS } Finding;

static void reveal_planets(QuadGo *go, const QuadEmpire *target, QuadEvent heading)
{
    heading.what = &QUAD_EVENT_SPIED_PLANETS;
    quad_tell(go->round, go->empire->id, heading);
    QUAD_EACH_PLANET (const QuadPlanet, planet, go->position) {
        QuadMemory *memory = &go->empire->chart[planet - go->position->planets];
        if (planet->owner == target->id) {
            memory->planet = *planet;
            memory->seen = go->position->turn;
            TELL(go, &QUAD_EVENT_SPIED_PLANET, .other = target->id, .cell = planet->cell,
                 .numbers = {planet->level});
        } else if (memory->planet.owner == target->id) {
            memory->planet = (QuadPlanet){.cell = planet->cell, .level = planet->level};
            memory->seen = 0;
        }
    }
}

static void reveal_ships(QuadGo *go, const QuadEmpire *target, bool traders, QuadEvent heading)
{
    heading.what = traders ? &QUAD_EVENT_SPIED_TRADERS : &QUAD_EVENT_SPIED_FLEET;
    QUAD_EACH_SHIP (const QuadShip, ship, target)
        heading.numbers[3] += (ship->kind == QUAD_TRADER) == traders;
    quad_tell(go->round, go->empire->id, heading);
    QUAD_EACH_SHIP (const QuadShip, ship, target)
        if ((ship->kind == QUAD_TRADER) == traders)
            TELL(go,
                 ship->cell != QUAD_NOWHERE ? &QUAD_EVENT_SPIED_SHIP : &QUAD_EVENT_SPIED_RESERVE,
                 .other = target->id, .cell = ship->cell, QUAD_ABOUT(SHIP_KIND, ship->kind));
}

static void steal(QuadGo *go, QuadEmpire *target, QuadEvent heading)
{
    heading.what = &QUAD_EVENT_STOLE;
    quad_tell(go->round, go->empire->id, heading);
    quad_alarm(go->round, target->id, QUAD_EVENT(&QUAD_EVENT_ROBBED));
    int32_t loot = MIN(go->rules->points.theft, target->score);
    quad_score(go->round, target, QUAD_FOR_ESPIONAGE, -loot, QUAD_NOWHERE);
    quad_score(go->round, go->empire, QUAD_FOR_ESPIONAGE, loot, QUAD_NOWHERE);
}

void quad_send_spies(QuadGo *go)
{
    QuadEmpire *target = &go->position->empires[go->empire->spies_on];
    if (target->id == QUAD_NOBODY || quad_round(go->position) < go->rules->delays.espionage)
        return;
    if (!quad_sees_planet_of(go->position, go->empire, target->id)) {
        TELL(go, &QUAD_EVENT_SPIES_BLIND, .other = target->id);
        return;
    }
    Dice dice = quad_dice(go->round, QUAD_ROLL_SPIES, go->empire->id, 0);
    int32_t first = quad_d6(&dice);
    int32_t second = quad_d6(&dice);
    int32_t need = quad_trait(go->position, go->empire, QUAD_SPY);
    QuadEvent heading =
        QUAD_EVENT(&QUAD_EVENT_SPIES_FAILED, .other = target->id, .numbers = {first, second, need});
    if (first < need) {
        quad_tell(go->round, go->empire->id, heading);
        return;
    }
    go->empire->deeds[QUAD_INTELLIGENCE]++;
    Finding finding = (Finding)((second - 1) / 2);
    if (finding == PLANETS)
        reveal_planets(go, target, heading);
    else if (finding == TRADERS && go->empire->steals && target->score > 0 &&
             !quad_is_immune(go->position, target))
        steal(go, target, heading);
    else
        reveal_ships(go, target, finding == TRADERS, heading);
}
