/* The first report's guide: enough to start playing with no manual. */
#include "catalogs/primer.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void write_ship_classes(Sheet *sheet)
{
    static const Message *const names[SHIP_CLASS_COUNT] = {&PRIMER_TO, &PRIMER_ES, &PRIMER_CR,
                                                           &PRIMER_CU, &PRIMER_BA};
    static const Header columns[] = {
        {&PRIMER_CLASS, CELL_TEXT, 18},     {&PRIMER_COST, CELL_INTEGER, 6},
        {&PRIMER_NEEDS, CELL_INTEGER, 14},  {&REPORT_ATTACK, CELL_INTEGER, 8},
        {&REPORT_DEFENSE, CELL_INTEGER, 8}, {&PRIMER_SIEGE, CELL_INTEGER, 8}};
    sheet_open_table(sheet, columns, G_N_ELEMENTS(columns));
    for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
        const ShipRules *ship = &view_of(sheet)->rules->ships[i];
        const Value cells[] = {VALUE(names[i]),
                               VALUE(ship->cost),
                               VALUE((int64_t)ship->cost * (i + 1)),
                               VALUE(ship->attack),
                               VALUE(ship->defense),
                               i == SHIP_BA ? VALUE(&PRIMER_RAZES) : VALUE(ship->siege)};
        sheet_row(sheet, NULL, cells);
    }
    sheet_close_table(sheet);
}

static void write_navy(Sheet *sheet)
{
    const Rules *rules = view_of(sheet)->rules;
    const int32_t *research = view_of(sheet)->treasury.research;
    const int32_t *limit = rules->fatigue.limit;
    sheet_subheading(sheet, NULL, PHRASE(&PRIMER_NAVY));
    sheet_say(sheet, TONE_PLAIN, &PRIMER_UNITS, view_speed(sheet->view), view_range(sheet->view),
              detector_radius_of(rules, research));
    sheet_say(sheet, TONE_QUOTE, &PRIMER_UNIT_ORDERS);
    sheet_say(sheet, TONE_PLAIN, &PRIMER_FATIGUE, limit[MISSION_CONQUER], limit[MISSION_MOVE],
              limit[MISSION_EXPLORE], rules->fatigue.recovery);
    write_ship_classes(sheet);
}

void write_primer(Sheet *sheet)
{
    const View *view = sheet->view;
    const Rules *rules = view->rules;
    if (view->turn > 0)
        return;
    const KnownStar *home = view_star(view, view->home);
    sheet_section(sheet, &PRIMER_TITLE);
    sheet_say(sheet, TONE_PLAIN, &PRIMER_STORY, home ? home->name : "?");
    sheet_say(sheet, TONE_PLAIN, &PRIMER_GOAL, rules->titles[0], rules->titles[REAL_TITLES - 1]);
    sheet_subheading(sheet, NULL, PHRASE(&PRIMER_FIRST_TURN));
    sheet_say(sheet, TONE_NEWS, &PRIMER_STEP_BLOCK);
    sheet_say(sheet, TONE_NEWS, &PRIMER_STEP_CONQUER);
    sheet_say(sheet, TONE_NEWS, &PRIMER_STEP_EXPLORE);
    sheet_say(sheet, TONE_NEWS, &PRIMER_STEP_SEND);
    write_navy(sheet);
    sheet_subheading(sheet, NULL, PHRASE(&PRIMER_ECONOMY));
    sheet_say(sheet, TONE_PLAIN, &PRIMER_BUDGETS, rules->production.industry_cost,
              rules->production.environment_cost, rules->defenses.cost,
              rules->stability.revolt_below);
    sheet_say(sheet, TONE_QUOTE, &PRIMER_BUDGET_ORDERS);
    sheet_subheading(sheet, NULL, PHRASE(&PRIMER_NEIGHBOURS));
    sheet_say(sheet, TONE_PLAIN, &PRIMER_DIPLOMACY);
    sheet_say(sheet, TONE_QUOTE, &PRIMER_DIPLOMATIC_ORDERS);
}
