/* Finding and sending the turn's detachments. */
#pragma once

#include "empire/model/trip.h"
#include "empire/turn/context.h"

/* Consecutive forces of turn->stationed. Valid until that array is sorted or grows. */
typedef struct {
    Force *forces;
    int32_t count;
} Group;

/* for (Group orbit = {0}; orbit_next(turn, &orbit);) visits each star's forces, and party_next
 * each owner's within an orbit. */
bool orbit_next(const Turn *turn, Group *orbit);
bool party_next(Group orbit, Group *party);
/* The forces at one star, which may be none. */
Group orbit_at(const Turn *turn, StarId star);
StarId group_star(Group group);
DomainId group_owner(Group party);

/* While each domain has one force a star. NULL if it has none there. */
Force *force_at(const Turn *turn, DomainId owner, StarId star);
bool force_is_empty(const Force *force);
/* Whether it could take the star where it is, enemy ships and fatigue apart (ruling 29). */
bool force_can_attack(const Turn *turn, const Force *force);

void forces_sort(GArray *forces);
void forces_drop_empty(GArray *forces);

/* A domain's forces in one constellation, by letter. */
typedef struct {
    Force *forces[MAX_CONSTELLATION_STARS];
    int32_t count;
} SquadronForces;

SquadronForces muster_in(const Turn *turn, DomainId owner, ConstellationId constellation);

/* An order to leave, as any number of forces may get it. */
typedef struct {
    StarId target;
    Mission mission;
    Operation operation;
    int32_t line;
    int32_t turns; /* the least that the trip takes, for arriving together */
} Course;

Trip force_trip(const Turn *turn, const Force *force, StarId target, Mission ordered);
/* Whether it may leave with these ships; if not, its owner is told why. */
bool force_cleared(Turn *turn, const Force *force, const Ships *ships, const Course *course);
/* Moves them to turn->flying, and charges their fatigue. */
void force_send(Turn *turn, Force *force, Ships ships, const Course *course);
/* Both. */
void force_try_send(Turn *turn, Force *force, Ships ships, const Course *course);
