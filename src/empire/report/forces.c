/* Fleets, squadrons and detachments; ships in flight; and other domains' ships in sight. */
#include <string.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/events.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* Every table of ships has two columns before them, and at most this many after. */
enum { BEFORE_SHIPS = 2, AFTER_SHIPS = 3, SQUADRON_AND_LETTER_WIDTH = sizeof "_1_a" - 1 };

typedef struct {
    Sheet *sheet;
    int ship_widths[SHIP_CLASS_COUNT];
} Roster;

/* With columns as wide as the player's detachments need: those in flight, or the others. */
static Roster roster_for(Sheet *sheet, bool in_flight)
{
    Ships most = {0};
    EACH_IN (const Detachment, detachment, sheet->view->detachments, sheet->view->detachment_count)
        for (int i = 0; i < SHIP_CLASS_COUNT && (detachment->arrives > 0) == in_flight; i++)
            most.count[i] = MAX(most.count[i], detachment->ships.count[i]);
    Roster roster = {sheet, {3, 3, 3, 3, 3}};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        while (most.count[i] >= power_of_ten(roster.ship_widths[i]))
            roster.ship_widths[i]++;
    return roster;
}

/* `around` is the columns before the ships, then those after them. */
static void open_roster(const Roster *roster, const Header *around, int count)
{
    Header columns[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        columns[BEFORE_SHIPS + i] = (Header){ship_words[i], CELL_INTEGER, roster->ship_widths[i]};
    for (int i = BEFORE_SHIPS; i < count; i++)
        columns[SHIP_CLASS_COUNT + i] = around[i];
    sheet_open_table(roster->sheet, columns, SHIP_CLASS_COUNT + count);
}

static void write_ships(Sheet *sheet, const KnownStar *star, const Ships *ships,
                        const Value around[BEFORE_SHIPS + AFTER_SHIPS])
{
    Value cells[MAX_COLUMNS] = {around[0], around[1]};
    for (int i = 0; i < SHIP_CLASS_COUNT; i++)
        cells[BEFORE_SHIPS + i] = ships->count[i] ? VALUE(ships->count[i]) : VALUE("-");
    memcpy(&cells[BEFORE_SHIPS + SHIP_CLASS_COUNT], &around[BEFORE_SHIPS],
           AFTER_SHIPS * sizeof *around);
    sheet_row(sheet, star, cells);
}

static void write_detachment(Sheet *sheet, const KnownStar *star)
{
    const Detachment *detachment = star->detachment;
    UnitId id = detachment_id(star);
    const Value cells[] = {VALUE(id.text), VALUE(star->name),
                           VALUE(own_attack(sheet->view, &detachment->ships)),
                           VALUE(detachment->fatigue), VALUE(task_word(detachment))};
    write_ships(sheet, star, &detachment->ships, cells);
}

static void write_squadron(Sheet *sheet, const KnownConstellation *constellation)
{
    const View *view = sheet->view;
    const Squadron *squadron = constellation->squadron;
    const KnownConstellation *supplied = view_constellation(view, squadron->standing_target);
    Ships ships = squadron_ships(constellation);
    if (ships_total(&ships) == 0 && !supplied && squadron->mode == POSTURE_STANDARD)
        return;
    UnitId id = squadron_id(constellation);
    sheet_group(sheet, false,
                PHRASE(supplied ? &REPORT_SUPPLYING_SQUADRON : &REPORT_SQUADRON, id.text,
                       constellation->name, posture_words[squadron->mode],
                       squadron->standing_percent, supplied ? supplied->name : ""));
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment)
            write_detachment(sheet, star);
}

static int by_squadron_number(const void *one, const void *other)
{
    const KnownConstellation *const *first = one;
    const KnownConstellation *const *second = other;
    return COMPARE((*first)->squadron->number, (*second)->squadron->number);
}

static void write_fleet(Sheet *sheet, const KnownSector *sector)
{
    UnitId id = fleet_id(sector);
    sheet_group(
        sheet, true,
        PHRASE(&REPORT_FLEET_IN, id.text, sector->name, posture_words[sector->fleet->directive]));
    g_autoptr(GPtrArray) squadrons = g_ptr_array_new();
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count)
        if (constellation->squadron)
            g_ptr_array_add(squadrons, (void *)constellation);
    g_ptr_array_sort(squadrons, by_squadron_number);
    for (guint i = 0; i < squadrons->len; i++)
        write_squadron(sheet, squadrons->pdata[i]);
}

static void write_fleets(const Roster *roster)
{
    Sheet *sheet = roster->sheet;
    g_autoptr(GPtrArray) sectors = fleets_in_order(sheet->view);
    int id_width = 0;
    for (guint i = 0; i < sectors->len; i++) {
        UnitId id = fleet_id(sectors->pdata[i]);
        id_width = MAX(id_width, (int)strlen(id.text) + SQUADRON_AND_LETTER_WIDTH);
    }
    const Header columns[] = {{&REPORT_UNIT, CELL_TEXT, id_width},
                              {&REPORT_STAR, CELL_TEXT, sheet->star_width},
                              {&REPORT_ATTACK, CELL_INTEGER, 0},
                              {&REPORT_FATIGUE, CELL_INTEGER, 0},
                              {&REPORT_TASK, CELL_TEXT, 0}};
    open_roster(roster, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < sectors->len; i++)
        write_fleet(sheet, sectors->pdata[i]);
    sheet_close_table(sheet);
}

static void write_flight(Sheet *sheet, const Detachment *flight)
{
    const KnownStar *from = view_star(sheet->view, flight->origin);
    const KnownStar *to = view_star(sheet->view, flight->star);
    const Value cells[] = {VALUE(from ? from->name : "?"), VALUE(to ? to->name : "?"),
                           VALUE(flight->arrives), VALUE(flight->fatigue),
                           VALUE(task_word(flight))};
    write_ships(sheet, to, &flight->ships, cells);
}

static void write_flights(const Roster *roster)
{
    Sheet *sheet = roster->sheet;
    const Header columns[] = {{&REPORT_FROM, CELL_TEXT, sheet->star_width},
                              {&REPORT_TOWARD, CELL_TEXT, sheet->star_width},
                              {&REPORT_ARRIVES, CELL_INTEGER, 0},
                              {&REPORT_FATIGUE, CELL_INTEGER, 0},
                              {&REPORT_TASK, CELL_TEXT, 0}};
    int32_t flights = 0;
    EACH_IN (const Detachment, flight, sheet->view->detachments, sheet->view->detachment_count) {
        if (flight->arrives == 0)
            continue;
        if (flights++ == 0) {
            sheet_subheading(sheet, NULL, PHRASE(&REPORT_IN_FLIGHT));
            open_roster(roster, columns, G_N_ELEMENTS(columns));
        }
        write_flight(sheet, flight);
    }
    if (flights > 0)
        sheet_close_table(sheet);
}

static void write_arrivals(const Roster *roster)
{
    Sheet *sheet = roster->sheet;
    const View *view = sheet->view;
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, sheet->star_width},
                              {&REPORT_TASK, CELL_TEXT, 13}};
    g_autoptr(GPtrArray) arrivals = events_on(view, TOPIC_ARRIVALS);
    if (arrivals->len == 0)
        return;
    sheet_subheading(sheet, NULL, PHRASE(&REPORT_ARRIVED));
    open_roster(roster, columns, G_N_ELEMENTS(columns));
    Ships ships = {0};
    for (guint i = 0; i < arrivals->len; i++) {
        const Event *event = arrivals->pdata[i];
        const Event *next = i + 1 < arrivals->len ? arrivals->pdata[i + 1] : NULL;
        ships_add(&ships, &event->ships);
        if (next && next->star == event->star && next->amount == event->amount)
            continue;
        const KnownStar *star = view_star(view, event->star);
        const Value cells[BEFORE_SHIPS + AFTER_SHIPS] = {VALUE(star ? star->name : "?"),
                                                         VALUE(mission_words[event->amount])};
        write_ships(sheet, star, &ships, cells);
        ships = (Ships){0};
    }
    sheet_close_table(sheet);
}

/* Past a few domains at one star, the others share a row. */
static void write_foreigners_at(Sheet *sheet, const KnownStar *star)
{
    enum { SHOWN = 8 };
    const View *view = sheet->view;
    EACH_IN (const Detachment, foreign, star->foreign, MIN(star->foreign_count, SHOWN)) {
        const Value cells[BEFORE_SHIPS + AFTER_SHIPS] = {
            VALUE(star->name), VALUE(view->domains[foreign->owner].id),
            VALUE(side_words[domain_side(view, foreign->owner)])};
        write_ships(sheet, star, &foreign->ships, cells);
    }
    if (star->foreign_count <= SHOWN)
        return;
    Ships ships = {0};
    for (int32_t i = SHOWN; i < star->foreign_count; i++)
        ships_add(&ships, &star->foreign[i].ships);
    say(g_string_truncate(sheet->list, 0), view->language, &REPORT_OTHERS,
        star->foreign_count - SHOWN);
    const Value cells[BEFORE_SHIPS + AFTER_SHIPS] = {VALUE(star->name), VALUE(sheet->list->str)};
    write_ships(sheet, star, &ships, cells);
}

static void write_foreigners(const Roster *roster)
{
    Sheet *sheet = roster->sheet;
    const View *view = sheet->view;
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, sheet->star_width},
                              {&REPORT_OWNER, CELL_TEXT, 13},
                              {&REPORT_RELATION, CELL_TEXT, 0}};
    int32_t sighted = 0;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (star->foreign_count > 0 && sighted++ == 0) {
            sheet_subheading(sheet, NULL, PHRASE(&REPORT_FOREIGN_SHIPS));
            open_roster(roster, columns, G_N_ELEMENTS(columns));
        }
        write_foreigners_at(sheet, star);
    }
    if (sighted > 0)
        sheet_close_table(sheet);
}

void write_forces(Sheet *sheet)
{
    const View *view = sheet->view;
    const Rank *rank = &view->domains[view->self].rank;
    if (rank->out)
        return;
    sheet_section(sheet, &REPORT_FORCES);
    Ships ships = all_ships(view);
    append_ships(g_string_truncate(sheet->list, 0), view->language, &ships);
    sheet_say(sheet, TONE_NEWS, &REPORT_NAVY, sheet->list->str, own_attack(view, &ships));
    sheet_say(sheet, TONE_NEWS, &REPORT_QUOTAS, view->rules->quotas.detachments,
              view->rules->quotas.squadrons[rank->title_with_vassals]);
    Roster roster = roster_for(sheet, false);
    Roster in_flight = roster_for(sheet, true);
    write_fleets(&roster);
    write_flights(&in_flight);
    write_arrivals(&roster);
    write_foreigners(&roster);
}
