/* The steps of §8, and what one subject's file offers the others. */
#pragma once

#include "empire/model/investment.h"
#include "empire/turn/context.h"

/* wars.c */
void step_declare_wars(Turn *turn);
void step_suffer_wars(Turn *turn);
/* Tells each side that knew of the war, if there was one. */
void war_end(Turn *turn, DomainId one, DomainId other);

/* allegiances.c */
void step_swear_allegiances(Turn *turn);
void step_check_allegiances(Turn *turn);

/* proposals.c */
void step_answer_proposals(Turn *turn);
void step_send_proposals(Turn *turn);

/* alliances.c */
void step_form_alliances(Turn *turn);
void alliance_leave(Turn *turn, DomainId domain);

/* commands.c */
void step_command_fleets(Turn *turn);
void step_command_squadrons(Turn *turn);
void step_command_detachments(Turn *turn);

/* movement.c */
void step_move_detachments(Turn *turn);
void step_arrive(Turn *turn);
/* Ends the turn: what is done becomes STANDARD (ruling 29). */
void missions_conclude(Turn *turn);

/* squadrons.c */
void step_move_squadrons(Turn *turn);

/* campaigns.c */
void campaign_open(Turn *turn, DomainId domain, const Order *order);
/* Does nothing until its first ships have arrived. Returns whether one was ended. */
bool campaign_call_off(Turn *turn, DomainId domain, const Squadron *squadron);
void campaigns_advance(Turn *turn);
void campaigns_conclude(Turn *turn);

/* battles.c */
void step_fight_battles(Turn *turn);

/* merging.c */
void step_merge_detachments(Turn *turn);
void step_reinforce(Turn *turn);

/* assaults.c */
void step_assault_stars(Turn *turn);

/* contacts.c */
void contacts_make(Turn *turn);

/* stability.c */
/* Not if it is uninhabitable, or was taken this turn. */
bool star_has_opinion(const Turn *turn, StarId star);
void stability_update(Turn *turn, DomainId domain);

/* rebellions.c */
void step_rebel(Turn *turn);

/* production.c */
void step_produce(Turn *turn);
/* What an owned star will buy at step 15, which the stability of step 14 goes by. */
Investment investment_at(const Turn *turn, StarId id);

/* research.c */
void step_research(Turn *turn);

/* treasury.c */
void budgets_adopt(Turn *turn);
void step_fund_research(Turn *turn);
void step_fund_empire(Turn *turn);
/* Books and reports what was spent of an imperial line; the rest of it is lost. */
void imperial_line_close(Turn *turn, DomainId domain, ImperialLine line, Hundredths spent);

/* titles.c */
void step_grant_titles(Turn *turn);
void step_grant_vassal_titles(Turn *turn);
/* The constellations of each domain and its direct vassals, by DomainId. The caller frees it. */
int32_t *realm_sizes(const Turn *turn);

/* victory.c */
void victory_check(Turn *turn);

/* espionage.c */
void step_spy(Turn *turn);

/* account.c */
void account_open(World *world);
void account_lose_ships(World *world, const Ships *lost);
