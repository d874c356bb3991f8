/* The stages of a computer player's turn; plan_turn gives their order. */
#pragma once

#include "empire/bot/mind.h"

/* intelligence.c: fills in the neighbours, and each site's owner. */
void mind_inquire(Mind *mind);

/* bot.c: all the stages, and two runs of them. */
void plan_turn(Mind *mind);
void plan_diplomacy(Mind *mind);
void plan_ships(Mind *mind);

/* wars.c */
void plan_wars(Mind *mind);

/* pacts.c */
void plan_allegiance(Mind *mind);
void plan_alliances(Mind *mind);
void plan_overtures(Mind *mind);

/* assess.c: what may be taken, which ships are idle, and where the front is. */
void mind_assess(Mind *mind);

/* threats.c: mind_inquire ends with the first, which guesses each neighbour's navy; mind_assess
 * calls the second, which places those ships and sets guards against them. */
void weigh_navies(Mind *mind);
void assess_threats(Mind *mind);

/* fronts.c: the last part of mind_assess. It gives each region its way to the front. */
void find_fronts(Mind *mind);

/* postures.c */
void plan_directives(Mind *mind);
void plan_modes(Mind *mind);

/* sorties.c: conquests and reliefs, as a new array of at most `left` orders, still to be judged. */
GArray *plan_sorties(Mind *mind, int32_t left);

/* campaigns.c and supply.c each give at most `orders` squadron orders. */
void plan_campaigns(Mind *mind, int32_t orders);
void plan_supply(Mind *mind, int32_t orders);

/* chores.c: what the detachment orders that are left can do. */
void plan_chores(Mind *mind);
/* The strong detachments that are left behind, and that no redeployment will fetch. */
int32_t count_large_strays(const Mind *mind);

/* budgets.c: the planetary budgets, then plan_treasury. */
void plan_budgets(Mind *mind);
/* treasury.c: the imperial and research budgets. */
void plan_treasury(Mind *mind);
