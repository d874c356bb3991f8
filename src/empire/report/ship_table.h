/* Tables of ships: two columns, one for each class, then up to three more. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

enum { BEFORE_SHIPS = 2, AROUND_SHIPS = 5 };

typedef struct {
    ReportWriter *writer;
    int ship_widths[SHIP_CLASS_COUNT];
} ShipTable;

/* With columns as wide as the player's detachments need: those in flight, or the others. */
ShipTable ship_table_for(ReportWriter *writer, bool in_flight);

/* `around` is the columns before the ships, then those after them. */
void ship_table_open(const ShipTable *table, const Header *around, int count);
void ship_table_row(ReportWriter *writer, const KnownStar *star, const Ships *ships,
                    const Value around[AROUND_SHIPS]);

/* The ships in flight, then those that have just arrived. */
void write_flights(const ShipTable *table);
void write_arrivals(const ShipTable *table);
