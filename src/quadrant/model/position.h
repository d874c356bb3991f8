/* The pieces on the table, as one value that may be copied. The state holds the true position;
 * a view holds another, filled only with what its player knows. */
#pragma once

#include "base/array.h"
#include "quadrant/model/rules.h"

typedef struct {
    QuadCell cell;
    int32_t level;
    QuadEmpireId owner;
    bool buildings[QUAD_BUILDING_KINDS];
} QuadPlanet;

/* What one empire remembers of a planet. */
typedef struct {
    QuadPlanet planet;
    int32_t seen;   /* a turn; 0 for never */
    bool plundered; /* its capture has paid this empire's bonus */
} QuadMemory;

/* Spies can strike a planet off a chart, but not the bonus that it has paid. */
static inline bool quad_remembers(const QuadMemory *memory)
{
    return memory->seen > 0 || memory->plundered;
}

typedef struct {
    QuadEmpireId owner; /* nobody: there is no such ship */
    QuadShipNumber number;
    QuadShipKind kind;
    QuadCell cell;                /* nowhere: in reserve */
    QuadSegment origin;           /* of a trader's run */
    int32_t marks[QUAD_SEGMENTS]; /* the best level that it has passed in each, or 0 */
} QuadShip;

/* One empire's side of its dealings with another. */
typedef struct {
    bool allows;   /* standing: the other may colonise beside its ships */
    bool protests; /* standing: it protests when the other attacks */
    QuadStrike strike;
    bool wronged; /* the other has attacked it since it last attacked the other */
    bool bans;    /* its protest stands */
    bool promises[QUAD_TREATY_KINDS];
    bool called;               /* an ally has called on it against the other */
    bool licensed;             /* and the alliance is older than that war */
    QuadEmpireId duty_against; /* whom it must attack for the other's sake... */
    int32_t duty_until;        /* ...by this turn */
    int32_t given;             /* the worth of all that its deals have handed the other */
    QuadTrust trust;
} QuadRelation;

/* One side of a deal. */
typedef struct {
    int32_t points;
    QuadCell planet;
    QuadTechnologyId technology;
    bool promises[QUAD_TREATY_KINDS];
} QuadGoods;

/* As its maker sees it. Empty where there is none. */
typedef struct {
    QuadGoods give, take;
} QuadOffer;

typedef struct {
    QuadEmpireId id;
    int32_t card;
    int32_t score;
    QuadCell home, lost_home;
    bool technologies[QUAD_TECHNOLOGY_SLOTS];
    int32_t developed;      /* of those, its own: the starting one and those researched */
    int32_t achievements;   /* times that its card's has paid */
    int32_t influence_held; /* rounds in a row that have ended with the condition met */
    int32_t influence_lost; /* the turn in which the bonus last went, or 0 */
    QuadEmpireId spies_on;
    bool steals;
    int32_t deeds[QUAD_DEED_KINDS];
    int32_t points[QUAD_SOURCE_KINDS]; /* they add up to the score */
    QuadShip ships[QUAD_MAX_SHIPS];    /* by number - 1 */
    QuadRelation relations[QUAD_EMPIRE_SLOTS];
    QuadOffer offers[QUAD_EMPIRE_SLOTS]; /* those that may be accepted next turn */
    QuadMemory chart[QUAD_MAX_PLANETS];  /* in the board's order */
} QuadEmpire;

typedef struct {
    const QuadRules *rules;
    int32_t turn; /* the host's: the round + 1 */
    QuadEmpireId winner;
    int32_t empire_count;
    QuadEmpire empires[QUAD_EMPIRE_SLOTS];  /* by id */
    QuadPlanet planets[QUAD_MAX_PLANETS];   /* in the board's order */
    int32_t holders[QUAD_TECHNOLOGY_SLOTS]; /* of each technology: public, unlike who they are */
} QuadPosition;

#define QUAD_EACH_EMPIRE(Type, empire, position) \
    EACH_IN (Type, empire, (position)->empires + 1, (position)->empire_count)

#define QUAD_EACH_PLANET(Type, planet, position) \
    EACH_IN (Type, planet, (position)->planets, (position)->rules->board.planet_count)

/* Those in reserve too. */
#define QUAD_EACH_SHIP(Type, ship, empire)                \
    EACH_IN (Type, ship, (empire)->ships, QUAD_MAX_SHIPS) \
        if (ship->owner == QUAD_NOBODY)                   \
            continue;                                     \
        else

/* Free planets and empires with nothing, at turn 0. */
void quad_position_init(QuadPosition *position, const QuadRules *rules, int32_t empire_count);

int32_t quad_round(const QuadPosition *position);

/* The index of the planet on a cell that has one. */
int32_t quad_planet_index(const QuadPosition *position, QuadCell cell);
/* NULL where there is none. */
const QuadPlanet *quad_planet_at(const QuadPosition *position, QuadCell cell);
const QuadShip *quad_ship_at(const QuadPosition *position, QuadCell cell);
const QuadShip *quad_empire_ship_at(const QuadEmpire *empire, QuadCell cell);

bool quad_is_warship(QuadShipKind kind);
bool quad_in_orbit(const QuadShip *ship, QuadCell hub);
bool quad_has_ship_in_orbit(const QuadEmpire *empire, QuadCell hub);
/* Puts a new ship in reserve under the lowest free number; NULL if there is none. */
QuadShip *quad_add_ship(QuadEmpire *empire, QuadShipKind kind);
int32_t quad_ship_count(const QuadEmpire *empire, QuadShipKind kind);
/* Of a trader's run so far. */
int32_t quad_segments_passed(const QuadShip *trader);
int32_t quad_cargo(const QuadShip *trader);

void quad_learn(QuadPosition *position, QuadEmpire *empire, QuadTechnologyId id);

bool quad_goods_are_empty(const QuadGoods *goods);
/* Whether any of its promises to the other is in force. */
bool quad_has_promised(const QuadEmpire *empire, QuadEmpireId other);
/* Whether an attack on the other would be an answer to his, or help that was promised to an ally.
 */
bool quad_is_provoked(const QuadEmpire *empire, const QuadEmpire *other);
bool quad_was_aggressor(const QuadEmpire *empire);
/* The worth that deals have moved from one empire to the other, less what has come back. */
int32_t quad_net_given(const QuadEmpire *empire, const QuadEmpire *other);
