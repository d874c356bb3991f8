/* Ships in flight, and those that have arrived. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/events.h"
#include "empire/report/sections.h"
#include "empire/report/ship_table.h"
#include "empire/report/words.h"

/* In a short report with more flights, the redeployments to one constellation share a row, and so
 * do all those to quiet ones. */
enum { ROWS_IN_DETAIL = 12, TASK_WIDTH = 11 };

typedef struct {
    const KnownStar *to;    /* the last to be added; NULL while there is none */
    const Detachment *only; /* NULL unless there is just one */
    Ships ships;
    int32_t arrives, fatigue; /* the greatest */
} Convoy;

static void write_flight(ReportWriter *writer, const Detachment *flight)
{
    const KnownStar *from = view_star(writer->view, flight->origin);
    const KnownStar *to = view_star(writer->view, flight->star);
    const Value cells[] = {VALUE(from ? from->name : "?"), VALUE(to ? to->name : "?"),
                           VALUE(flight->arrives), VALUE(flight->fatigue),
                           VALUE(task_word(flight))};
    ship_table_row(writer, to, &flight->ships, cells);
}

/* `is_local` if all its flights go to one constellation. */
static void write_convoy(ReportWriter *writer, Convoy *convoy, bool is_local)
{
    if (convoy->only) {
        write_flight(writer, convoy->only);
    } else if (convoy->to) {
        const Value cells[] = {
            VALUE(&REPORT_VARIOUS),
            is_local ? VALUE(convoy->to->constellation->name) : VALUE(&REPORT_VARIOUS),
            VALUE(convoy->arrives), VALUE(convoy->fatigue), VALUE(mission_words[MISSION_REDEPLOY])};
        ship_table_row(writer, convoy->to, &convoy->ships, cells);
    }
    *convoy = (Convoy){0};
}

static void join_convoy(Convoy *convoy, const KnownStar *to, const Detachment *flight)
{
    convoy->only = convoy->to ? NULL : flight;
    convoy->to = to;
    ships_add(&convoy->ships, &flight->ships);
    convoy->arrives = MAX(convoy->arrives, flight->arrives);
    convoy->fatigue = MAX(convoy->fatigue, flight->fatigue);
}

static bool is_quiet(const View *view, const KnownConstellation *constellation)
{
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (has_enemy(view, star))
            return false;
    return constellation_is_controlled(constellation);
}

void write_flights(ReportWriter *writer)
{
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
    ShipTable table = ship_table_for(writer, true);
    ship_table_open(&table, columns, G_N_ELEMENTS(columns));
    Convoy local = {0};
    Convoy to_the_rear = {0};
    bool sums_up = is_short(writer) && flights > ROWS_IN_DETAIL;
    EACH_IN (const Detachment, flight, view->detachments, view->detachment_count) {
        if (flight->arrives == 0)
            continue;
        const KnownStar *to = view_star(view, flight->star);
        if (local.to && (!to || to->constellation != local.to->constellation))
            write_convoy(writer, &local, true);
        if (sums_up && to && flight->mission == MISSION_REDEPLOY)
            join_convoy(is_quiet(view, to->constellation) ? &to_the_rear : &local, to, flight);
        else
            write_flight(writer, flight);
    }
    write_convoy(writer, &local, true);
    write_convoy(writer, &to_the_rear, false);
    writer_close_table(writer);
}

void write_arrivals(ReportWriter *writer)
{
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_TASK, CELL_TEXT, TASK_WIDTH}};
    g_autoptr(GPtrArray) arrivals = events_on(writer->view, TOPIC_ARRIVALS);
    if (arrivals->len == 0)
        return;
    writer_subheading(writer, NULL, PHRASE(&REPORT_ARRIVED));
    ShipTable table = ship_table_for(writer, false);
    ship_table_open(&table, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < arrivals->len; i++) {
        const Event *arrival = arrivals->pdata[i];
        const KnownStar *star = view_star(writer->view, arrival->star);
        const Value cells[AROUND_SHIPS] = {VALUE(star ? star->name : "?"),
                                           VALUE(mission_words[arrival->amount])};
        ship_table_row(writer, star, &arrival->ships, cells);
    }
    writer_close_table(writer);
}
