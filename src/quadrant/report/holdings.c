/* The player's own empire, and what he knows of the others. */
#include "quadrant/report/sections.h"

static void write_abilities(const QuadReport *report)
{
    g_autoptr(GString) traits = g_string_new(NULL);
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++) {
        int32_t value = quad_trait(report->position, report->own, trait);
        if (value != 0 || (trait != QUAD_SPEED && trait != QUAD_CRYPTO && trait != QUAD_WRATH))
            QUAD_LIST(report, traits, quad_trait_terms[trait].value, value);
    }
    writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_TRAITS, traits->str);
    int32_t ships[QUAD_SHIP_KINDS];
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        ships[kind] = quad_ship_count(report->own, kind);
    Phrase fleet = quad_fleet_phrase(ships, quad_card(report->position, report->own));
    writer_paragraph(report->writer, TONE_NEWS, NULL, &fleet);
}

/* "6 colonies". The caller frees it. */
static char *count_of(const QuadReport *report, QuadMeasure measure, int32_t count)
{
    return said(report->view->language, quad_measure_counts[measure], count, count);
}

static void write_ambitions(const QuadReport *report)
{
    const QuadPosition *position = report->position;
    const QuadEmpire *own = report->own;
    const QuadCard *card = quad_card(position, own);
    g_autofree char *need =
        count_of(report, card->research.measure, quad_research_need(position, own));
    writer_say(report->writer, TONE_NEWS,
               quad_has_research_left(position, own) ? &QUAD_REPORT_RESEARCH
                                                     : &QUAD_REPORT_NO_RESEARCH,
               need, quad_measure(position, own, card->research.measure));
    g_autofree char *next = count_of(report, card->achievement.measure,
                                     card->achievement.every * (own->achievements + 1));
    writer_say(report->writer, TONE_NEWS,
               own->achievements < card->achievement.times ? &QUAD_REPORT_ACHIEVEMENT
                                                           : &QUAD_REPORT_ACHIEVED,
               next, quad_measure(position, own, card->achievement.measure),
               card->achievement.points, own->achievements, card->achievement.times);
    int32_t wait = position->rules->delays.influence + 1 - own->influence_held;
    if (own->influence_held > 0 && own->points[QUAD_FOR_INFLUENCE] == 0 && wait > 0)
        writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_INFLUENCE_DUE, wait);
    else
        writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_INFLUENCE,
                   quad_influenced_segments(position, own));
    if (own->spies_on == QUAD_NOBODY)
        writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_NO_SPIES);
    else
        writer_say(report->writer, TONE_NEWS,
                   own->steals ? &QUAD_REPORT_THIEVES : &QUAD_REPORT_SPIES,
                   report->view->names.empires[own->spies_on]);
}

static void list_whereabouts(const QuadReport *report, GString *notes, const QuadShip *ship)
{
    const QuadBoard *board = &report->view->rules->board;
    QuadCellName hub = quad_cell_name(board->hubs[ship->cell]);
    if (*hub.text)
        QUAD_LIST(report, notes,
                  quad_is_portal(board, board->hubs[ship->cell]) ? &QUAD_REPORT_AT_PORTAL
                                                                 : &QUAD_REPORT_IN_ORBIT,
                  hub.text);
    if (quad_cargo(ship) == 0)
        return;
    int32_t passed = quad_segments_passed(ship);
    g_autoptr(GString) marks = g_string_new(NULL);
    for (int32_t leg = 0; leg < passed; leg++)
        g_string_append_printf(marks, "%s%d", leg > 0 ? "+" : "",
                               ship->marks[(ship->origin + leg) % QUAD_SEGMENTS]);
    QUAD_LIST(report, notes, &QUAD_REPORT_ON_RUN, marks->str,
              quad_segment_names[(ship->origin + passed) % QUAD_SEGMENTS]);
}

static void write_own_ships(const QuadReport *report)
{
    static const Header columns[] = {{&QUAD_REPORT_SHIP, CELL_INTEGER, 4},
                                     {&QUAD_REPORT_KIND, CELL_TEXT, 9},
                                     {&QUAD_REPORT_CELL, CELL_TEXT, 7},
                                     {&QUAD_REPORT_SPEED, CELL_INTEGER, 4},
                                     {&QUAD_REPORT_NOTES, CELL_TEXT, 8}};
    int32_t rows = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, report->own) {
        g_autoptr(GString) notes = g_string_new(NULL);
        QuadCellName cell = quad_cell_name(ship->cell);
        list_whereabouts(report, notes, ship);
        if (rows++ == 0)
            QUAD_TABLE(report, columns);
        QUAD_ROW(report, VALUE(ship->number), VALUE(quad_ship_terms[ship->kind]),
                 *cell.text ? VALUE(cell.text) : VALUE(&QUAD_REPORT_RESERVE),
                 VALUE(quad_speed(report->position, ship)), VALUE(notes->str));
    }
    if (rows > 0)
        writer_close_table(report->writer);
}

static void write_foreign_ship(const QuadReport *report, const QuadShip *ship, bool is_first)
{
    static const Header columns[] = {{&QUAD_REPORT_OWNER, CELL_TEXT, 12},
                                     {&QUAD_REPORT_KIND, CELL_TEXT, 9},
                                     {&QUAD_REPORT_CELL, CELL_TEXT, 7},
                                     {&QUAD_REPORT_NOTES, CELL_TEXT, 8}};
    g_autoptr(GString) notes = g_string_new(NULL);
    QuadCellName cell = quad_cell_name(ship->cell);
    list_whereabouts(report, notes, ship);
    if (!report->view->in_sight[ship->cell])
        QUAD_LIST(report, notes, &QUAD_REPORT_SPIED);
    if (is_first)
        QUAD_TABLE(report, columns);
    QUAD_ROW(report, VALUE(report->view->names.empires[ship->owner]),
             VALUE(quad_ship_terms[ship->kind]), VALUE(cell.text), VALUE(notes->str));
}

static void write_foreign_ships(const QuadReport *report)
{
    int32_t rows = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, report->position)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (empire != report->own)
                write_foreign_ship(report, ship, rows++ == 0);
    EACH_IN (const QuadShip, ship, report->view->spied, report->view->spied_count)
        write_foreign_ship(report, ship, rows++ == 0);
    if (rows > 0)
        writer_close_table(report->writer);
}

static void write_planets(const QuadReport *report, bool own)
{
    static const Header columns[] = {
        {&QUAD_REPORT_OWNER, CELL_TEXT, 12},   {&QUAD_REPORT_PLANET, CELL_TEXT, 4},
        {&QUAD_REPORT_SEGMENT, CELL_TEXT, 4},  {&QUAD_REPORT_LEVEL, CELL_INTEGER, 4},
        {&QUAD_REPORT_WORTH, CELL_INTEGER, 4}, {&QUAD_REPORT_NOTES, CELL_TEXT, 8}};
    const QuadView *view = report->view;
    int32_t rows = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, report->position) {
        QUAD_EACH_PLANET (const QuadPlanet, planet, report->position) {
            if (planet->owner != empire->id || (empire == report->own) != own)
                continue;
            g_autoptr(GString) notes = g_string_new(NULL);
            QuadCellName cell = quad_cell_name(planet->cell);
            int32_t seen = report->own->chart[planet - report->position->planets].seen;
            quad_list_buildings(report, notes, planet);
            if (seen < report->position->turn && !quad_is_home(report->position, planet))
                QUAD_LIST(report, notes, &QUAD_REPORT_SEEN, seen);
            const Value cells[] = {
                VALUE(view->names.empires[empire->id]),
                VALUE(cell.text),
                VALUE(quad_segment_names[quad_segment(&view->rules->board, planet->cell)]),
                VALUE(planet->level),
                VALUE(quad_planet_points(report->position, planet) +
                      quad_building_points(report->position, planet)),
                VALUE(notes->str)};
            if (rows++ == 0)
                writer_open_table(report->writer, columns + own, (int)G_N_ELEMENTS(columns) - own);
            writer_row(report->writer, NULL, cells + own);
        }
    }
    if (rows > 0)
        writer_close_table(report->writer);
}

void quad_write_holdings(const QuadReport *report)
{
    writer_section(report->writer, &QUAD_REPORT_REALM);
    write_abilities(report);
    write_ambitions(report);
    write_own_ships(report);
    write_planets(report, true);
}

static void list_side(const QuadReport *report, GString *list, const QuadEmpire *empire,
                      const QuadEmpire *other)
{
    bool ours = empire == report->own;
    const QuadRelation *relation = &empire->relations[other->id];
    if (relation->strike == QUAD_UNPROVOKED)
        QUAD_LIST(report, list, ours ? &QUAD_REPORT_YOU_STRUCK : &QUAD_REPORT_THEY_STRUCK);
    g_autoptr(GString) promises = g_string_new(NULL);
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (relation->promises[treaty])
            say(promises, report->view->language,
                promises->len > 0 ? &QUAD_REPORT_AND : &QUAD_REPORT_AS_IS,
                quad_treaty_terms[treaty]);
    if (promises->len > 0)
        QUAD_LIST(report, list, ours ? &QUAD_REPORT_YOU_PROMISE : &QUAD_REPORT_THEY_PROMISE,
                  promises->str);
    if (relation->allows)
        QUAD_LIST(report, list, ours ? &QUAD_REPORT_YOU_ALLOW : &QUAD_REPORT_THEY_ALLOW);
    if (quad_bans(report->position, empire, other->id))
        QUAD_LIST(report, list, ours ? &QUAD_REPORT_YOUR_BAN : &QUAD_REPORT_THEIR_BAN);
    else if (relation->bans)
        QUAD_LIST(report, list, &QUAD_REPORT_BAN_SUSPENDED);
    else if (relation->protests && !quad_was_aggressor(empire))
        QUAD_LIST(report, list, &QUAD_REPORT_YOU_PROTEST);
}

void quad_write_rivals(const QuadReport *report)
{
    if (report->position->turn < QUAD_SET_UP_TURN)
        return;
    writer_section(report->writer, &QUAD_REPORT_RIVALS);
    QUAD_EACH_EMPIRE (const QuadEmpire, other, report->position) {
        g_autoptr(GString) list = g_string_new(NULL);
        list_side(report, list, report->own, other);
        list_side(report, list, other, report->own);
        int32_t given = quad_net_given(report->own, other);
        if (given != 0)
            QUAD_LIST(report, list, given > 0 ? &QUAD_REPORT_YOU_GAVE : &QUAD_REPORT_YOU_TOOK,
                      ABS(given), report->view->rules->limits.given);
        if (list->len > 0)
            writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_PAIR,
                       report->view->names.empires[other->id], list->str);
    }
    write_foreign_ships(report);
    write_planets(report, false);
}
