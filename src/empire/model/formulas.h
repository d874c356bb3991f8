/* The rules' arithmetic, which the turn, the order check, the reports and the computer share. */
#pragma once

#include "empire/model/rules.h"

/* Movement (§6.5.1). `research` is indexed by Field. */
int64_t distance_squared(Point from, Point to);
bool within(Point from, Point to, int32_t radius);
int32_t speed_of(const Rules *rules, const int32_t *research);
int32_t range_of(const Rules *rules, const int32_t *research);
int32_t detector_radius_of(const Rules *rules, const int32_t *research);
/* 0 for no distance. */
int32_t trip_turns(Point from, Point to, int32_t speed);
/* ATTAQUER on the domain's own star acts as DEPLACER (ruling 27). */
Mission mission_flown(Mission ordered, bool to_own_star);
/* Whether it is out to fight: conquering, moving against ships, or on a campaign. */
bool detachment_is_attacking(const Detachment *detachment);

/* Ships (§5.1), at 100 % and with no bonus. */
int64_t ships_total(const Ships *ships);
int64_t ships_cost(const Rules *rules, const Ships *ships);
int64_t ships_attack(const Rules *rules, const Ships *ships);
int64_t ships_siege(const Rules *rules, const Ships *ships);
/* Whether they can take a star that has `defense` points, given luck. */
bool ships_can_assault(const Rules *rules, const Ships *ships, int32_t defense);
/* Class by class, rounded down, and no more than `left`. */
Ships ships_share(const Ships *ships, int32_t percent, const Ships *left);
/* A class stops at MAX_SHIPS. */
void ships_add(Ships *to, const Ships *more);
void ships_remove(Ships *from, const Ships *fewer);
/* Of ships that merge (§6.5.2), rounded to nearest. `weighted` sums their cost times fatigue. */
int32_t mean_fatigue(Wide weighted, Wide cost);

/* Economy (§4), in pc. One star's production stops at MAX_PRODUCTION, so no pool can overflow. */
enum { MAX_PRODUCTION = 10000000 };
#define MAX_POOL ((Hundredths)MAX_PRODUCTION * MAX_STARS * HUNDREDTHS)

int64_t gross_production(const Rules *rules, const Works *works);
int64_t production_capacity(const Rules *rules, const Works *works);
int32_t population_limit(const Rules *rules, const Works *works);
/* Of the point that follows `level` percent. */
Hundredths research_point_cost(const Rules *rules, int32_t level);
/* Of the point that follows one that cost `cost`, from 100 % on. */
Hundredths research_next_cost(const Rules *rules, Hundredths cost);

/* The first turn in which either may declare war on the other; 0 if no peace ever bound them. */
int32_t war_allowed_from(const Rules *rules, const Dealings *dealings);

/* Titles (§3). Prince-Roi ranks as Roi, and the compound emperors as Empereur. */
Title title_rank(Title title);
Title title_for(const Rules *rules, int32_t constellations);
Title title_with_vassals_for(const Rules *rules, Title real, int32_t constellations);
bool is_majority(int32_t owned, int32_t star_count);
