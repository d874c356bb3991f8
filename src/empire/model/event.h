/* What happened in a turn. An event is told to one domain, and names nothing that it may not know:
 * its stars are charted, and its `other` is a contact unless the news is public. */
#pragma once

#include "empire/model/types.h"

/* These numbers are stored: add at the end. Each comment names the fields that are set. */
typedef enum {
    EVENT_CONTACT,            /* other, star; a view makes these from its relations */
    EVENT_WAR_DECLARED,       /* other: by this domain */
    EVENT_WAR_SUFFERED,       /* other */
    EVENT_PEACE_OFFERED,      /* other: by him */
    EVENT_PEACE_MADE,         /* other */
    EVENT_ALLIANCE_PROPOSED,  /* other: by him */
    EVENT_ALLIANCE_REFUSED,   /* other: by him */
    EVENT_ALLIANCE_LAPSED,    /* other: he did not answer */
    EVENT_ALLIANCE_JOINED,    /* other: a new ally */
    EVENT_ALLIANCE_LEFT,      /* other: an ally no more */
    EVENT_ALLEGIANCE_SWORN,   /* other: the new suzerain */
    EVENT_VASSAL_GAINED,      /* other */
    EVENT_ALLEGIANCE_ENDED,   /* other */
    EVENT_MESSAGE,            /* other: the sender; text */
    EVENT_ORDER_FAILED,       /* line, or 0 for an earlier order; amount: Setback; star, other */
    EVENT_ARRIVED,            /* star; amount: Mission; ships: all that came with it */
    EVENT_STARS_CHARTED,      /* amount: how many are new */
    EVENT_CAMPAIGN_WON,       /* star: where it stopped */
    EVENT_RETREATED,          /* star: where to; ships; amount: the turn of arrival */
    EVENT_STAR_TAKEN,         /* star; other: the former owner, or NONE */
    EVENT_STAR_LOST,          /* star, other */
    EVENT_STAR_REBELLED,      /* star; other: whom it joined if known, else NONE */
    EVENT_STAR_RALLIED,       /* star: it rebelled and joined this domain; other, if known */
    EVENT_DEFENSES_DISBANDED, /* star, amount */
    EVENT_CONTROL_GAINED,     /* star: one of the constellation */
    EVENT_CONTROL_LOST,       /* star: one of the constellation */
    EVENT_PRODUCED,           /* amount: the domain's capacity in pc; ships: those built */
    EVENT_RESEARCHED,         /* amount: Field; extra: points gained */
    EVENT_SPENT,              /* amount: ImperialLine; extra: hundredths of a pc */
    EVENT_TITLE,         /* public; other; amount: his new title with vassals; extra: the old */
    EVENT_DOMAIN_OUT,    /* public; other */
    EVENT_VICTORY,       /* public; other; amount: Victory */
    EVENT_SPIED_EXTENT,  /* other; amount: stars; extra: constellations */
    EVENT_SPIED_CONTROL, /* other; text: a constellation that he controls */
    EVENT_SPIED_FORCE,   /* other; text: a star's name; star if it is charted; ships */
    EVENT_SPIES_FOILED,  /* other: nothing was learnt of him */
    EVENT_GAVE_WAY,      /* star; other: the suzerain or vassal whom its ships would not fight */
    EVENT_DRAWN_IN,      /* star: its ships arrived during strangers' battle, and had to fight */
    EVENT_KINDS
} EventKind;

/* Why a valid order, or a part of it, did not run. Stored too. */
typedef enum {
    SETBACK_OUT_OF_RANGE,      /* star: the detachment that stays */
    SETBACK_TOO_TIRED,         /* star: likewise */
    SETBACK_NO_SHIPS,          /* star: likewise */
    SETBACK_NOT_AT_WAR,        /* star, other: its owner */
    SETBACK_NO_SIEGE_SHIPS,    /* star */
    SETBACK_ORBIT_CONTESTED,   /* star */
    SETBACK_TAKEN_BY_ANOTHER,  /* star, other */
    SETBACK_NO_TARGET_LEFT,    /* star: where the campaign stops */
    SETBACK_NO_OWNED_TARGET,   /* star: one of the standing redeployment's origin */
    SETBACK_DEFENDING,         /* star: likewise */
    SETBACK_MODE_RESET,        /* star: one of the squadron whose mode a directive forbids */
    SETBACK_ALLIANCE_FAILED,   /* other */
    SETBACK_ALLEGIANCE_FAILED, /* other */
    SETBACK_KINDS
} Setback;

typedef struct {
    DomainId domain; /* who is told; NONE for public news */
    EventKind kind;
    DomainId other; /* or NONE */
    StarId star;    /* or NONE */
    int32_t line;
    int64_t amount, extra;
    Ships ships;
    const char *text; /* or NULL */
} Event;

typedef enum { BATTLE_SPACE, BATTLE_ASSAULT } BattleKind;

typedef enum { FATE_HELD, FATE_RETREATED, FATE_DESTROYED } Fate;

/* One domain's part in a battle. A star has at most one battle of each kind in a turn. */
typedef struct {
    StarId star;
    BattleKind kind;
    int32_t camp;    /* from 0 */
    DomainId domain; /* NONE for an independent star's defences */
    bool is_ground;  /* the star's defences, counted in points and not in ships */
    int32_t points, points_lost;
    Ships ships, lost;
    Fate fate;
} Combatant;

/* One camp's phase. */
typedef struct {
    StarId star;
    BattleKind kind;
    int32_t phase; /* from 1 */
    int32_t camp;
    int64_t attack, defense; /* forces at its start, rounded down */
    int32_t chance;          /* PA */
    int32_t roll;            /* N; the lowest, against several camps */
    int32_t points_lost;
    Ships lost;
    int32_t retreats; /* detachments that left at its end */
} Volley;

/* One battle's part of the record. */
typedef struct {
    StarId star;
    BattleKind kind;
    const Combatant *combatants;
    const Volley *volleys;
    int32_t combatant_count, volley_count;
} Battle;
