/* What several parts of a report work out from the view. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

/* Of a writer from report_writer. */
const View *view_of(const ReportWriter *writer);

/* Whether it sums up what is quiet: all but the page do, unless asked for in full. */
bool is_short(const ReportWriter *writer);

/* Whose a star is, to the reader. */
typedef enum {
    SIDE_UNKNOWN,
    SIDE_INDEPENDENT,
    SIDE_NEUTRAL,
    SIDE_FRIEND,
    SIDE_ENEMY,
    SIDE_OWN,
    SIDE_COUNT
} Side;

Side domain_side(const View *view, DomainId domain);
Side star_side(const View *view, const KnownStar *star);
bool is_own(const View *view, const KnownStar *star);
/* Whether an enemy's ships were seen there lately. */
bool has_enemy(const View *view, const KnownStar *star);

/* Of the stars there that are not the reader's, the one that he visited last; NULL if none was. */
const KnownStar *last_visited_abroad(const View *view, const KnownConstellation *constellation);

/* False once the game is over, or the domain out. */
bool takes_orders(const View *view);

/* Stars still to take for control; 0 or less once it is held. */
int32_t stars_to_control(const KnownConstellation *constellation);
int64_t constellation_production(const View *view, const KnownConstellation *constellation);

/* Those at its stars, not in flight. */
Ships squadron_ships(const KnownConstellation *constellation);
Ships all_ships(const View *view);
/* With the domain's research, and no bonus. */
int64_t own_attack(const View *view, const Ships *ships);

/* The turn at whose end an imperial title with vassals wins, or NEVER. */
int32_t coronation_turn(const View *view, const Rank *rank);

/* The sectors that have a fleet, by its number: KnownSector, borrowed. */
GPtrArray *fleets_in_order(const View *view);
/* The sector's constellations that have a squadron, likewise. */
GPtrArray *squadrons_in_order(const KnownSector *sector);
