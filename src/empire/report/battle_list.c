/* The battles, a line each, and the choice of those to tell in full. */
#include "base/array.h"
#include "catalogs/report.h"
#include "catalogs/terms.h"
#include "empire/model/formulas.h"
#include "empire/report/outcomes.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"
#include "empire/turn/fight.h"

/* A short report has the phases of the costliest battle, and of the next if it comes close. */
enum { BATTLES_TOLD = 2 };

/* The reader's camp, or all the others. */
typedef struct {
    Troops present, lost;
    const Combatant *largest;
} CampTotal;

static CampTotal camp_total(const View *view, const Battle *battle, bool ours)
{
    const Combatant *own = own_combatant(view, battle);
    CampTotal total = {0};
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count) {
        if ((own && combatant->camp == own->camp) != ours)
            continue;
        troops_add(&total.present, &(Troops){combatant->ships, combatant->points}, 1);
        troops_add(&total.lost, &(Troops){combatant->lost, combatant->points_lost}, 1);
        if (!total.largest || ships_total(&combatant->ships) > ships_total(&total.largest->ships))
            total.largest = combatant;
    }
    return total;
}

/* Ships are counted; defence points, which only one side has, are worded in the writer's list. */
static Value size_cell(ReportWriter *writer, const Troops *troops)
{
    if (troops->points == 0)
        return VALUE(ships_total(&troops->ships));
    say(g_string_truncate(writer->list, 0), writer->language, &REPORT_POINTS, troops->points);
    return VALUE(writer->list->str);
}

static Value loss_cell(const Troops *lost)
{
    int64_t count = ships_total(&lost->ships) + lost->points;
    return count ? VALUE(count) : VALUE("-");
}

static void write_line(ReportWriter *writer, const Battle *battle)
{
    const View *view = writer->view;
    const KnownStar *star = view_star(view, battle->star);
    CampTotal ours = camp_total(view, battle, true);
    CampTotal theirs = camp_total(view, battle, false);
    DomainId enemy = theirs.largest ? theirs.largest->domain : NONE;
    const Value cells[] = {VALUE(star ? star->name : "?"),
                           enemy == NONE ? VALUE(&TERMS_INDEPENDENT)
                                         : VALUE(view->domains[enemy].id),
                           size_cell(writer, &ours.present),
                           loss_cell(&ours.lost),
                           size_cell(writer, &theirs.present),
                           loss_cell(&theirs.lost),
                           VALUE(outcome_words[outcome_of(view, battle)])};
    writer_row(writer, star, cells);
}

/* What a battle that the reader fought cost in ships, his own counting double. */
static Wide toll_of(const View *view, const Battle *battle)
{
    if (!own_combatant(view, battle))
        return 0;
    Wide toll = 0;
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
        toll += (Wide)ships_cost(view->rules, &combatant->lost) *
                (1 + (combatant->domain == view->self));
    return toll;
}

static void write_costliest(ReportWriter *writer)
{
    const View *view = writer->view;
    g_autofree Wide *tolls = g_new0(Wide, (gsize)view->battle_count);
    for (int32_t i = 0; i < view->battle_count; i++)
        tolls[i] = toll_of(view, &view->battles[i]);
    Wide least = 1;
    for (int told = 0; told < BATTLES_TOLD; told++) {
        int32_t worst = 0;
        for (int32_t i = 1; i < view->battle_count; i++)
            worst = tolls[i] > tolls[worst] ? i : worst;
        if (tolls[worst] < least)
            break;
        least = (tolls[worst] * 2 + 2) / 3;
        tolls[worst] = 0;
        write_battle(writer, &view->battles[worst]);
    }
}

void write_battles(ReportWriter *writer)
{
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_AGAINST, CELL_TEXT, OWNER_WIDTH},
                              {&REPORT_YOURS, CELL_INTEGER, 7},
                              {&REPORT_LOST_COUNT, CELL_INTEGER, 6},
                              {&REPORT_ENEMY, CELL_INTEGER, 8},
                              {&REPORT_LOST_COUNT, CELL_INTEGER, 6},
                              {&REPORT_OUTCOME, CELL_TEXT, 0}};
    const View *view = writer->view;
    if (view->battle_count == 0)
        return;
    writer_section(writer, &REPORT_BATTLES);
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    EACH_IN (const Battle, battle, view->battles, view->battle_count)
        write_line(writer, battle);
    writer_close_table(writer);
    size_t untold = writer->out->len;
    if (is_short(writer))
        write_costliest(writer);
    else
        EACH_IN (const Battle, battle, view->battles, view->battle_count)
            write_battle(writer, battle);
    writer_say(writer, TONE_NOTE, &REPORT_BATTLE_LIST_LEGEND,
               writer->out->len > untold ? REPORT_BATTLE_LEGEND.text[view->language] : "");
}
