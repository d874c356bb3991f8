/* Fleets, squadrons and detachments; and other domains' ships in sight. */
#include <string.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"
#include "empire/report/roster.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

enum { SQUADRON_AND_LETTER_WIDTH = sizeof "_1_a" - 1 };

static void write_detachment(Sheet *sheet, const KnownStar *star)
{
    const Detachment *detachment = star->detachment;
    UnitId id = detachment_id(star);
    const Value cells[] = {VALUE(id.text), VALUE(star->name),
                           VALUE(own_attack(sheet->view, &detachment->ships)),
                           VALUE(detachment->fatigue), VALUE(task_word(detachment))};
    roster_row(sheet, star, &detachment->ships, cells);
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
                              {&REPORT_STAR, CELL_TEXT, sheet->place_width},
                              {&REPORT_ATTACK, CELL_INTEGER, 0},
                              {&REPORT_FATIGUE, CELL_INTEGER, 0},
                              {&REPORT_TASK, CELL_TEXT, 0}};
    roster_open(roster, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < sectors->len; i++)
        write_fleet(sheet, sectors->pdata[i]);
    sheet_close_table(sheet);
}

/* Past a few domains at one star, the others share a row. */
static void write_foreigners_at(Sheet *sheet, const KnownStar *star)
{
    enum { SHOWN = 8 };
    const View *view = sheet->view;
    EACH_IN (const Detachment, foreign, star->foreign, MIN(star->foreign_count, SHOWN)) {
        const Value cells[AROUND_SHIPS] = {VALUE(star->name),
                                           VALUE(view->domains[foreign->owner].id),
                                           VALUE(side_words[domain_side(view, foreign->owner)])};
        roster_row(sheet, star, &foreign->ships, cells);
    }
    if (star->foreign_count <= SHOWN)
        return;
    Ships ships = {0};
    for (int32_t i = SHOWN; i < star->foreign_count; i++)
        ships_add(&ships, &star->foreign[i].ships);
    say(g_string_truncate(sheet->list, 0), view->language, &REPORT_OTHERS,
        star->foreign_count - SHOWN);
    const Value cells[AROUND_SHIPS] = {VALUE(star->name), VALUE(sheet->list->str)};
    roster_row(sheet, star, &ships, cells);
}

static void write_foreigners(const Roster *roster)
{
    Sheet *sheet = roster->sheet;
    const View *view = sheet->view;
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, sheet->place_width},
                              {&REPORT_OWNER, CELL_TEXT, 13},
                              {&REPORT_RELATION, CELL_TEXT, 0}};
    int32_t sighted = 0;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (star->foreign_count > 0 && sighted++ == 0) {
            sheet_subheading(sheet, NULL, PHRASE(&REPORT_FOREIGN_SHIPS));
            roster_open(roster, columns, G_N_ELEMENTS(columns));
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
