/* A computer player's reading of its view. It is made afresh each turn: what must be remembered is
 * read back from the chart, the dealings with each contact, the flights and the standing orders.
 * Every attack in it is at the domain's own efficiency, so that any two can be compared. */
#pragma once

#include "base/array.h"
#include "empire/bot/character.h"
#include "empire/bot/strength.h"
#include "empire/orders/judge.h"

enum {
    UNREACHED = INT32_MAX,
    BUDGET_STEP = 5, /* shares move by steps, so that a budget is not restated for a trifle */
};

typedef enum {
    STANCE_OWN,
    STANCE_FREE, /* independent, for all that is known */
    STANCE_ENEMY,
    STANCE_CLOSED, /* a neutral's or a friend's */
} Stance;

typedef struct Region Region;

/* A charted star. */
typedef struct {
    const KnownStar *star;
    Region *region;
    DomainId owner; /* as far as can be guessed, or NONE */
    bool sure;      /* it is no guess */
    Stance stance;
    int64_t capacity;  /* of an owned star */
    Ships idle;        /* ships here that have nothing to do yet */
    Strength strength; /* of `idle` */
    int64_t guard;     /* the part of that attack which should stay */
    int64_t hostile;   /* the attack that rivals are expected to have here */
    bool claimed;      /* ships are on their way to it, or besieging it */
} Site;

typedef struct {
    Region *region;
    int64_t distance; /* squared, between centres */
} Link;

/* A charted constellation. */
struct Region {
    const KnownConstellation *constellation;
    Site *sites;
    int32_t site_count;
    Point centre;
    Link *links; /* to the regions that ships may reach from it, itself included */
    int32_t link_count;
    const Site *primary; /* NULL if no star is owned */
    bool in_reach;       /* of the domain's stars or ships */

    Strength strength;      /* of its idle ships */
    int64_t guard, hostile; /* of its sites, in all */
    int64_t blow;     /* the largest attack that rivals are expected to bring from one place */
    int32_t balance;  /* the domain's percentage of all the attack around it */
    int32_t prizes;   /* stars that are free or an enemy's */
    int32_t hold;     /* the percentage of the stars around it that the domain owns */
    int32_t claims;   /* prizes that are claimed */
    bool campaigning; /* a campaign is here or on its way */
    bool contested;   /* it has a rival's star, or ships */
    bool exposed;     /* it is, or is next to, a contested region */
    bool ordered;     /* its squadron has had its order for this turn */

    int32_t depth;  /* hops through the domain to the front, or UNREACHED */
    Region *toward; /* the first of them, or NULL */
};

/* A contact. */
typedef struct {
    const Contact *contact;
    Rank rank;
    bool enemy;         /* counting this turn's declaration */
    int32_t size;       /* constellations that he controls, as spies or his title tell */
    int32_t might;      /* likewise, with his vassals' */
    uint32_t lot;       /* breaks ties, which the order of seats must not do */
    int32_t border;     /* his stars that are in reach */
    int32_t efficiency; /* of his ships, in percent of the domain's */
    int64_t garrison;   /* the attack that a star of his is expected to hold, if it is unseen */
    int64_t intruders;  /* the attack of his ships at the domain's stars */
} Neighbour;

typedef struct {
    const View *view;
    const Character *character;
    Judge *judge;
    GString *out;
    int32_t speed, range;

    /* These three follow the view's stars, constellations and contacts. */
    Site *sites;
    Region *regions;
    Neighbour *neighbours;
    int32_t site_count, region_count, neighbour_count;
    GArray *links; /* Link */

    int32_t free_stars; /* in reach */
    int32_t losses;     /* stars lately lost, less those won, in percent of those that it had */
    int64_t garrison;   /* the domain's attack for each of its stars */
    DomainId main_foe;  /* the enemy who offers most for least, or NONE */
    DomainId declared;  /* on whom war is declared this turn, or NONE */
} Mind;

/* Knows the geography; the rest waits for the stages of plans.h. Orders go to `out`. */
Mind *mind_new(const View *view, const Character *character, GString *out);
void mind_free(Mind *mind);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mind, mind_free)

/* NULL for what the player does not know. */
Site *mind_site(const Mind *mind, StarId star);
Region *mind_region(const Mind *mind, ConstellationId constellation);
Neighbour *mind_neighbour(const Mind *mind, DomainId domain);

bool mind_at_war(const Mind *mind);

/* Writes the order unless the judge objects, and says whether it did. */
bool mind_order(Mind *mind, const Order *order);

/* Orders a budget, for one sector or NONE, unless it is the one in force `now`. */
void mind_set_budget(Mind *mind, BudgetKind kind, SectorId sector, const Budget *now,
                     Budget budget);

/* The orders that its character would still give. */
int32_t mind_detachment_orders(const Mind *mind);
int32_t mind_squadron_orders(const Mind *mind);

bool site_is_prize(const Site *site);
/* Stars still to take for control; 0 or less once it is controlled. */
int32_t region_missing(const Region *region);
