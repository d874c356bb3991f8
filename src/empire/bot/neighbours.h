/* How a computer player weighs the other domains. People and computers are treated alike. */
#pragma once

#include "empire/bot/mind.h"

/* A number that stays the same all game, to break ties between domains without favour. */
uint32_t lot_toward(const View *view, DomainId domain);

/* Neither an enemy nor a friend, and still in the game. */
bool neighbour_is_neutral(const Neighbour *neighbour);
/* He holds an imperial title, and so is about to win. */
bool neighbour_is_pretender(const Neighbour *neighbour);
/* His constellations, as a percentage of the domain's. */
int32_t neighbour_scale(const Mind *mind, const Neighbour *neighbour);

/* Whether one comes before the other, by their scores and then by lot. */
bool neighbour_beats(const Neighbour *one, int32_t score, const Neighbour *other,
                     int32_t other_score);

/* The number of stars to take that keeps the domain's orders busy. */
int32_t mind_appetite(const Mind *mind);
bool mind_order_toward(Mind *mind, OrderKind kind, const Neighbour *neighbour);
