/* What the steps of a turn share. All of it is forgotten when the turn ends. */
#pragma once

#include "base/array.h"
#include "base/dice.h"
#include "empire/model/formulas.h"
#include "empire/model/order.h"
#include "empire/model/world.h"

/* A detachment, and what the turn remembers of it. */
typedef struct {
    Detachment unit;
    Ships opening; /* what its orders take their share of */
    int32_t line;  /* of the order that it follows, if that was given this turn; else 0 */
    bool arrived;  /* this turn */
    bool aside;    /* it may not fight its suzerain or vassal, and has nowhere to go */
} Force;

/* One domain's turn. */
typedef struct {
    GArray *stars;          /* StarId, rising, as of the last census */
    GArray *constellations; /* ConstellationId, likewise: those that it controls */
    int32_t victories, defeats;
    Hundredths imperial[IMPERIAL_LINES]; /* last turn's pool, split */
    Hundredths collected;                /* for the next pool */
} DomainTurn;

typedef struct {
    DomainId declarer, victim;
} Declaration;

typedef struct {
    World *world;
    const Rules *rules;
    const Orders *const *orders;
    int32_t step;

    DomainTurn *domain_turns; /* by DomainId */
    DomainId *controllers;    /* by ConstellationId, when the turn began */
    bool *conquered;          /* by StarId: this turn */
    const Order **accepted;   /* by DomainId: its acceptance of an alliance, or NULL */
    GArray *declarations;     /* Declaration: this turn's */
    GArray *stationed;        /* Force, by star and owner; one may be left with no ships */
    GArray *flying;           /* Force */
    GArray *launched;         /* Force: the ships built this turn */
    GArray *nearby;           /* StarId: the last answer of turn_stars_within */
} Turn;

/* TELL(turn, domain, EVENT_STAR_LOST, star, other, .amount = 3) */
#define TELL(turn, to, what, where, whom, ...) \
    turn_tell(                                 \
        turn,                                  \
        &(Event){.domain = (to), .kind = (what), .star = (where), .other = (whom), __VA_ARGS__})
void turn_tell(Turn *turn, const Event *event);
/* An event with no more to it than a star and another domain. */
void turn_notify(Turn *turn, DomainId domain, EventKind kind, StarId star, DomainId other);
void turn_fail(Turn *turn, DomainId domain, int32_t line, Setback why, StarId star, DomainId other);

typedef void Obey(Turn *turn, DomainId domain, const Order *order);
/* Every domain's orders of one kind, in file order. */
void turn_obey(Turn *turn, OrderKind kind, Obey *obey);

/* Dice are keyed by the stars' names, so neither the order of a scenario's lists nor its absolute
 * coordinates change a roll. A domain's place is its home's. */
int64_t turn_star_place(const Turn *turn, StarId id);
int64_t turn_domain_place(const Turn *turn, DomainId domain);
int64_t place_pair(int64_t first, int64_t second);
Dice turn_dice(const Turn *turn, int64_t place);
/* What one place draws in a lottery, whoever else takes part and in whatever order. */
uint64_t lot_of(Dice dice, int64_t place);

/* Finds the highest score. Ties go by lot, whatever the order of the entries. */
typedef struct {
    const Turn *turn;
    int64_t place;
    int32_t winner; /* NONE until the first entry */
    StarId winner_star;
    Wide score;
} Contest;

Contest contest_at(const Turn *turn, int64_t place);
void contest_enter_star(Contest *contest, StarId star, Wide score);
void contest_enter_domain(Contest *contest, DomainId domain, Wide score);

/* StarIds, valid until the next call. */
const GArray *turn_stars_within(Turn *turn, StarId around, int32_t radius);

/* Brings each DomainTurn's stars and constellations up to date. */
void turn_take_census(Turn *turn);
/* NONE if nobody has a majority. */
DomainId constellation_controller(const World *world, ConstellationId constellation);

/* Whether `domain` has declared war on `other`, or been told that it is at war. */
bool domain_wages_war(const World *world, DomainId domain, DomainId other);
bool domains_are_hostile(const World *world, DomainId one, DomainId other);
bool domains_are_allied(const World *world, DomainId one, DomainId other);
bool domains_are_lieges(const World *world, DomainId one, DomainId other);

/* What applies to a domain at a star. */
Posture directive_at(const World *world, DomainId domain, StarId star);
Posture mode_at(const World *world, DomainId domain, StarId star);
const Budget *planetary_budget_at(const World *world, DomainId domain, StarId star);

/* For naming a constellation in an event. The domain must have been there. */
StarId first_charted_star(const World *world, DomainId domain, ConstellationId constellation);
