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

/* postures.c */
void plan_directives(Mind *mind);
void plan_modes(Mind *mind);

/* sorties.c: conquests and reliefs, as a new array of Order that is still to be judged. */
GArray *plan_sorties(Mind *mind);

/* campaigns.c and supply.c each give at most `orders` squadron orders. */
void plan_campaigns(Mind *mind, int32_t orders);
void plan_supply(Mind *mind, int32_t orders);

/* chores.c: what the detachment orders that are left can do. */
void plan_chores(Mind *mind);

/* budgets.c */
void plan_budgets(Mind *mind);
