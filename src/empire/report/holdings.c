/* The player's stars, by sector and constellation. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* From this many sectors, a table of them comes before the stars. */
enum { SECTORS_WORTH_A_SUMMARY = 3 };

static int32_t stars_owned_in(const KnownSector *sector)
{
    int32_t owned = 0;
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count)
        owned += constellation->owned;
    return owned;
}

/* What the budget of a sector is chosen by. */
typedef struct {
    int64_t industry, industry_room, environment, environment_room, defense;
    int32_t lowest_stability;
} Development;

static void add_star(Development *sum, const Rules *rules, const Works *works)
{
    sum->industry += works->industry;
    sum->environment += works->environment;
    sum->defense += works->defense;
    sum->industry_room += (int64_t)works->industry_level * rules->production.ceiling_per_level;
    sum->environment_room +=
        (int64_t)works->environment_level * rules->production.ceiling_per_level;
    if (works->environment >= rules->production.habitable)
        sum->lowest_stability = MIN(sum->lowest_stability, works->stability);
}

static void write_sector_row(ReportWriter *writer, const KnownSector *sector, int32_t owned)
{
    const View *view = writer->view;
    int32_t controlled = 0;
    int64_t production = 0;
    Ships ships = {0};
    Development sum = {.lowest_stability = MAX_STABILITY};
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count) {
        Ships squadron = squadron_ships(constellation);
        ships_add(&ships, &squadron);
        controlled += constellation_is_controlled(constellation);
        production += constellation_production(view, constellation);
        EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
            if (is_own(view, star))
                add_star(&sum, view->rules, &star->works);
    }
    const Value cells[] = {VALUE(sector->name),
                           VALUE(owned),
                           VALUE(controlled),
                           VALUE(production),
                           VALUE(sum.industry * PERCENT / MAX(sum.industry_room, 1)),
                           VALUE(sum.environment * PERCENT / MAX(sum.environment_room, 1)),
                           VALUE(sum.defense / owned),
                           VALUE(sum.lowest_stability),
                           VALUE(own_attack(view, &ships))};
    writer_row(writer, sector->constellations->stars, cells);
}

void write_sector_summary(ReportWriter *writer)
{
    static const Header columns[] = {{&REPORT_SECTOR, CELL_TEXT, MAX_PLACE_NAME_WIDTH},
                                     {&REPORT_STARS, CELL_INTEGER, 7},
                                     {&REPORT_CONTROLLED, CELL_INTEGER, 6},
                                     {&REPORT_PRODUCTION, CELL_INTEGER, 8},
                                     {&REPORT_IND_BUILT, CELL_INTEGER, 6},
                                     {&REPORT_ENV_BUILT, CELL_INTEGER, 6},
                                     {&REPORT_DEF, CELL_INTEGER, 4},
                                     {&REPORT_STAB, CELL_INTEGER, 5},
                                     {&REPORT_ATTACK, CELL_INTEGER, 9}};
    if (view_of(writer)->stars_owned == 0)
        return;
    g_autoptr(GPtrArray) sectors = fleets_in_order(writer->view);
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < sectors->len; i++) {
        int32_t owned = stars_owned_in(sectors->pdata[i]);
        if (owned > 0)
            write_sector_row(writer, sectors->pdata[i], owned);
    }
    writer_close_table(writer);
    writer_say(writer, TONE_NOTE, &REPORT_SECTOR_LEGEND);
}

/* A star's own efficiencies, where they are not the domain's. */
static Value efficiency_of(ReportWriter *writer, const Efficiency *own)
{
    const int32_t *research = view_of(writer)->treasury.research;
    if (own->industry == research[FIELD_INDUSTRY] &&
        own->environment == research[FIELD_ENVIRONMENT] && own->defense == research[FIELD_DEFENSES])
        return BLANK;
    say(g_string_truncate(writer->list, 0), writer->language, &REPORT_EFFICIENCIES, own->industry,
        own->environment, own->defense);
    return VALUE(writer->list->str);
}

static void write_star(ReportWriter *writer, const KnownStar *star)
{
    const Works *works = &star->works;
    const Value cells[] = {VALUE(star->name),
                           VALUE(star->at.x),
                           VALUE(star->at.y),
                           VALUE(works->industry_level),
                           VALUE(works->environment_level),
                           VALUE(works->industry),
                           VALUE(works->environment),
                           VALUE(works->population),
                           VALUE(works->defense),
                           VALUE(works->stability),
                           VALUE(production_capacity(view_of(writer)->rules, works)),
                           efficiency_of(writer, &works->efficiency)};
    writer_row(writer, star, cells);
}

static void write_constellation(ReportWriter *writer, const KnownConstellation *constellation)
{
    int32_t missing = stars_to_control(constellation);
    writer_group(writer, false,
                 PHRASE(missing > 0 ? &REPORT_TO_CONTROL : &REPORT_IN_CONTROL, constellation->name,
                        constellation->owned, constellation->size, missing));
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (is_own(writer->view, star))
            write_star(writer, star);
}

static void write_sector(ReportWriter *writer, const KnownSector *sector)
{
    writer_group(writer, true, PHRASE(&REPORT_IN_SECTOR, sector->name));
    EACH_IN (const KnownConstellation, constellation, sector->constellations,
             sector->constellation_count)
        if (constellation->owned > 0)
            write_constellation(writer, constellation);
}

void write_holdings(ReportWriter *writer)
{
    if (view_of(writer)->stars_owned == 0 || is_short(writer))
        return;
    writer_section(writer, &REPORT_HOLDINGS);
    g_autoptr(GPtrArray) sectors = fleets_in_order(writer->view);
    if (sectors->len >= SECTORS_WORTH_A_SUMMARY)
        write_sector_summary(writer);
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_X, CELL_INTEGER, 4},
                              {&REPORT_Y, CELL_INTEGER, 4},
                              {&REPORT_INDUSTRY_LEVEL, CELL_INTEGER, 3},
                              {&REPORT_ENVIRONMENT_LEVEL, CELL_INTEGER, 2},
                              {&REPORT_IND, CELL_INTEGER, 4},
                              {&REPORT_ENV, CELL_INTEGER, 3},
                              {&REPORT_POP, CELL_INTEGER, 5},
                              {&REPORT_DEF, CELL_INTEGER, 3},
                              {&REPORT_STAB, CELL_INTEGER, 4},
                              {&REPORT_PRODUCTION, CELL_INTEGER, 6},
                              {&REPORT_EFFICIENCY, CELL_TEXT, 0}};
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < sectors->len; i++)
        if (stars_owned_in(sectors->pdata[i]) > 0)
            write_sector(writer, sectors->pdata[i]);
    writer_close_table(writer);
    writer_say(writer, TONE_NOTE, &REPORT_HOLDINGS_LEGEND,
               view_of(writer)->rules->production.ceiling_per_level);
}
