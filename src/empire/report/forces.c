/* Fleets, squadrons and detachments. */
#include <string.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/ship_table.h"
#include "empire/report/words.h"

enum { SQUADRON_AND_LETTER_WIDTH = sizeof "_1_a" - 1 };

static void write_detachment(ReportWriter *writer, const KnownStar *star)
{
    const Detachment *detachment = star->detachment;
    UnitId id = detachment_id(star);
    const Value cells[] = {VALUE(id.text), VALUE(star->name),
                           VALUE(own_attack(writer->view, &detachment->ships)),
                           VALUE(detachment->fatigue), VALUE(task_word(detachment))};
    ship_table_row(writer, star, &detachment->ships, cells);
}

static void write_squadron(ReportWriter *writer, const KnownConstellation *constellation)
{
    const View *view = writer->view;
    const Squadron *squadron = constellation->squadron;
    const KnownConstellation *supplied = view_constellation(view, squadron->standing_target);
    Ships ships = squadron_ships(constellation);
    if (ships_total(&ships) == 0 && !supplied && squadron->mode == POSTURE_STANDARD)
        return;
    UnitId id = squadron_id(constellation);
    writer_group(writer, false,
                 PHRASE(supplied ? &REPORT_SUPPLYING_SQUADRON : &REPORT_SQUADRON, id.text,
                        constellation->name, posture_words[squadron->mode],
                        squadron->standing_percent, supplied ? supplied->name : ""));
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment)
            write_detachment(writer, star);
}

void write_fleet_caption(ReportWriter *writer, const KnownSector *sector)
{
    UnitId id = fleet_id(sector);
    writer_group(
        writer, true,
        PHRASE(&REPORT_FLEET_IN, id.text, sector->name, posture_words[sector->fleet->directive]));
}

static void write_fleet(ReportWriter *writer, const KnownSector *sector)
{
    write_fleet_caption(writer, sector);
    g_autoptr(GPtrArray) squadrons = squadrons_in_order(sector);
    for (guint i = 0; i < squadrons->len; i++)
        write_squadron(writer, squadrons->pdata[i]);
}

static void write_fleets(ReportWriter *writer)
{
    ShipTable table = ship_table_for(writer, false);
    g_autoptr(GPtrArray) sectors = fleets_in_order(writer->view);
    int id_width = 0;
    for (guint i = 0; i < sectors->len; i++) {
        UnitId id = fleet_id(sectors->pdata[i]);
        id_width = MAX(id_width, (int)strlen(id.text) + SQUADRON_AND_LETTER_WIDTH);
    }
    const Header columns[] = {{&REPORT_UNIT, CELL_TEXT, id_width},
                              {&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_ATTACK, CELL_INTEGER, 7},
                              {&REPORT_FATIGUE, CELL_INTEGER, 0},
                              {&REPORT_TASK, CELL_TEXT, 0}};
    ship_table_open(&table, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < sectors->len; i++)
        write_fleet(writer, sectors->pdata[i]);
    writer_close_table(writer);
}

void write_forces(ReportWriter *writer)
{
    const View *view = writer->view;
    const Rank *rank = &view->domains[view->self].rank;
    if (rank->out)
        return;
    writer_section(writer, is_short(writer) ? &REPORT_STARS_AND_SHIPS : &REPORT_FORCES);
    Ships ships = all_ships(view);
    append_ships(g_string_truncate(writer->list, 0), view->language, &ships);
    writer_say(writer, TONE_NEWS, &REPORT_NAVY, writer->list->str, own_attack(view, &ships));
    writer_say(writer, TONE_NEWS, &REPORT_QUOTAS, view->rules->quotas.detachments,
               view->rules->quotas.squadrons[rank->title_with_vassals]);
    if (is_short(writer)) {
        write_sector_summary(writer);
        write_stars_and_ships(writer);
        write_flights(writer);
    } else {
        write_fleets(writer);
        write_flights(writer);
        write_arrivals(writer);
    }
    write_foreigners(writer);
}
