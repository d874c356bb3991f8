/* A player's report as the archive keeps it. A long game has thousands, so the tables that fill
 * most of one are left out: the known stars, each detachment and each battle's dice. */
#include "base/array.h"
#include "catalogs/empire_archive.h"
#include "empire/archive/archive.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void skip_table_edge(ReportWriter *writer G_GNUC_UNUSED)
{
}

static void skip_row(ReportWriter *writer G_GNUC_UNUSED, const void *place G_GNUC_UNUSED,
                     const Value *cells G_GNUC_UNUSED)
{
}

static void write_battle_outcomes(ReportWriter *writer)
{
    const Printer *whole = writer->printer;
    Printer without_tables = *whole;
    without_tables.open_table = without_tables.close_table = skip_table_edge;
    without_tables.row = skip_row;
    writer->printer = &without_tables;
    write_battles(writer);
    writer->printer = whole;
}

static void write_squadrons(ReportWriter *writer)
{
    const View *view = writer->view;
    Header columns[1 + SHIP_CLASS_COUNT] = {
        {.label = &EMPIRE_ARCHIVE_CONSTELLATION, .kind = CELL_TEXT}};
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        columns[1 + kind] = (Header){.label = ship_words[kind], .kind = CELL_INTEGER};
    writer_section(writer, &EMPIRE_ARCHIVE_SQUADRONS);
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        Ships ships = squadron_ships(constellation);
        Value cells[G_N_ELEMENTS(columns)] = {VALUE(constellation->name)};
        for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
            cells[1 + kind] = VALUE(ships.count[kind]);
        if (ships_total(&ships) > 0)
            writer_row(writer, NULL, cells);
    }
    writer_close_table(writer);
}

void archive_report(const GameView *view, const ReportContext *context, const Printer *printer,
                    GString *out)
{
    g_auto(ReportWriter) writer = report_writer(printer, view, context, out);
    write_standing(&writer);
    write_highlights(&writer);
    write_fates(&writer);
    write_battle_outcomes(&writer);
    write_diplomacy(&writer);
    write_holdings(&writer);
    write_treasury(&writer);
    if (view_of(&writer)->detachment_count > 0)
        write_squadrons(&writer);
}
