/* What the files of turn/ share. */
#pragma once

#include "catalogs/quad_event.h"
#include "quadrant/model/odds.h"
#include "quadrant/model/queries.h"
#include "quadrant/turn/act.h"

/* act.c */

/* Keys the dice, with the turn, an empire and a place. Add at the end. */
typedef enum {
    QUAD_ROLL_CARDS,
    QUAD_ROLL_TECHNOLOGY,
    QUAD_ROLL_INITIATIVE,
    QUAD_ROLL_HOME,
    QUAD_ROLL_PORTAL,
    QUAD_ROLL_ATTEMPT,
    QUAD_ROLL_FIGHT,
    QUAD_ROLL_SPIES,
} QuadRoll;

Dice quad_dice(const QuadRound *round, QuadRoll roll, QuadEmpireId empire, int32_t place);
int32_t quad_d6(Dice *dice);
/* No die is cast: it is a check or a forecast. */
bool quad_is_rehearsal(const QuadGo *go);
bool quad_is_check(const QuadGo *go);

void quad_tell(QuadRound *round, QuadEmpireId told, QuadEvent event);
void quad_alarm(QuadRound *round, QuadEmpireId told, QuadEvent event);
/* These tell the order's author, and return false so that a check can end with them. */
bool quad_fail(QuadGo *go, QuadTone tone, QuadEvent event);
#define FAULT(go, ...) quad_fail(go, QUAD_FAULT, QUAD_EVENT(__VA_ARGS__))
#define SETBACK(go, ...) quad_fail(go, QUAD_SETBACK, QUAD_EVENT(__VA_ARGS__))
#define TELL(go, ...) quad_tell((go)->round, (go)->empire->id, QUAD_EVENT(__VA_ARGS__))

/* Each gives NULL after a fault. An armed ship is on the board and still has its attack. */
QuadShip *quad_own_ship(QuadGo *go, QuadShipNumber number);
QuadShip *quad_armed_ship(QuadGo *go, QuadShipNumber number);
QuadPlanet *quad_planet_named(QuadGo *go, QuadCell cell);
QuadPlanet *quad_own_planet(QuadGo *go, QuadCell cell);

/* scoring.c */

/* An immune empire loses nothing. */
void quad_score(QuadRound *round, QuadEmpire *empire, QuadSource source, int32_t points,
                QuadCell cell);
/* Gives a planet to an empire or to nobody, with its points and without its buildings. */
void quad_hand_over(QuadRound *round, QuadPlanet *planet, QuadEmpireId to);
void quad_count_achievement(QuadRound *round, QuadEmpire *empire);
/* Its achievement and its influence, as the round ends. */
void quad_count_bonuses(QuadRound *round, QuadEmpire *empire);

/* trade.c */

void quad_start_run(QuadGo *go, QuadShip *trader);
void quad_trader_passes(QuadGo *go, QuadShip *trader, QuadCell cell);
void quad_trader_stops(QuadGo *go, QuadShip *trader);

/* aggression.c */

/* Only an order that names the empire breaks a treaty with it. */
bool quad_is_aimed_at(const QuadGo *go, const QuadOrder *order, QuadEmpireId victim);
/* False after a setback if the victim is immune or has banned the attack. */
bool quad_may_attack(QuadGo *go, const QuadEmpire *victim);
/* Around every attack, capture or boarding: its price before, and the victim's protest after. */
void quad_commit_aggression(QuadGo *go, QuadEmpire *victim, bool on_fleet);
void quad_apply_protest(QuadRound *round, QuadEmpire *victim, QuadEmpire *attacker);
void quad_fine_idle_ally(QuadRound *round, QuadEmpire *ally);

/* combat.c */

/* A forecast has no dice. */
typedef void QuadAssault(QuadGo *go, QuadShip *attacker, QuadShip *target, Dice *dice);

QuadAssault quad_resolve_fight, quad_resolve_crypto, quad_resolve_boarding;

/* research.c */

/* Why the empire cannot have that technology as well, as a message; or NULL. */
const Message *quad_technology_obstacle(const QuadPosition *position, const QuadEmpire *empire,
                                        QuadTechnologyId id);

/* deals.c */

/* Last turn's offers lapse, and this turn's open if their maker can still do his part. */
void quad_renew_offers(QuadRound *round, QuadEmpire *maker);

/* espionage.c */

void quad_send_spies(QuadGo *go);

/* set_up.c */

/* The first wish for the segment of that home, or NULL. */
const QuadOrder *quad_wished_colonies(const QuadBoard *board, QuadCell home, const GArray *orders);
/* `orders` is by empire, none of them NULL; `sequence` is by initiative. */
void quad_set_up(QuadRound *round, const GArray *const *orders, const QuadEmpireId *sequence);

/* The orders, each in the file of its subject. */

typedef void QuadAction(QuadGo *go, const QuadOrder *order);

QuadAction quad_wish_home, quad_wish_colonies;
QuadAction quad_launch, quad_move, quad_jump;
QuadAction quad_colonize, quad_capture, quad_abandon, quad_rebuild_home;
QuadAction quad_attack, quad_crypto_attack, quad_board;
QuadAction quad_build_ships, quad_place_buildings, quad_research;
QuadAction quad_offer, quad_accept;
QuadAction quad_set_stance, quad_set_spies, quad_send_message;
