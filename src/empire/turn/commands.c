/* Steps 5 to 7: the part of each order that takes hold before any ship moves (§6.2 to §6.4). */
#include "empire/turn/forces.h"
#include "empire/turn/steps.h"

/* Drops a squadron's mode if its fleet's new directive forbids it. A campaign is an attack. */
static bool enforce_directive(Turn *turn, DomainId domain, Squadron *squadron, Posture directive)
{
    bool called_off = directive == POSTURE_DEFEND && campaign_call_off(turn, domain, squadron);
    bool forbidden = directive != POSTURE_STANDARD && squadron->mode != POSTURE_STANDARD &&
                     squadron->mode != directive;
    if (forbidden)
        squadron->mode = POSTURE_STANDARD;
    return forbidden || called_off;
}

static void give_directive(Turn *turn, DomainId domain, const Order *order)
{
    const Domain *self = &turn->world->domains[domain];
    const Sector *sector = &turn->world->sectors[order->sector];
    domain_fleet(self, order->sector)->directive = order->posture;
    for (ConstellationId group = sector->first; group < sector->first + sector->count; group++) {
        Squadron *squadron = domain_squadron(self, group);
        if (squadron && enforce_directive(turn, domain, squadron, order->posture))
            turn_fail(turn, domain, order->line, SETBACK_MODE_RESET,
                      first_charted_star(turn->world, domain, group), NONE);
    }
}

void step_command_fleets(Turn *turn)
{
    turn_obey(turn, ORDER_DIRECTIVE, give_directive);
}

/* Any new order comes before the division that would have ended a redeployment (ruling 30). */
static void cancel_division(Force *force)
{
    if (force->unit.operation == OPERATION_SPREAD)
        force->unit.operation = OPERATION_NONE;
}

static void cancel_divisions(Turn *turn, DomainId domain, const Order *order)
{
    SquadronForces muster = muster_in(turn, domain, order->constellation);
    for (int32_t i = 0; i < muster.count; i++)
        cancel_division(muster.forces[i]);
}

static void set_mode(Turn *turn, DomainId domain, const Order *order)
{
    Squadron *squadron = world_muster(turn->world, domain, order->constellation);
    campaign_call_off(turn, domain, squadron);
    cancel_divisions(turn, domain, order);
    squadron->mode = order->posture;
}

static void set_standing_order(Turn *turn, DomainId domain, const Order *order)
{
    Squadron *squadron = world_muster(turn->world, domain, order->constellation);
    bool cancels = order->kind == ORDER_STANDING_CANCEL;
    squadron->standing_target = cancels ? NONE : order->destination;
    squadron->standing_percent = cancels ? 0 : order->percent;
}

void step_command_squadrons(Turn *turn)
{
    turn_obey(turn, ORDER_SQUADRON_MODE, set_mode);
    turn_obey(turn, ORDER_SQUADRON_REDEPLOY, cancel_divisions);
    turn_obey(turn, ORDER_SQUADRON_ATTACK, cancel_divisions);
    turn_obey(turn, ORDER_STANDING_SET, set_standing_order);
    turn_obey(turn, ORDER_STANDING_CANCEL, set_standing_order);
}

static void command_detachment(Turn *turn, DomainId domain, const Order *order)
{
    Force *force = force_at(turn, domain, order->star);
    cancel_division(force);
    if (order->mission == MISSION_STANDARD) {
        force->unit.mission = MISSION_STANDARD;
        force->unit.operation = OPERATION_NONE;
    }
}

void step_command_detachments(Turn *turn)
{
    turn_obey(turn, ORDER_DETACHMENT, command_detachment);
}
