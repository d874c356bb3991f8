#include "empire/report/ship_table.h"

#include <string.h>

#include "base/array.h"
#include "empire/report/words.h"

ShipTable ship_table_for(ReportWriter *writer, bool in_flight)
{
    Ships most = {0};
    EACH_IN (const Detachment, detachment, view_of(writer)->detachments,
             view_of(writer)->detachment_count)
        for (int i = 0; i < SHIP_CLASS_COUNT && (detachment->arrives > 0) == in_flight; i++)
            most.count[i] = MAX(most.count[i], detachment->ships.count[i]);
    ShipTable table = {.writer = writer};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        table.ship_widths[i] = MAX(column_width_for(most.count[i]), 3);
    return table;
}

void ship_table_open(const ShipTable *table, const Header *around, int count)
{
    Header columns[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        columns[BEFORE_SHIPS + i] = (Header){ship_words[i], CELL_INTEGER, table->ship_widths[i]};
    for (int i = BEFORE_SHIPS; i < count; i++)
        columns[SHIP_CLASS_COUNT + i] = around[i];
    writer_open_table(table->writer, columns, SHIP_CLASS_COUNT + count);
}

void ship_table_row(ReportWriter *writer, const KnownStar *star, const Ships *ships,
                    const Value around[AROUND_SHIPS])
{
    Value cells[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        cells[BEFORE_SHIPS + i] = ships->count[i] ? VALUE(ships->count[i]) : VALUE("-");
    memcpy(&cells[BEFORE_SHIPS + SHIP_CLASS_COUNT], &around[BEFORE_SHIPS],
           (AROUND_SHIPS - BEFORE_SHIPS) * sizeof *around);
    writer_row(writer, star, cells);
}
