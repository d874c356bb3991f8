/* Players that are built on one idea. Most keep the computer's planning for all the rest, so that
 * the idea is tried at its best. */
#pragma once

#include "empire/bot/mind.h"

/* Gives a turn's orders. The mind is fresh from mind_new. */
typedef void Strategy(Mind *mind);

/* rivals_diplomacy.c */
/* Declares war, takes stars, offers peace, parks ships at the neutral's stars, and starts again. */
Strategy play_yo_yo;
/* Fights the smallest domains, and grants no peace, so that they kneel to it. */
Strategy play_vassal_collector;
/* Starts no war, and fortifies its borders. */
Strategy play_turtle;

/* rivals_raids.c: both are at war with all whom they meet. */
/* Throws its largest detachments at the nearest stars, and keeps the default budgets. */
Strategy play_grabber;
/* Sends the fewest ships that could take each star, were it unguarded. */
Strategy play_raider;

/* rivals_spending.c */
/* Grows its richest star until that can build BattleStars, then attacks all whom it meets. */
Strategy play_battlestar_rush;
/* Builds only ships, and attacks all whom it meets. */
Strategy play_early_rush;
/* These keep one planetary budget for the whole game. */
Strategy play_all_ships, play_all_research, play_all_economy, play_first_budget;

/* What they share. */
void declare_war_on_all(Mind *mind);
/* For the whole domain, or for one sector. */
void order_budget(Mind *mind, BudgetKind kind, SectorId sector, Budget budget);
