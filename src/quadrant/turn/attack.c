/* Orders against ships, and the choice of their target. */
#include "quadrant/turn/steps.h"

/* Whether an order's `attacker` can get at a ship. */
typedef bool Eligible(const QuadGo *go, const QuadOrder *order, const QuadShip *attacker,
                      const QuadShip *target);

static bool within_reach(const QuadGo *go, G_GNUC_UNUSED const QuadOrder *order,
                         const QuadShip *attacker, const QuadShip *target)
{
    int32_t reach = quad_trait(go->position, go->empire, QUAD_REACH);
    return quad_range(attacker->cell, target->cell) <= (quad_is_warship(target->kind) ? 1 : reach);
}

static bool hackable(const QuadGo *go, const QuadOrder *order, const QuadShip *attacker,
                     const QuadShip *target)
{
    return !quad_is_warship(target->kind) && within_reach(go, order, attacker, target);
}

static bool cornered(const QuadGo *go, const QuadOrder *order, const QuadShip *attacker,
                     const QuadShip *target)
{
    const QuadShip *mate = &go->empire->ships[order->ships[1] - 1];
    return target->kind == QUAD_TRADER && quad_in_orbit(attacker, target->cell) &&
           quad_in_orbit(mate, target->cell);
}

static bool is_meant(const QuadGo *go, const QuadOrder *order, const QuadShip *target)
{
    QuadCell cell = order->cells[0];
    if (target->cell == QUAD_NOWHERE || !quad_is_aimed_at(go, order, target->owner))
        return false;
    return cell == QUAD_NOWHERE || cell == target->cell ||
           cell == go->rules->board.hubs[target->cell];
}

static bool is_protected(const QuadGo *go, const QuadShip *ship)
{
    const QuadEmpire *owner = &go->position->empires[ship->owner];
    return quad_is_immune(go->position, owner) || quad_bans(go->position, owner, go->empire->id);
}

/* Lower is better: one that may be attacked, then one that does not strike first. */
static int32_t target_rank(const QuadGo *go, const QuadShip *ship)
{
    return (2 * is_protected(go, ship) + quad_is_warship(ship->kind)) * QUAD_CELLS + ship->cell;
}

/* NULL after a setback. */
static QuadShip *find_target(QuadGo *go, const QuadOrder *order, const QuadShip *attacker,
                             Eligible *eligible)
{
    QuadShip *best = NULL;
    QUAD_EACH_EMPIRE (QuadEmpire, rival, go->position)
        QUAD_EACH_SHIP (QuadShip, ship, rival)
            if (is_meant(go, order, ship) && eligible(go, order, attacker, ship) &&
                (!best || target_rank(go, ship) < target_rank(go, best)))
                best = ship;
    if (!best)
        SETBACK(go, &QUAD_EVENT_NO_TARGET, .ship = attacker->number, .cell = attacker->cell);
    return best && quad_may_attack(go, &go->position->empires[best->owner]) ? best : NULL;
}

/* `target` may be NULL. A check spends the attack even then, since ships may yet come. */
static bool assail(QuadGo *go, QuadShip *attacker, QuadShip *target, QuadAssault *assault)
{
    bool is_check = quad_is_check(go);
    if (!target && !is_check)
        return false;
    go->progress[attacker->number] = QUAD_SPENT;
    if (is_check)
        return true;
    QuadEmpire *victim = &go->position->empires[target->owner];
    quad_commit_aggression(go, victim, true);
    if (quad_is_rehearsal(go)) {
        assault(go, attacker, target, NULL);
        return true;
    }
    Dice dice = quad_dice(go->round, QUAD_ROLL_FIGHT, go->empire->id, attacker->number);
    assault(go, attacker, target, &dice);
    quad_apply_protest(go->round, victim, go->empire);
    return true;
}

static void each_assails(QuadGo *go, const QuadOrder *order, Eligible *eligible,
                         QuadAssault *assault)
{
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count) {
        QuadShip *ship = quad_armed_ship(go, *number);
        if (ship)
            assail(go, ship, find_target(go, order, ship, eligible), assault);
    }
}

void quad_attack(QuadGo *go, const QuadOrder *order)
{
    each_assails(go, order, within_reach, quad_resolve_fight);
}

void quad_crypto_attack(QuadGo *go, const QuadOrder *order)
{
    if (quad_trait(go->position, go->empire, QUAD_CRYPTO) > 0)
        each_assails(go, order, hackable, quad_resolve_crypto);
    else
        FAULT(go, &QUAD_EVENT_NO_CRYPTO);
}

static QuadShip *boarder(QuadGo *go, QuadShipNumber number)
{
    QuadShip *ship = quad_armed_ship(go, number);
    if (!ship || ship->kind != QUAD_TRADER)
        return ship;
    FAULT(go, &QUAD_EVENT_TRADER_UNFIT, .ship = number);
    return NULL;
}

void quad_board(QuadGo *go, const QuadOrder *order)
{
    QuadShip *leader = boarder(go, order->ships[0]);
    const QuadShip *mate = leader ? boarder(go, order->ships[1]) : NULL;
    if (mate && assail(go, leader, find_target(go, order, leader, cornered), quad_resolve_boarding))
        go->progress[mate->number] = QUAD_SPENT;
}
