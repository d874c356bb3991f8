/* What a player looks up: how to begin, and the rules in short, with this game's figures. */
#include "quadrant/orders/syntax.h"
#include "quadrant/report/sections.h"

static void write_sites(const QuadReport *report)
{
    static const Header columns[] = {
        {&QUAD_REPORT_SEGMENT, CELL_TEXT, 8},     {&QUAD_REPORT_HOME_SITES, CELL_TEXT, 12},
        {&QUAD_REPORT_OF_LEVEL_1, CELL_TEXT, 15}, {&QUAD_REPORT_OF_LEVEL_2, CELL_TEXT, 15},
        {&QUAD_REPORT_OF_LEVEL_3, CELL_TEXT, 15},
    };
    const QuadBoard *board = &report->view->rules->board;
    QUAD_TABLE(report, columns);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++) {
        char lists[QUAD_MAX_LEVEL + 1][QUAD_MAX_PLANETS * sizeof(QuadCellName)] = {""};
        EACH_IN (const QuadSite, site, board->planets, board->planet_count) {
            char *list = lists[site->for_home ? 0 : site->level];
            if (quad_segment(board, site->cell) != segment)
                continue;
            g_strlcat(list, *list ? " " : "", sizeof *lists);
            g_strlcat(list, quad_cell_name(site->cell).text, sizeof *lists);
        }
        QUAD_ROW(report, VALUE(quad_segment_names[segment]), VALUE(lists[0]), VALUE(lists[1]),
                 VALUE(lists[2]), VALUE(lists[3]));
    }
    writer_close_table(report->writer);
}

void quad_write_primer(const QuadReport *report)
{
    if (report->position->turn >= QUAD_SET_UP_TURN)
        return;
    writer_section(report->writer, &QUAD_REPORT_PRIMER);
    writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_GOAL,
               report->view->rules->victory.points);
    writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_SET_UP);
    write_sites(report);
    if (!report->context->live)
        writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_BLOCK);
}

void quad_write_reminder(const QuadReport *report)
{
    const QuadPosition *position = report->position;
    const QuadRules *rules = position->rules;
    ReportWriter *writer = report->writer;
    if (position->winner != QUAD_NOBODY)
        return;
    int32_t speeds[QUAD_SHIP_KINDS];
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        speeds[kind] = quad_speed(position, &(QuadShip){.owner = report->own->id, .kind = kind});
    writer_section(writer, &QUAD_REPORT_REMINDER);
    writer_say(writer, TONE_NEWS, &QUAD_REPORT_RULE_TURN);
    writer_say(writer, TONE_NEWS, &QUAD_REPORT_RULE_LOGISTICS,
               quad_trait(position, report->own, QUAD_LOGISTICS));
    writer_say(writer, TONE_NEWS, &QUAD_REPORT_RULE_SPEED, speeds[QUAD_BASIC], speeds[QUAD_TRADER],
               speeds[QUAD_ZEUS], speeds[QUAD_ACHILLES]);
    writer_say(writer, TONE_NEWS, &QUAD_REPORT_RULE_CREWS, rules->limits.attempts);
    writer_say(writer, TONE_NEWS, &QUAD_REPORT_RULE_POINTS, rules->points.planet[1],
               rules->points.planet[2], rules->points.planet[3], rules->points.building,
               rules->points.technology, rules->points.influence);
    writer_say(writer, TONE_PLAIN, &QUAD_REPORT_RULE_ORDERS);
    g_autoptr(GString) forms = g_string_new(NULL);
    bool is_set_up = position->turn < QUAD_SET_UP_TURN;
    for (QuadVerb verb = is_set_up ? QUAD_DO_HOME : QUAD_DO_LAUNCH; verb < QUAD_VERBS; verb++)
        say(g_string_append(forms, forms->len > 0 ? "\n" : ""), report->view->language,
            quad_syntax[verb].usage);
    writer_say(writer, TONE_QUOTE, &QUAD_REPORT_AS_IS, forms->str);
}
