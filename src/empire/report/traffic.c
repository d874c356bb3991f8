/* Ships in flight, and those that have arrived. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/events.h"
#include "empire/report/ship_table.h"
#include "empire/report/words.h"

/* In a longer table, the redeployments to one constellation share a row. */
enum { ROWS_IN_DETAIL = 60, TASK_WIDTH = 11 };

typedef struct {
    const KnownStar *to; /* the last to be added; NULL while there is none */
    Ships ships;
    int32_t arrives, fatigue; /* the greatest */
} Convoy;

static void write_convoy(ReportWriter *writer, Convoy *convoy)
{
    if (!convoy->to)
        return;
    Value to = VALUE(convoy->to->constellation->name);
    Value task = VALUE(mission_words[MISSION_REDEPLOY]);
    const Value arrived[AROUND_SHIPS] = {to, task};
    const Value flying[] = {VALUE(&REPORT_VARIOUS), to, VALUE(convoy->arrives),
                            VALUE(convoy->fatigue), task};
    ship_table_row(writer, convoy->to, &convoy->ships, convoy->arrives ? flying : arrived);
    *convoy = (Convoy){0};
}

static void join_convoy(ReportWriter *writer, Convoy *convoy, const KnownStar *to,
                        const Ships *ships)
{
    if (convoy->to && convoy->to->constellation != to->constellation)
        write_convoy(writer, convoy);
    convoy->to = to;
    ships_add(&convoy->ships, ships);
}

static void write_flight(ReportWriter *writer, const Detachment *flight, Convoy *convoy)
{
    const KnownStar *to = view_star(writer->view, flight->star);
    if (convoy && to && flight->mission == MISSION_REDEPLOY) {
        join_convoy(writer, convoy, to, &flight->ships);
        convoy->arrives = MAX(convoy->arrives, flight->arrives);
        convoy->fatigue = MAX(convoy->fatigue, flight->fatigue);
        return;
    }
    const KnownStar *from = view_star(writer->view, flight->origin);
    const Value cells[] = {VALUE(from ? from->name : "?"), VALUE(to ? to->name : "?"),
                           VALUE(flight->arrives), VALUE(flight->fatigue),
                           VALUE(task_word(flight))};
    ship_table_row(writer, to, &flight->ships, cells);
}

void write_flights(const ShipTable *table)
{
    ReportWriter *writer = table->writer;
    const View *view = writer->view;
    const Header columns[] = {{&REPORT_FROM, CELL_TEXT, writer->place_width},
                              {&REPORT_TOWARD, CELL_TEXT, writer->place_width},
                              {&REPORT_ARRIVES, CELL_INTEGER, 0},
                              {&REPORT_FATIGUE, CELL_INTEGER, 0},
                              {&REPORT_TASK, CELL_TEXT, 0}};
    int32_t flights = 0;
    EACH_IN (const Detachment, flight, view->detachments, view->detachment_count)
        flights += flight->arrives > 0;
    if (flights == 0)
        return;
    writer_subheading(writer, NULL, PHRASE(&REPORT_IN_FLIGHT));
    ship_table_open(table, columns, G_N_ELEMENTS(columns));
    Convoy convoy = {0};
    EACH_IN (const Detachment, flight, view->detachments, view->detachment_count)
        if (flight->arrives > 0)
            write_flight(writer, flight, flights > ROWS_IN_DETAIL ? &convoy : NULL);
    write_convoy(writer, &convoy);
    writer_close_table(writer);
}

/* With a `convoy`, redeployments are totalled. */
static void write_arrival(ReportWriter *writer, const Event *arrival, Convoy *convoy)
{
    const KnownStar *star = view_star(writer->view, arrival->star);
    const Value cells[AROUND_SHIPS] = {VALUE(star ? star->name : "?"),
                                       VALUE(mission_words[arrival->amount])};
    if (star && convoy && arrival->amount == MISSION_REDEPLOY)
        join_convoy(writer, convoy, star, &arrival->ships);
    else
        ship_table_row(writer, star, &arrival->ships, cells);
}

void write_arrivals(const ShipTable *table)
{
    ReportWriter *writer = table->writer;
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_TASK, CELL_TEXT, TASK_WIDTH}};
    g_autoptr(GPtrArray) arrivals = events_on(writer->view, TOPIC_ARRIVALS);
    if (arrivals->len == 0)
        return;
    writer_subheading(writer, NULL, PHRASE(&REPORT_ARRIVED));
    ship_table_open(table, columns, G_N_ELEMENTS(columns));
    Convoy convoy = {0};
    for (guint i = 0; i < arrivals->len; i++)
        write_arrival(writer, arrivals->pdata[i], arrivals->len > ROWS_IN_DETAIL ? &convoy : NULL);
    write_convoy(writer, &convoy);
    writer_close_table(writer);
}
