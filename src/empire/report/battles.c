/* One battle, phase by phase. */
#include "base/array.h"
#include "catalogs/report.h"
#include "catalogs/terms.h"
#include "empire/model/formulas.h"
#include "empire/report/outcomes.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* Of a larger fray, a short report names only so many, and has only the reader's phases. */
enum { COMBATANTS_SHOWN = 8 };

static void append_strength(GString *out, Language language, const Ships *ships, int32_t points)
{
    if (points > 0)
        say(out, language, &REPORT_DEFENSE_POINTS, points);
    else
        append_ships(out, language, ships);
}

static void write_combatant(ReportWriter *writer, const Combatant *combatant, Outcome outcome)
{
    const View *view = writer->view;
    GString *line = g_string_truncate(writer->list, 0);
    append_strength(line, view->language, &combatant->ships, combatant->points);
    if (combatant->fate == FATE_DESTROYED)
        say(line, view->language, &REPORT_DESTROYED);
    else if (combatant->points_lost > 0 || ships_total(&combatant->lost) > 0)
        append_strength(g_string_append(line, REPORT_LOSSES.text[view->language]), view->language,
                        &combatant->lost, combatant->points_lost);
    if (combatant->fate == FATE_RETREATED)
        say(line, view->language, &REPORT_RETREATED);
    const char *who = combatant->domain == NONE ? TERMS_INDEPENDENT.text[view->language]
                                                : view->domains[combatant->domain].id;
    writer_say(writer, combatant->domain == view->self ? outcome_tone(outcome) : TONE_NEWS,
               &REPORT_COMBATANT, combatant->camp + 1, who, line->str);
}

static void write_volley(ReportWriter *writer, const Volley *volley)
{
    Language language = writer->language;
    GString *losses = g_string_truncate(writer->list, 0);
    if (volley->points_lost > 0 || ships_total(&volley->lost) > 0)
        append_strength(losses, language, &volley->lost, volley->points_lost);
    if (volley->retreats > 0)
        say(g_string_append(losses, losses->len ? " " : ""), language, &REPORT_RETREATS);
    const Value cells[] = {VALUE(volley->phase),   VALUE(volley->camp + 1), VALUE(volley->attack),
                           VALUE(volley->defense), VALUE(volley->chance),   VALUE(volley->roll),
                           VALUE(losses->str)};
    writer_row(writer, NULL, cells);
}

static void write_combatants(ReportWriter *writer, const Battle *battle, Outcome outcome)
{
    Ships unnamed = {0};
    int32_t others = 0;
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count) {
        if (combatant->domain == view_of(writer)->self || combatant->is_ground ||
            !is_short(writer) || ++others <= COMBATANTS_SHOWN)
            write_combatant(writer, combatant, outcome);
        else
            ships_add(&unnamed, &combatant->ships);
    }
    if (others <= COMBATANTS_SHOWN)
        return;
    append_ships(g_string_truncate(writer->list, 0), writer->language, &unnamed);
    writer_say(writer, TONE_NEWS, &REPORT_OTHER_COMBATANTS, others - COMBATANTS_SHOWN,
               writer->list->str);
}

static bool is_bloodless(const Battle *battle, int32_t phase)
{
    EACH_IN (const Volley, volley, battle->volleys, battle->volley_count)
        if (volley->phase == phase && ships_total(&volley->lost) + volley->points_lost > 0)
            return false;
    return true;
}

/* A short report skips those after the first in which nobody was hit. */
static void write_phases(ReportWriter *writer, const Battle *battle)
{
    const Message *force = battle->kind == BATTLE_SPACE ? &REPORT_ATTACK : &REPORT_SIEGE;
    const Header columns[] = {{&REPORT_PHASE, CELL_INTEGER, 0},  {&REPORT_CAMP, CELL_INTEGER, 0},
                              {force, CELL_INTEGER, 8},          {&REPORT_DEFENSE, CELL_INTEGER, 8},
                              {&REPORT_CHANCE, CELL_INTEGER, 3}, {&REPORT_ROLL, CELL_INTEGER, 3},
                              {&REPORT_LOST, CELL_TEXT, 0}};
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    const Combatant *own = own_combatant(writer->view, battle);
    int32_t camp = own ? own->camp : 0;
    bool shows_all = !is_short(writer) || battle->kind == BATTLE_ASSAULT ||
                     battle->combatant_count <= COMBATANTS_SHOWN + 1;
    EACH_IN (const Volley, volley, battle->volleys, battle->volley_count)
        if ((shows_all || volley->camp == camp) &&
            (!is_short(writer) || volley->phase == 1 || !is_bloodless(battle, volley->phase)))
            write_volley(writer, volley);
    writer_close_table(writer);
}

void write_battle(ReportWriter *writer, const Battle *battle)
{
    const KnownStar *star = view_star(writer->view, battle->star);
    Outcome outcome = outcome_of(writer->view, battle);
    const Message *assault = battle->volley_count > 0 ? &REPORT_ASSAULT : &REPORT_RAZED;
    writer_subheading(writer, star,
                      PHRASE(battle->kind == BATTLE_SPACE ? &REPORT_SPACE_BATTLE : assault,
                             star ? star->name : "?", outcome_words[outcome]));
    write_combatants(writer, battle, outcome);
    if (battle->volley_count > 0)
        write_phases(writer, battle);
}
