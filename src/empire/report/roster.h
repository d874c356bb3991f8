/* Tables of ships: two columns, one for each class, then up to three more. */
#pragma once

#include "base/sheet.h"
#include "empire/view/view.h"

enum { BEFORE_SHIPS = 2, AROUND_SHIPS = 5 };

typedef struct {
    Sheet *sheet;
    int ship_widths[SHIP_CLASS_COUNT];
} Roster;

/* With columns as wide as the player's detachments need: those in flight, or the others. */
Roster roster_for(Sheet *sheet, bool in_flight);

/* `around` is the columns before the ships, then those after them. */
void roster_open(const Roster *roster, const Header *around, int count);
void roster_row(Sheet *sheet, const KnownStar *star, const Ships *ships,
                const Value around[AROUND_SHIPS]);

/* The ships in flight, then those that have just arrived. */
void write_flights(const Roster *roster);
void write_arrivals(const Roster *roster);
