/* The charted stars that are not the player's, nearest constellations first. */
#include <string.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

typedef struct {
    const KnownConstellation *constellation;
    int64_t distance_squared; /* of its nearest star, from home */
} Neighbour;

static int64_t squared_from_home(const KnownStar *star)
{
    return distance_squared((Point){0}, star->at);
}

static int by_distance(const void *one, const void *other)
{
    const Neighbour *first = one;
    const Neighbour *second = other;
    int order = COMPARE(first->distance_squared, second->distance_squared);
    return order ? order : strcmp(first->constellation->name, second->constellation->name);
}

static GArray *neighbours_of(const View *view)
{
    GArray *neighbours = ARRAY_OF(Neighbour);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        if (constellation->owned == constellation->star_count)
            continue;
        Neighbour neighbour = {constellation, INT64_MAX};
        EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count) {
            int64_t squared = squared_from_home(star);
            neighbour.distance_squared = MIN(neighbour.distance_squared, squared);
        }
        g_array_append_val(neighbours, neighbour);
    }
    g_array_sort(neighbours, by_distance);
    return neighbours;
}

static Value owner_of(const View *view, const KnownStar *star)
{
    if (star->surveyed == NEVER)
        return VALUE("?");
    return star->owner == NONE ? VALUE(side_words[SIDE_INDEPENDENT])
                               : VALUE(view->domains[star->owner].id);
}

static void write_star(ReportWriter *writer, const KnownStar *star)
{
    bool surveyed = star->surveyed != NEVER;
    const Works *works = &star->works;
    /* Rounded up, so that a star shown at 8.0 is within a range of 8. */
    int64_t tenths = square_root_up(100 * squared_from_home(star));
    const Value cells[] = {VALUE(star->name),
                           VALUE(star->at.x),
                           VALUE(star->at.y),
                           VALUE(tenths),
                           VALUE(works->industry_level),
                           VALUE(works->environment_level),
                           VALUE(works->defense),
                           VALUE(star->seen),
                           surveyed ? VALUE(works->industry) : BLANK,
                           surveyed ? VALUE(works->environment) : BLANK,
                           surveyed ? VALUE(star->surveyed) : BLANK,
                           owner_of(writer->view, star)};
    writer_row(writer, star, cells);
}

static void write_constellation(ReportWriter *writer, const KnownConstellation *constellation)
{
    writer_group(writer, false,
                 PHRASE(&REPORT_CHARTED_IN, constellation->name, constellation->sector->name,
                        constellation->star_count, constellation->size));
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (!is_own(writer->view, star))
            write_star(writer, star);
}

void write_chart(ReportWriter *writer)
{
    g_autoptr(GArray) neighbours = neighbours_of(writer->view);
    if (neighbours->len == 0)
        return;
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_X, CELL_INTEGER, 4},
                              {&REPORT_Y, CELL_INTEGER, 4},
                              {&REPORT_DISTANCE, CELL_TENTHS, 5},
                              {&REPORT_INDUSTRY_LEVEL, CELL_INTEGER, 3},
                              {&REPORT_ENVIRONMENT_LEVEL, CELL_INTEGER, 2},
                              {&REPORT_DEF, CELL_INTEGER, 3},
                              {&REPORT_SEEN, CELL_INTEGER, 4},
                              {&REPORT_IND, CELL_INTEGER, 4},
                              {&REPORT_ENV, CELL_INTEGER, 3},
                              {&REPORT_VISITED, CELL_INTEGER, 0},
                              {&REPORT_OWNER, CELL_TEXT, 0}};
    writer_section(writer, &REPORT_CHART);
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    EACH (const Neighbour, neighbour, neighbours)
        write_constellation(writer, neighbour->constellation);
    writer_close_table(writer);
    writer_say(writer, TONE_NOTE, &REPORT_CHART_LEGEND);
}
