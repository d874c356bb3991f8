/* The tables from which the page offers moves and advises on them, so that it needs no rule of its
 * own. data/pages/empire/offers.js describes and reads them. */
#pragma once

#include "empire/forecast/opposition.h"
#include "empire/orders/judge.h"
#include "empire/report/html/rows.h"

/* The first verbs are the missions. */
typedef enum {
    VERB_CAMPAIGN = MISSION_COUNT,
    VERB_SPREAD,
    VERB_SUPPLY,
    VERB_STOP_SUPPLY,
    VERB_DEFEND,
    VERB_STAND_DOWN,
    VERB_COUNT
} Verb;

/* The page offers shares in tenths, so that what one order leaves is on offer too. */
enum { SHARE_COUNT = 10 };

static inline int32_t share_percent(int share)
{
    return (share + 1) * PERCENT / SHARE_COUNT;
}

/* The ships that leave, for each share. */
typedef struct {
    Ships ships[SHARE_COUNT];
    int32_t row; /* in the pool */
} Departures;

/* What is known of a star once a fight there has been offered. */
typedef struct {
    Opposition opposition;
    /* In the pool: for an attack as things stand or with war declared, by ships that can assault
     * the star or not. */
    int64_t cautions[2][2];
    bool has_cautions[2];
} Battlefield;

typedef struct {
    const View *view;
    GString *out;
    GString *text; /* to word one sentence */
    Pool *pool;
    Estimator *estimator;
    Judge *judges[POSTURE_COUNT]; /* each with that directive given to every fleet */
    Judge *warlike;               /* with war declared wherever it can be */
    Battlefield *battlefields;    /* one for each star of the view */
    const GPtrArray *nearby;      /* KnownConstellation, around the unit being listed */
} Lister;

/* With no unit and no target yet, for all its ships. */
Order verb_order(Verb verb);

/* Each of these gives an index in the pool. */
int32_t list_phrase(const Lister *lister, const Phrase *phrase); /* which may be NULL */
int32_t list_cautions(const Lister *lister, const Judge *judge, const Order *order);
int32_t list_chances(const Lister *lister, const Departures *departures, const KnownStar *target,
                     Mission mission);

/* `senders` is as in Sortie. */
Departures departures_from(const Lister *lister, const KnownConstellation *origin,
                           uint32_t senders);
Battlefield *battlefield_at(const Lister *lister, const KnownStar *star);

void list_detachment(const Lister *lister, const KnownStar *star);
void list_squadron(const Lister *lister, const KnownConstellation *origin);
