/* What the strong detachments could take, and what the enemy could. */
#include "empire/forecast/front.h"

#include <stdlib.h>

#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* The rows of a short report: detachments share those for targets. */
enum { TARGET_ROWS = 20, LEAST_TARGETS = 2, THREAT_ROWS = 6 };
enum { HOPELESS = 10, ATTACK_WIDTH = 8 };

/* The enemy's attack and the date of that knowledge, built in the writer's list. */
typedef struct {
    Value attack, date;
} EnemyCells;

static EnemyCells enemy_cells(ReportWriter *writer, const Opposition *enemy, bool reinforced)
{
    const View *view = writer->view;
    GString *texts = g_string_truncate(writer->list, 0);
    if (enemy->domain != NONE)
        append_rated_attack(texts, view->language, opposition_attack(view, enemy), enemy->rating);
    else
        g_string_append(texts, enemy->seen == NEVER ? "?" : "0");
    g_string_append(texts, reinforced ? "+" : "");
    size_t date = g_string_append_c(texts, '\0')->len;
    append_date(texts, view, enemy->seen, enemy->source);
    return (EnemyCells){VALUE(texts->str), VALUE(texts->str + date)};
}

static void write_target(ReportWriter *writer, const Prospect *target)
{
    EnemyCells enemy =
        enemy_cells(writer, target->enemy, reinforcements_attack(writer->view, target->enemy) > 0);
    const Value cells[] = {VALUE(target->to->name),
                           owner_cell(writer->view, target->to),
                           VALUE(target->arrives),
                           VALUE(target->enemy->ground.troops.points),
                           enemy.attack,
                           VALUE(target->chance),
                           enemy.date};
    writer_row(writer, target->to, cells);
}

static guint end_of_detachment(const GArray *targets, guint first)
{
    guint end = first;
    while (end < targets->len &&
           ITEMS(Prospect, targets)[end].from == ITEMS(Prospect, targets)[first].from)
        end++;
    return end;
}

static void write_targets(ReportWriter *writer, const GArray *targets)
{
    const Header columns[] = {{&REPORT_TARGET, CELL_TEXT, writer->place_width},
                              {&REPORT_OWNER, CELL_TEXT, OWNER_WIDTH},
                              {&REPORT_ARRIVES, CELL_INTEGER, 4},
                              {&REPORT_DEF, CELL_INTEGER, 4},
                              {&REPORT_ENEMY, CELL_INTEGER, ATTACK_WIDTH},
                              {&REPORT_ODDS, CELL_INTEGER, 9},
                              {&REPORT_KNOWN, CELL_TEXT, 0}};
    guint detachments = 0;
    for (guint first = 0; first < targets->len; first = end_of_detachment(targets, first))
        detachments++;
    if (detachments == 0)
        return;
    guint rows = is_short(writer) ? MAX(TARGET_ROWS / detachments, LEAST_TARGETS) : G_MAXUINT;
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    for (guint first = 0, end = 0; first < targets->len; first = end) {
        end = end_of_detachment(targets, first);
        const Prospect *own = &ITEMS(Prospect, targets)[first];
        guint count = end - first;
        guint shown = MIN(count, rows);
        while (is_short(writer) && shown > LEAST_TARGETS && own[shown - 1].chance < HOPELESS)
            shown--;
        writer_group(writer, false,
                     PHRASE(count > shown ? &REPORT_BEST_TARGETS : &REPORT_TARGETS, own->from->name,
                            own_attack(writer->view, &own->from->detachment->ships), count));
        EACH_IN (const Prospect, target, own, shown)
            write_target(writer, target);
    }
    writer_close_table(writer);
}

static void write_threat(ReportWriter *writer, const Prospect *threat)
{
    const KnownStar *star = threat->to;
    EnemyCells enemy = enemy_cells(writer, threat->enemy, false);
    const Value cells[] = {
        VALUE(star->name),
        VALUE(star->works.defense),
        star->detachment ? VALUE(own_attack(writer->view, &star->detachment->ships)) : VALUE("-"),
        VALUE(threat->from->name),
        VALUE(threat->arrives),
        enemy.attack,
        VALUE(threat->chance),
        enemy.date};
    writer_row(writer, star, cells);
}

static int by_star(const void *one, const void *other)
{
    return COMPARE(((const Prospect *)one)->to, ((const Prospect *)other)->to);
}

static void write_other_threats(ReportWriter *writer, Prospect *threats, guint count)
{
    qsort(threats, count, sizeof *threats, by_star);
    GString *names = g_string_truncate(writer->list, 0);
    EACH_IN (const Prospect, threat, threats, count)
        append_star_after(names, threat == threats ? NULL : threat[-1].to, threat->to);
    writer_say(writer, TONE_ALERT, &REPORT_ALSO_THREATENED, names->str);
}

static void write_threats(ReportWriter *writer, GArray *threats)
{
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_DEF, CELL_INTEGER, 3},
                              {&REPORT_YOURS, CELL_INTEGER, ATTACK_WIDTH - 1},
                              {&REPORT_FROM, CELL_TEXT, writer->place_width},
                              {&REPORT_ARRIVES, CELL_INTEGER, 4},
                              {&REPORT_ENEMY, CELL_INTEGER, ATTACK_WIDTH},
                              {&REPORT_RISK, CELL_INTEGER, 0},
                              {&REPORT_KNOWN, CELL_TEXT, 0}};
    if (threats->len == 0)
        return;
    guint rows = is_short(writer) ? MIN(threats->len, THREAT_ROWS) : threats->len;
    writer_subheading(writer, NULL, PHRASE(&REPORT_THREATS));
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    EACH_IN (const Prospect, threat, ITEMS(Prospect, threats), rows)
        write_threat(writer, threat);
    writer_close_table(writer);
    if (rows < threats->len)
        write_other_threats(writer, ITEMS(Prospect, threats) + rows, threats->len - rows);
}

void write_front(ReportWriter *writer)
{
    g_autoptr(Front) front = front_new(writer->view);
    if (front->targets->len + front->threats->len == 0)
        return;
    writer_section(writer, &REPORT_FRONT);
    write_targets(writer, front->targets);
    write_threats(writer, front->threats);
    writer_say(writer, TONE_NOTE, &REPORT_FRONT_LEGEND);
}
