#include "empire/report/roster.h"

#include <string.h>

#include "base/array.h"
#include "base/digits.h"
#include "empire/report/words.h"

Roster roster_for(Sheet *sheet, bool in_flight)
{
    Ships most = {0};
    EACH_IN (const Detachment, detachment, view_of(sheet)->detachments,
             view_of(sheet)->detachment_count)
        for (int i = 0; i < SHIP_CLASS_COUNT && (detachment->arrives > 0) == in_flight; i++)
            most.count[i] = MAX(most.count[i], detachment->ships.count[i]);
    Roster roster = {.sheet = sheet};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        roster.ship_widths[i] = MAX(digits_width(most.count[i]), 3);
    return roster;
}

void roster_open(const Roster *roster, const Header *around, int count)
{
    Header columns[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        columns[BEFORE_SHIPS + i] = (Header){ship_words[i], CELL_INTEGER, roster->ship_widths[i]};
    for (int i = BEFORE_SHIPS; i < count; i++)
        columns[SHIP_CLASS_COUNT + i] = around[i];
    sheet_open_table(roster->sheet, columns, SHIP_CLASS_COUNT + count);
}

void roster_row(Sheet *sheet, const KnownStar *star, const Ships *ships,
                const Value around[AROUND_SHIPS])
{
    Value cells[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        cells[BEFORE_SHIPS + i] = ships->count[i] ? VALUE(ships->count[i]) : VALUE("-");
    memcpy(&cells[BEFORE_SHIPS + SHIP_CLASS_COUNT], &around[BEFORE_SHIPS],
           (AROUND_SHIPS - BEFORE_SHIPS) * sizeof *around);
    sheet_row(sheet, star, cells);
}
