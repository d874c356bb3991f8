/* Winning and giving up planets. */
#include "quadrant/turn/steps.h"

typedef struct {
    QuadShip *ships[QUAD_ORBIT_CELLS];
    int32_t count;
    int32_t kinds[QUAD_SHIP_KINDS];
    QuadShipNumber leader; /* it keys the dice */
    bool is_safe;          /* Achilles colonises a planet of level 1 (ruling 9) */
} Crew;

static void enlist(Crew *crew, QuadShip *ship)
{
    if (crew->count == 0)
        crew->leader = ship->number;
    crew->ships[crew->count++] = ship;
    crew->kinds[ship->kind]++;
}

static void enlist_named(QuadGo *go, Crew *crew, const QuadOrder *order)
{
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count) {
        QuadShip *ship = quad_armed_ship(go, *number);
        if (ship && ship->kind == QUAD_TRADER)
            FAULT(go, &QUAD_EVENT_TRADER_UNFIT, .ship = *number);
        else if (ship && !quad_in_orbit(ship, order->cells[0]))
            FAULT(go, &QUAD_EVENT_NOT_IN_ORBIT, .ship = *number, .cell = order->cells[0]);
        else if (ship)
            enlist(crew, ship);
    }
}

/* Achilles goes first where he is safe; otherwise warships are risked last. */
static void enlist_any(QuadGo *go, Crew *crew, QuadCell planet, int32_t needed)
{
    static const QuadShipKind alone[] = {QUAD_ACHILLES, QUAD_BASIC, QUAD_ZEUS};
    static const QuadShipKind together[] = {QUAD_BASIC, QUAD_ACHILLES, QUAD_ZEUS};
    EACH_IN (const QuadShipKind, kind, needed == 1 ? alone : together, G_N_ELEMENTS(alone))
        QUAD_EACH_SHIP (QuadShip, ship, go->empire)
            if (crew->count < needed && ship->kind == *kind && quad_in_orbit(ship, planet) &&
                go->progress[ship->number] < QUAD_JUMPED)
                enlist(crew, ship);
}

static bool muster(QuadGo *go, Crew *crew, const QuadOrder *order, int32_t needed)
{
    QuadCell planet = order->cells[0];
    if (go->attempts >= go->rules->limits.attempts)
        return FAULT(go, &QUAD_EVENT_NO_ATTEMPTS, .numbers = {go->rules->limits.attempts});
    if (quad_measure(go->position, go->empire, QUAD_COLONIES) >= go->rules->limits.colonies)
        return FAULT(go, &QUAD_EVENT_TOO_MANY_COLONIES, .numbers = {go->rules->limits.colonies});
    if (order->ship_count > 0)
        enlist_named(go, crew, order);
    else
        enlist_any(go, crew, planet, needed);
    if (crew->count < needed)
        return FAULT(go, &QUAD_EVENT_TOO_FEW_SHIPS, .cell = planet,
                     .numbers = {needed, crew->count});
    if (crew->count == 1 && crew->kinds[QUAD_ZEUS] == 1)
        return FAULT(go, &QUAD_EVENT_ZEUS_ALONE, .cell = planet);
    return true;
}

static bool is_open(QuadGo *go, const QuadPlanet *planet)
{
    if (planet->owner != QUAD_NOBODY)
        return SETBACK(go, &QUAD_EVENT_PLANET_TAKEN, .cell = planet->cell, .other = planet->owner);
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, go->position)
        if (rival != go->empire && !rival->relations[go->empire->id].allows &&
            quad_has_ship_in_orbit(rival, planet->cell))
            return SETBACK(go, &QUAD_EVENT_NO_LEAVE, .cell = planet->cell, .other = rival->id);
    return true;
}

static bool is_exposed(QuadGo *go, const QuadOrder *order, const QuadPlanet *planet)
{
    const QuadEmpire *owner = &go->position->empires[planet->owner];
    if (planet->owner == QUAD_NOBODY)
        return SETBACK(go, &QUAD_EVENT_PLANET_FREE, .cell = planet->cell);
    if (!quad_is_aimed_at(go, order, owner->id))
        return SETBACK(
            go, order->other != QUAD_NOBODY ? &QUAD_EVENT_OTHER_OWNER : &QUAD_EVENT_PARTNERS_PLANET,
            .cell = planet->cell, .other = owner->id);
    if (quad_has_ship_in_orbit(owner, planet->cell))
        return SETBACK(go, &QUAD_EVENT_GUARDED, .cell = planet->cell, .other = owner->id);
    return quad_may_attack(go, owner);
}

/* The faces of the die that lose a ship. */
static int32_t risk_of(const QuadGo *go, const Crew *crew)
{
    return crew->is_safe ? 0 : quad_trait(go->position, go->empire, QUAD_LOSS);
}

/* Whether the dice are to be cast. A check pays even for an attempt that looks hopeless now. */
static bool begin_attempt(QuadGo *go, const Crew *crew, const QuadPlanet *planet, bool is_possible)
{
    bool is_check = quad_is_check(go);
    if (!is_possible && !is_check)
        return false;
    go->attempts++;
    for (int32_t index = 0; index < crew->count; index++)
        go->progress[crew->ships[index]->number] = QUAD_SPENT;
    if (is_check)
        return false;
    if (planet->owner != QUAD_NOBODY)
        quad_commit_aggression(go, &go->position->empires[planet->owner], false);
    if (!quad_is_rehearsal(go))
        return true;
    QuadChance chance = quad_chance_of_roll(quad_roll_needed(go->position, go->empire, planet));
    TELL(go, planet->owner == QUAD_NOBODY ? &QUAD_EVENT_MAY_COLONIZE : &QUAD_EVENT_MAY_CAPTURE,
         .other = planet->owner, .cell = planet->cell,
         .numbers = {quad_percent(chance), quad_percent(quad_chance_of_faces(risk_of(go, crew))),
                     go->rules->points.planet[planet->level]});
    return false;
}

static void risk_loss(QuadGo *go, const Crew *crew, QuadCell planet, Dice *dice)
{
    int32_t roll = quad_d6(dice);
    int32_t risk = risk_of(go, crew);
    QuadShip *victim = &go->empire->ships[crew->leader - 1];
    for (int32_t index = 0; index < crew->count; index++)
        if (crew->ships[index]->kind == QUAD_BASIC)
            victim = crew->ships[index];
    TELL(go, roll > risk ? &QUAD_EVENT_CREW_SAFE : &QUAD_EVENT_CREW_LOST, .cell = planet,
         .ship = victim->number, .numbers = {roll, risk + 1});
    if (roll <= risk)
        *victim = (QuadShip){0};
}

static QuadPlanet *target_of(QuadGo *go, const QuadOrder *order)
{
    QuadPlanet *planet = quad_planet_named(go, order->cells[0]);
    if (!planet || planet->owner != go->empire->id)
        return planet;
    FAULT(go, &QUAD_EVENT_ALREADY_YOURS, .cell = planet->cell);
    return NULL;
}

static Dice dice_of_attempt(const QuadGo *go, const Crew *crew)
{
    return quad_dice(go->round, QUAD_ROLL_ATTEMPT, go->empire->id, crew->leader);
}

void quad_colonize(QuadGo *go, const QuadOrder *order)
{
    QuadPlanet *planet = target_of(go, order);
    Crew crew = {0};
    if (!planet || !muster(go, &crew, order, planet->level))
        return;
    crew.is_safe = planet->level == 1 && crew.kinds[QUAD_ACHILLES] > 0;
    if (!begin_attempt(go, &crew, planet, is_open(go, planet)))
        return;
    Dice dice = dice_of_attempt(go, &crew);
    int32_t roll = quad_d6(&dice);
    int32_t need = quad_roll_needed(go->position, go->empire, planet);
    TELL(go, roll >= need ? &QUAD_EVENT_COLONIZED : &QUAD_EVENT_COLONY_FAILED, .cell = planet->cell,
         .numbers = {roll, need});
    if (roll >= need)
        quad_hand_over(go->round, planet, go->empire->id);
    if (!crew.is_safe)
        risk_loss(go, &crew, planet->cell, &dice);
}

static void seize(QuadGo *go, QuadPlanet *planet)
{
    QuadMemory *memory = &go->empire->chart[planet - go->position->planets];
    quad_hand_over(go->round, planet, go->empire->id);
    if (memory->plundered)
        return;
    memory->plundered = true;
    go->empire->deeds[QUAD_CAPTURES]++;
    quad_score(go->round, go->empire, QUAD_FOR_CAPTURES,
               quad_trait(go->position, go->empire, QUAD_CAPTURE_POINTS), planet->cell);
}

static void storm(QuadGo *go, QuadPlanet *planet, const Crew *crew)
{
    QuadEmpire *victim = &go->position->empires[planet->owner];
    Dice dice = dice_of_attempt(go, crew);
    int32_t roll = quad_d6(&dice);
    int32_t need = quad_roll_needed(go->position, go->empire, planet);
    TELL(go, roll >= need ? &QUAD_EVENT_CAPTURED : &QUAD_EVENT_CAPTURE_FAILED, .other = victim->id,
         .cell = planet->cell, .numbers = {roll, need});
    quad_alarm(go->round, victim->id,
               QUAD_EVENT(roll >= need ? &QUAD_EVENT_PLANET_LOST : &QUAD_EVENT_PLANET_HELD,
                          .other = go->empire->id, .cell = planet->cell, .numbers = {roll, need}));
    if (roll >= need)
        seize(go, planet);
    risk_loss(go, crew, planet->cell, &dice);
    quad_apply_protest(go->round, victim, go->empire);
}

void quad_capture(QuadGo *go, const QuadOrder *order)
{
    QuadPlanet *planet = target_of(go, order);
    Crew crew = {0};
    if (planet &&
        muster(go, &crew, order, MAX(quad_ships_needed(go->position, planet), planet->level + 1)) &&
        begin_attempt(go, &crew, planet, is_exposed(go, order, planet)))
        storm(go, planet, &crew);
}

static bool may_abandon(QuadGo *go, const QuadPlanet *planet)
{
    if (planet->cell == go->empire->home)
        return FAULT(go, &QUAD_EVENT_IS_HOME, .cell = planet->cell);
    if (go->abandons >= go->rules->limits.abandons)
        return FAULT(go, &QUAD_EVENT_NO_ABANDONS, .numbers = {go->rules->limits.abandons});
    return !quad_is_immune(go->position, go->empire) || FAULT(go, &QUAD_EVENT_POINTS_FROZEN);
}

void quad_abandon(QuadGo *go, const QuadOrder *order)
{
    EACH_IN (const QuadCell, cell, order->cells, order->cell_count) {
        QuadPlanet *planet = quad_own_planet(go, *cell);
        if (planet && may_abandon(go, planet)) {
            go->abandons++;
            TELL(go, &QUAD_EVENT_ABANDONED, .cell = *cell);
            quad_hand_over(go->round, planet, QUAD_NOBODY);
        }
    }
}

static bool may_rebuild(QuadGo *go, const QuadPlanet *planet)
{
    if (planet->level != 1 || !quad_near_edge(&go->rules->board, planet->cell) ||
        planet->cell == go->empire->lost_home)
        return FAULT(go, &QUAD_EVENT_UNFIT_FOR_HOME, .cell = planet->cell);
    if (planet->owner != go->empire->id)
        return is_open(go, planet);
    if (planet->buildings[QUAD_BASE])
        return FAULT(go, &QUAD_EVENT_HOME_ON_BASE, .cell = planet->cell);
    return !quad_is_immune(go->position, go->empire) || FAULT(go, &QUAD_EVENT_POINTS_FROZEN);
}

/* On the first of the named planets that will do. */
void quad_rebuild_home(QuadGo *go, const QuadOrder *order)
{
    QuadEmpire *empire = go->empire;
    if (empire->home != QUAD_NOWHERE)
        FAULT(go, &QUAD_EVENT_HAS_HOME, .cell = empire->home);
    for (int32_t index = 0; empire->home == QUAD_NOWHERE && index < order->cell_count; index++) {
        QuadPlanet *planet = quad_planet_named(go, order->cells[index]);
        if (!planet || !may_rebuild(go, planet))
            continue;
        TELL(go, &QUAD_EVENT_HOME_REBUILT, .cell = planet->cell);
        if (planet->owner == empire->id)
            quad_score(go->round, empire, QUAD_FOR_PLANETS,
                       -quad_planet_points(go->position, planet), planet->cell);
        planet->owner = empire->id;
        empire->home = planet->cell;
    }
}
