#include "empire/model/names.h"
#include "empire/orders/orders.h"
#include "empire/orders/terms.h"
#include "render/text_layout.h"

static void write_word(GString *out, const char *word)
{
    g_string_append(g_string_append_c(out, ' '), word);
}

static void write_number(GString *out, int32_t number)
{
    layout_number(g_string_append_c(out, ' '), number, 0);
}

static void write_pair(GString *out, const char *first, const char *second)
{
    write_word(g_string_append(out, first), second);
}

static void write_course(GString *out, const char *destination, int32_t percent)
{
    write_word(out, destination);
    write_number(out, percent);
    g_string_append_c(out, '%');
}

static void write_squadron_order(GString *out, const View *view, const Order *order, Term verb)
{
    const KnownConstellation *origin = view_constellation(view, order->constellation);
    UnitId id = squadron_id(origin);
    bool standing = order->kind == ORDER_STANDING_SET || order->kind == ORDER_STANDING_CANCEL;
    write_pair(out, standing ? origin->name : id.text, term_text(verb));
    if (verb == TERM_REDEPLOY || verb == TERM_ATTACK)
        write_course(out, view_constellation(view, order->destination)->name, order->percent);
}

static void write_detachment_order(GString *out, const View *view, const Order *order)
{
    UnitId id = detachment_id(view_star(view, order->star));
    write_pair(out, id.text, term_text(mission_terms[order->mission]));
    if (order->mission != MISSION_STANDARD)
        write_course(out, view_star(view, order->target)->name, order->percent);
}

static void write_budget(GString *out, const View *view, const Order *order)
{
    BudgetKind kind = order->budget_kind;
    g_string_append(out, term_text(TERM_BUDGET));
    if (order->sector == NONE || kind != BUDGET_PLANETARY)
        write_word(out, term_text(budget_terms[kind]));
    else
        write_word(out, fleet_id(view_sector(view, order->sector)).text);

    if (order->kind == ORDER_BUDGET_RESET) {
        write_word(out, term_text(TERM_STANDARD));
        return;
    }
    for (int line = 0; line < budget_line_counts[kind]; line++)
        if (order->budget.share[line] > 0) {
            write_word(out, budget_line_text(kind, line));
            write_number(out, order->budget.share[line]);
        }
}

static void write_diplomacy(GString *out, const View *view, const Order *order)
{
    Term term = diplomacy_terms[order->kind];
    if (term_between(term, TERM_PROPOSE, TERM_LEAVE))
        write_pair(out, term_text(TERM_ALLIANCE), term_text(term));
    else
        g_string_append(out, term_text(term));
    if (term != TERM_LEAVE)
        write_word(out, view->domains[order->other].id);
}

void order_write(GString *out, const View *view, const Order *order)
{
    switch (order->kind) {
    case ORDER_DIRECTIVE:
        write_pair(out, fleet_id(view_sector(view, order->sector)).text,
                   term_text(posture_terms[order->posture]));
        break;
    case ORDER_SQUADRON_MODE:
        write_squadron_order(out, view, order, posture_terms[order->posture]);
        break;
    case ORDER_SQUADRON_REDEPLOY:
    case ORDER_STANDING_SET:
        write_squadron_order(out, view, order, TERM_REDEPLOY);
        break;
    case ORDER_SQUADRON_ATTACK:
        write_squadron_order(out, view, order, TERM_ATTACK);
        break;
    case ORDER_STANDING_CANCEL:
        write_squadron_order(out, view, order, TERM_CANCEL_REDEPLOY);
        break;
    case ORDER_DETACHMENT:
        write_detachment_order(out, view, order);
        break;
    case ORDER_BUDGET:
    case ORDER_BUDGET_RESET:
        write_budget(out, view, order);
        break;
    default:
        write_diplomacy(out, view, order);
    }
}
