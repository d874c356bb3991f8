/* The composer's forms that need no board: the set-up, standing orders, deals and letters. */
#include "catalogs/quad_page.h"
#include "quadrant/orders/judge.h"
#include "quadrant/report/html/parts.h"
#include "render/composer.h"
#include "render/html.h"

#define EACH_RIVAL(rival, report)                                  \
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, (report)->position) \
        if (rival == (report)->own)                                \
            continue;                                              \
        else

/* With a NULL order, the option that gives none. */
static void write_option(const QuadReport *report, const QuadOrder *order, const Phrase *label)
{
    g_autofree char *text = order ? quad_order_text(report->view, order) : g_strdup("");
    g_autofree char *words = phrase_text(report->view->language, label);
    composer_option(report->writer, &(ComposerOption){.order = text, .label = words});
}

static void open_choice(const QuadReport *report, const char *slot, int32_t which,
                        const Phrase *name)
{
    g_autofree char *own_slot = g_strdup_printf("%s %d", slot, which);
    g_autofree char *words = phrase_text(report->view->language, name);
    composer_open_choice(report->writer, own_slot, words, "");
}

/* Every way to complete a package with planets of its level from `first` on. */
static void write_packages(const QuadReport *report, QuadSegment segment, int32_t level,
                           QuadOrder package, int32_t first)
{
    const QuadBoard *board = &report->view->rules->board;
    if (package.cell_count == QUAD_MAX_LEVEL + 1 - level) {
        g_autoptr(GString) names = g_string_new(NULL);
        EACH_IN (const QuadCell, cell, package.cells, package.cell_count) {
            QuadCellName name = quad_cell_name(*cell);
            QUAD_LIST(report, names, &QUAD_REPORT_AS_IS, name.text);
        }
        write_option(
            report, &package,
            PHRASE(&QUAD_PAGE_PACKAGE, names->str,
                   (int64_t)package.cell_count * report->view->rules->points.planet[level]));
        return;
    }
    package.cell_count++;
    for (int32_t index = first; index < board->planet_count; index++) {
        const QuadSite *site = &board->planets[index];
        package.cells[package.cell_count - 1] = site->cell;
        if (site->level == level && !site->for_home && quad_segment(board, site->cell) == segment)
            write_packages(report, segment, level, package, index + 1);
    }
}

/* The scripts fill the element of that id with proposals. */
static void open_proposals(const QuadReport *report, const char *id, const Message *title,
                           const Message *note)
{
    composer_open_fold(report->writer, id, title);
    writer_say(report->writer, TONE_NOTE, note);
    html_markup(report->writer->out, "<div class=proposals></div>");
}

static void write_set_up(const QuadReport *report)
{
    open_proposals(report, "set-up", &QUAD_PAGE_SET_UP, &QUAD_PAGE_SET_UP_NOTE);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++) {
        open_choice(report, "colonies", segment,
                    PHRASE(&QUAD_PAGE_COLONIES_IN, quad_segment_names[segment]));
        write_option(report, NULL, PHRASE(&QUAD_PAGE_NO_CHOICE));
        for (int32_t level = QUAD_MAX_LEVEL; level > 0; level--)
            write_packages(report, segment, level, (QuadOrder){.verb = QUAD_DO_COLONIES}, 0);
        composer_close_choice(report->writer);
    }
    composer_close_fold(report->writer);
}

/* A standing order that is on or off. The option with no order is the present state. */
static void write_switch(const QuadReport *report, const char *slot, const Message *name,
                         bool is_on, QuadOrder change)
{
    open_choice(report, slot, change.other,
                PHRASE(name, report->view->names.empires[change.other]));
    write_option(report, NULL, PHRASE(is_on ? &QUAD_PAGE_IS_ON : &QUAD_PAGE_IS_OFF));
    write_option(report, &change, PHRASE(is_on ? &QUAD_PAGE_IS_OFF : &QUAD_PAGE_IS_ON));
    composer_close_choice(report->writer);
}

static void write_spies(const QuadReport *report)
{
    open_choice(report, "spies", 0, PHRASE(&QUAD_PAGE_SPIES));
    write_option(report, NULL, PHRASE(&QUAD_PAGE_UNCHANGED));
    EACH_RIVAL(rival, report)
    {
        const char *id = report->view->names.empires[rival->id];
        write_option(report, &(QuadOrder){.verb = QUAD_DO_SPY, .other = rival->id},
                     PHRASE(&QUAD_PAGE_WATCH, id));
        write_option(report, &(QuadOrder){.verb = QUAD_DO_SPY, .other = rival->id, .steals = true},
                     PHRASE(&QUAD_PAGE_ROB, id));
    }
    write_option(report, &(QuadOrder){.verb = QUAD_DO_SPY}, PHRASE(&QUAD_PAGE_RECALL));
    composer_close_choice(report->writer);
}

static void write_standing_orders(const QuadReport *report)
{
    composer_open_fold(report->writer, "standing", &QUAD_PAGE_STANDING);
    write_spies(report);
    EACH_RIVAL(rival, report)
    {
        const QuadRelation *relation = &report->own->relations[rival->id];
        write_switch(report, "leave", &QUAD_PAGE_LEAVE, relation->allows,
                     (QuadOrder){.verb = relation->allows ? QUAD_DO_DENY : QUAD_DO_ALLOW,
                                 .other = rival->id});
        if (!quad_was_aggressor(report->own))
            write_switch(
                report, "protest", &QUAD_PAGE_PROTEST, relation->protests,
                (QuadOrder){.verb = relation->protests ? QUAD_DO_TOLERATE : QUAD_DO_PROTEST,
                            .other = rival->id});
    }
    composer_close_fold(report->writer);
}

static void write_answers(const QuadReport *report)
{
    EACH_RIVAL(maker, report)
    {
        g_autofree char *terms = quad_offer_text(report->view, &QUAD_REPORT_OFFER_RECEIVED,
                                                 maker->id, &maker->offers[report->own->id]);
        if (!terms || quad_offer_obstacle(report->view, maker->id).what)
            continue;
        open_choice(report, "answer", maker->id, PHRASE(&QUAD_REPORT_AS_IS, terms));
        write_option(report, NULL, PHRASE(&QUAD_PAGE_DECLINE));
        write_option(report, &(QuadOrder){.verb = QUAD_DO_ACCEPT, .other = maker->id},
                     PHRASE(&QUAD_PAGE_ACCEPT));
        composer_close_choice(report->writer);
    }
}

static void write_letters(const QuadReport *report)
{
    composer_open_letters(report->writer);
    EACH_RIVAL(rival, report)
    write_option(report, &(QuadOrder){.verb = QUAD_DO_MESSAGE, .other = rival->id},
                 PHRASE(&QUAD_REPORT_AS_IS, report->view->seats[rival->id - 1].name));
    composer_close_letters(report->writer);
}

void quad_write_composer(const QuadReport *report)
{
    bool is_set_up = report->position->turn < QUAD_SET_UP_TURN;
    composer_open(report->writer, is_set_up ? &QUAD_PAGE_HOW_TO_SET_UP : &QUAD_PAGE_HOW_TO);
    if (is_set_up) {
        write_set_up(report);
    } else {
        write_answers(report);
        open_proposals(report, "skip", &QUAD_PAGE_SKIP, &QUAD_PAGE_SKIP_NOTE);
        composer_close_fold(report->writer);
        quad_write_deal_form(report);
    }
    write_standing_orders(report);
    write_letters(report);
    composer_close(report->writer, report->view->names.empires[report->own->id],
                   report->position->turn + 1);
}
