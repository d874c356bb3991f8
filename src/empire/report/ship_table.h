/* Tables with a column for each class of ship. Most have two before those and up to three after. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

enum { BEFORE_SHIPS = 2, AROUND_SHIPS = 5 };

typedef struct {
    ReportWriter *writer;
    Ships most; /* that a row may have, which sets the widths */
} ShipTable;

void ship_table_fit(ShipTable *table, const Ships *ships);
/* Fitted to the player's detachments: those in flight, or the others. */
ShipTable ship_table_for(ReportWriter *writer, bool in_flight);

/* These set one item for each class, and return the place after them. */
Header *ship_columns(const ShipTable *table, Header *columns);
Value *ship_cells(Value *cells, const Ships *ships);

/* `around` is the columns before the ships, then those after them. */
void ship_table_open(const ShipTable *table, const Header *around, int count);
void ship_table_row(ReportWriter *writer, const KnownStar *star, const Ships *ships,
                    const Value around[AROUND_SHIPS]);
