#include "empire/report/ship_table.h"

#include <string.h>

#include "base/array.h"
#include "empire/report/words.h"

void ship_table_fit(ShipTable *table, const Ships *ships)
{
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        table->most.count[i] = MAX(table->most.count[i], ships->count[i]);
}

ShipTable ship_table_for(ReportWriter *writer, bool in_flight)
{
    ShipTable table = {.writer = writer};
    EACH_IN (const Detachment, detachment, view_of(writer)->detachments,
             view_of(writer)->detachment_count)
        if ((detachment->arrives > 0) == in_flight)
            ship_table_fit(&table, &detachment->ships);
    return table;
}

Header *ship_columns(const ShipTable *table, Header *columns)
{
    for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
        int width = column_width_for(table->most.count[i]);
        *columns++ = (Header){ship_words[i], CELL_INTEGER, MAX(width, 3)};
    }
    return columns;
}

Value *ship_cells(Value *cells, const Ships *ships)
{
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        *cells++ = ships->count[i] ? VALUE(ships->count[i]) : VALUE("-");
    return cells;
}

void ship_table_open(const ShipTable *table, const Header *around, int count)
{
    Header columns[MAX_COLUMNS] = {around[0], around[1]};
    memcpy(ship_columns(table, &columns[BEFORE_SHIPS]), &around[BEFORE_SHIPS],
           (size_t)(count - BEFORE_SHIPS) * sizeof *around);
    writer_open_table(table->writer, columns, SHIP_CLASS_COUNT + count);
}

void ship_table_row(ReportWriter *writer, const KnownStar *star, const Ships *ships,
                    const Value around[AROUND_SHIPS])
{
    Value cells[MAX_COLUMNS] = {around[0], around[1]};
    memcpy(ship_cells(&cells[BEFORE_SHIPS], ships), &around[BEFORE_SHIPS],
           (AROUND_SHIPS - BEFORE_SHIPS) * sizeof *around);
    writer_row(writer, star, cells);
}
