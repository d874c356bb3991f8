/* The first report's guide: enough to start playing with no manual. */
#include "catalogs/primer.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void write_ship_classes(ReportWriter *writer)
{
    static const Message *const names[SHIP_CLASS_COUNT] = {&PRIMER_TO, &PRIMER_ES, &PRIMER_CR,
                                                           &PRIMER_CU, &PRIMER_BA};
    static const Header columns[] = {
        {&PRIMER_CLASS, CELL_TEXT, 18},     {&PRIMER_COST, CELL_INTEGER, 6},
        {&PRIMER_NEEDS, CELL_INTEGER, 14},  {&REPORT_ATTACK, CELL_INTEGER, 8},
        {&REPORT_DEFENSE, CELL_INTEGER, 8}, {&PRIMER_SIEGE, CELL_INTEGER, 8}};
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
        const ShipRules *ship = &view_of(writer)->rules->ships[i];
        const Value cells[] = {VALUE(names[i]),
                               VALUE(ship->cost),
                               VALUE((int64_t)ship->cost * (i + 1)),
                               VALUE(ship->attack),
                               VALUE(ship->defense),
                               i == SHIP_BA ? VALUE(&PRIMER_RAZES) : VALUE(ship->siege)};
        writer_row(writer, NULL, cells);
    }
    writer_close_table(writer);
}

static void write_navy(ReportWriter *writer)
{
    const Rules *rules = view_of(writer)->rules;
    const int32_t *research = view_of(writer)->treasury.research;
    const int32_t *limit = rules->fatigue.limit;
    writer_subheading(writer, NULL, PHRASE(&PRIMER_NAVY));
    writer_say(writer, TONE_PLAIN, &PRIMER_UNITS, view_speed(writer->view),
               view_range(writer->view), detector_radius_of(rules, research));
    writer_say(writer, TONE_QUOTE, &PRIMER_UNIT_ORDERS);
    writer_say(writer, TONE_PLAIN, &PRIMER_FATIGUE, limit[MISSION_CONQUER], limit[MISSION_MOVE],
               limit[MISSION_EXPLORE], rules->fatigue.recovery);
    write_ship_classes(writer);
}

static const Message *last_step(const LivePage *live)
{
    if (!live)
        return &PRIMER_STEP_COPY;
    return live->solo ? &PRIMER_STEP_END_TURN : &PRIMER_STEP_POST;
}

/* The page has a composer, where the text has examples to edit. */
static void write_first_turn(ReportWriter *writer)
{
    bool on_page = writer->printer == &html_printer;
    writer_subheading(writer, NULL, PHRASE(&PRIMER_FIRST_TURN));
    writer_say(writer, TONE_NEWS, on_page ? &PRIMER_STEP_CLICK : &PRIMER_STEP_BLOCK);
    writer_say(writer, TONE_NEWS, &PRIMER_STEP_CONQUER);
    writer_say(writer, TONE_NEWS, &PRIMER_STEP_EXPLORE);
    writer_say(writer, TONE_NEWS, on_page ? last_step(writer->context->live) : &PRIMER_STEP_SEND);
}

void write_primer(ReportWriter *writer)
{
    const View *view = writer->view;
    const Rules *rules = view->rules;
    if (view->turn > 0)
        return;
    const KnownStar *home = view_star(view, view->home);
    writer_section(writer, &PRIMER_TITLE);
    writer_say(writer, TONE_PLAIN, &PRIMER_STORY, home ? home->name : "?");
    writer_say(writer, TONE_PLAIN, &PRIMER_GOAL, rules->titles[0], rules->titles[REAL_TITLES - 1]);
    write_first_turn(writer);
    write_navy(writer);
    writer_subheading(writer, NULL, PHRASE(&PRIMER_ECONOMY));
    writer_say(writer, TONE_PLAIN, &PRIMER_BUDGETS, rules->production.industry_cost,
               rules->production.environment_cost, rules->defenses.cost,
               rules->stability.revolt_below);
    writer_say(writer, TONE_QUOTE, &PRIMER_BUDGET_ORDERS);
    writer_subheading(writer, NULL, PHRASE(&PRIMER_NEIGHBOURS));
    writer_say(writer, TONE_PLAIN, &PRIMER_DIPLOMACY);
    writer_say(writer, TONE_QUOTE, &PRIMER_DIPLOMATIC_ORDERS);
}
