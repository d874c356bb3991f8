/* The charted stars that are not the player's, first those that he may take, nearest first. */
#include <string.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* A short report lists about so many stars, and one more for every few that the player owns. */
enum { STAR_ROWS = 20, STARS_FOR_A_ROW = 8 };

typedef struct {
    const KnownConstellation *constellation;
    bool at_peace;            /* with the owner of the star last visited there */
    int64_t distance_squared; /* from the nearest constellation where the player has a star */
} NearbyConstellation;

static int64_t squared_from_home(const KnownStar *star)
{
    return distance_squared((Point){0}, star->at);
}

static int by_distance(const void *one, const void *other)
{
    const NearbyConstellation *first = one;
    const NearbyConstellation *second = other;
    if (first->at_peace != second->at_peace)
        return first->at_peace ? 1 : -1;
    int order = COMPARE(first->distance_squared, second->distance_squared);
    if (order == 0)
        order = COMPARE(constellation_is_controlled(first->constellation),
                        constellation_is_controlled(second->constellation));
    return order ? order : strcmp(first->constellation->name, second->constellation->name);
}

static GArray *neighbours_of(const View *view)
{
    g_autoptr(GArray) bases = ARRAY_OF(Point);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        if (constellation->owned > 0)
            g_array_append_vals(bases, &constellation->stars->at, 1);
    GArray *neighbours = ARRAY_OF(NearbyConstellation);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        if (constellation->owned == constellation->star_count)
            continue;
        const KnownStar *visited = last_visited_abroad(view, constellation);
        Side side = visited ? star_side(view, visited) : SIDE_UNKNOWN;
        NearbyConstellation neighbour = {constellation, side == SIDE_NEUTRAL || side == SIDE_FRIEND,
                                         INT64_MAX};
        EACH (const Point, base, bases) {
            int64_t squared = distance_squared(*base, constellation->stars->at);
            neighbour.distance_squared = MIN(neighbour.distance_squared, squared);
        }
        g_array_append_val(neighbours, neighbour);
    }
    g_array_sort(neighbours, by_distance);
    return neighbours;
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
                           owner_cell(writer->view, star)};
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

typedef struct {
    DomainId owner; /* NONE for independent stars; below it, for stars never visited */
    const KnownConstellation *constellation;
} Mention;

static int by_owner(const void *one, const void *other)
{
    return COMPARE(((const Mention *)other)->owner, ((const Mention *)one)->owner);
}

/* Constellations by name and position alone, under the owner of the star last visited there. */
static void write_mentions(ReportWriter *writer, const NearbyConstellation *neighbours, guint count)
{
    const View *view = writer->view;
    g_autoptr(GArray) mentions = ARRAY_FOR(Mention, count);
    EACH_IN (const NearbyConstellation, neighbour, neighbours, count) {
        const KnownStar *visited = last_visited_abroad(view, neighbour->constellation);
        Mention mention = {visited ? visited->owner : NONE - 1, neighbour->constellation};
        g_array_append_val(mentions, mention);
    }
    g_array_sort(mentions, by_owner);
    writer_subheading(writer, NULL, PHRASE(&REPORT_OTHER_CONSTELLATIONS));
    GString *names = g_string_truncate(writer->list, 0);
    EACH (const Mention, mention, mentions) {
        const KnownStar *star = mention->constellation->stars;
        say(g_string_append(names, names->len ? ", " : ""), view->language, &REPORT_POSITION,
            mention->constellation->name, star->at.x, star->at.y);
        if (mention + 1 != mention_end && mention[1].owner == mention->owner)
            continue;
        const KnownStar *visited = last_visited_abroad(view, mention->constellation);
        Value owner = visited ? owner_cell(view, visited) : VALUE(&REPORT_NEVER_VISITED);
        writer_say(writer, TONE_NEWS, &REPORT_HOLDERS, writer_cell_text(writer, &owner),
                   names->str);
        g_string_truncate(names, 0);
    }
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
    int32_t rows =
        is_short(writer) ? STAR_ROWS + view_of(writer)->stars_owned / STARS_FOR_A_ROW : MAX_STARS;
    guint listed = 0;
    while (listed < neighbours->len && rows > 0) {
        const KnownConstellation *next =
            ITEMS(NearbyConstellation, neighbours)[listed++].constellation;
        write_constellation(writer, next);
        rows -= next->star_count - next->owned;
    }
    writer_close_table(writer);
    writer_say(writer, TONE_NOTE, &REPORT_CHART_LEGEND);
    if (listed < neighbours->len)
        write_mentions(writer, ITEMS(NearbyConstellation, neighbours) + listed,
                       neighbours->len - listed);
}
