/* What a star asks and offers, as a prize and as a base. */
#pragma once

#include "empire/bot/mind.h"

/* What it takes to win a star, and what that is worth. */
Strength site_need(const Mind *mind, const Site *site);
int32_t site_worth(const Mind *mind, const Site *site);

/* Its idle ships, less its guard. */
Strength site_spare(const Site *site);
/* Whether the site's idle ships are rested enough for a mission, and within range of a point. */
bool site_can_sail(const Mind *mind, const Site *site, Mission mission, Point to);
/* Whether a standing redeployment takes its ships away. */
bool site_is_supplied(const Mind *mind, const Site *site);
/* Turns until they could act there: at least 1. */
int32_t site_turns(const Mind *mind, const Site *from, const Site *to);
/* The quickest base whose spare ships cover the need, or NULL. */
Site *site_find_source(const Mind *mind, const Site *target, Mission mission, Strength need);
/* The least percentage of the detachment that covers the need. */
int32_t site_percent(const Mind *mind, const Site *site, Strength need);
/* Takes a share of the detachment out of the idle ships, and returns its order. */
Order site_dispatch(const Mind *mind, Site *from, const Site *to, Mission mission, int32_t percent);
