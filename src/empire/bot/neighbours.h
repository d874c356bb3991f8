/* How a computer player weighs the other domains. People and computers are treated alike. */
#pragma once

#include "empire/bot/mind.h"

/* A number that stays the same all game, to break ties between domains without favour. */
uint32_t lot_toward(const View *view, DomainId domain);

/* Neither an enemy nor a friend, and still in the game. */
bool neighbour_is_neutral(const Neighbour *neighbour);
/* An enemy, or a neutral who is guarded against: he has lately attacked the domain, or once broke a
 * peace with it, or has a fleet at its stars. */
bool neighbour_is_rival(const Mind *mind, const Neighbour *neighbour);
/* He has more than scouts at the domain's stars. */
bool neighbour_intrudes(const Mind *mind, const Neighbour *neighbour);
/* He holds an imperial title, and so is about to win. */
bool neighbour_is_pretender(const Neighbour *neighbour);
/* His constellations, as a percentage of the domain's. */
int32_t neighbour_scale(const Mind *mind, const Neighbour *neighbour);
/* The attack of some of his ships, at the domain's own efficiency. */
int64_t neighbour_attack(const Mind *mind, const Neighbour *neighbour, const Ships *ships);

/* Whether one comes before the other, by their scores and then by lot. */
bool neighbour_beats(const Neighbour *one, int32_t score, const Neighbour *other,
                     int32_t other_score);

/* Whether a turn, or NEVER, is one of the last `turns`. */
bool mind_recalls(const Mind *mind, int32_t turn, int32_t turns);
/* The number of stars to take that keeps the domain's orders busy. */
int32_t mind_appetite(const Mind *mind);
bool mind_order_toward(Mind *mind, OrderKind kind, const Neighbour *neighbour);
/* Unless the judge objects. */
void mind_declare_war(Mind *mind, Neighbour *neighbour);
