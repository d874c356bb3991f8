/* The stages of a computer player's turn; bot_think gives their order. */
#pragma once

#include "empire/bot/mind.h"

/* diplomacy.c */
void plan_pacts(Mind *mind);
void plan_overtures(Mind *mind);

/* assess.c: who holds what, which ships are idle, and where the front is. */
void mind_assess(Mind *mind);
/* What it takes to win a star, and what that is worth. */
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
