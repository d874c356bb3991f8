/* What a player knows, or must assume, of those whom he may fight. */
#pragma once

#include "empire/forecast/chance.h"
#include "empire/view/view.h"

/* A foreign domain's ship efficiency: as a recent battle showed it, or else no less than the
 * player's own. */
typedef struct {
    int32_t percent;
    int32_t seen; /* the turn of that battle, or NEVER if it is assumed */
} Rating;

Rating rating_of(const View *view, DomainId domain);
void rating_say(GString *out, const View *view, Rating rating);

/* What would resist at a star: the ships last seen there of enemies and of its owner, as if war
 * were declared on him, and its defences unless it is the player's. */
typedef struct {
    const KnownStar *star;
    Fighter fleet, ground;
    Fighter reinforced; /* `fleet`, with theirs seen lately within a turn's flight */
    DomainId domain;    /* that has the strongest ships, or NONE */
    Rating rating;      /* his */
    int32_t seen;       /* when those ships, or an empty orbit, were seen; NEVER if it never was */
    SightingSource source;
    int32_t bonus; /* to the player's attack there, which the enemy is given too */
} Opposition;

Opposition opposition_at(const View *view, const KnownStar *star);
/* Of its ships, with their efficiency and no bonus. */
int64_t opposition_attack(const View *view, const Opposition *opposition);
/* The same for the ships that could join them. */
int64_t reinforcements_attack(const View *view, const Opposition *opposition);

/* The percent chance that the player's ships take the star on arrival, for MISSION_CONQUER, and
 * otherwise that they win the orbit. Reinforcements are taken to come one time in three. */
int32_t chance_against(Estimator *estimator, const View *view, const Opposition *opposition,
                       const Ships *ships, Mission mission);

/* Whether ships seen in that turn may well be there still. */
bool is_recent(const View *view, int32_t turn);

/* Sentences on the ships and defences, with their date and what is assumed. */
void opposition_say(GString *out, const View *view, const Opposition *opposition);
