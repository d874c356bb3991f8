/* The stages of a computer player's turn; bot_think gives their order. */
#pragma once

#include "empire/bot/mind.h"

/* intelligence.c: fills in the neighbours, and each site's owner. */
void mind_inquire(Mind *mind);

/* wars.c */
void plan_wars(Mind *mind);

/* pacts.c */
void plan_allegiance(Mind *mind);
void plan_alliances(Mind *mind);
void plan_overtures(Mind *mind);

/* assess.c: what may be taken, which ships are idle, and where the front is. */
void mind_assess(Mind *mind);

/* sites.c: what it takes to win a star, and what that is worth. */
Force site_need(const Mind *mind, const Site *site);
int32_t site_worth(const Site *site);
/* Takes ships out of the idle ones. */
void site_commit(const Mind *mind, Site *site, Ships ships);
/* Whether the site's idle ships are rested enough for a mission, and within range of a point. */
bool site_can_sail(const Mind *mind, const Site *site, Mission mission, Point to);

/* postures.c */
void plan_directives(Mind *mind);
void plan_modes(Mind *mind);

/* sorties.c: detachments' orders, as a new array of Order that is still to be judged. */
GArray *plan_sorties(Mind *mind);

/* campaigns.c and supply.c each give at most `orders` squadron orders. */
void plan_campaigns(Mind *mind, int32_t orders);
void plan_supply(Mind *mind, int32_t orders);

/* budgets.c */
void plan_budgets(Mind *mind);
