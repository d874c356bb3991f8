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

/* What a move says besides its verb. */
typedef struct {
    const char *unit, *origin, *target, *share;
} MoveNames;

static Term move_verb(const Order *order)
{
    switch (order->kind) {
    case ORDER_DETACHMENT:
        return mission_terms[order->mission];
    case ORDER_SQUADRON_MODE:
        return posture_terms[order->posture];
    case ORDER_SQUADRON_ATTACK:
        return TERM_ATTACK;
    case ORDER_STANDING_CANCEL:
        return TERM_CANCEL_REDEPLOY;
    default:
        return TERM_REDEPLOY;
    }
}

static bool has_course(const Order *order)
{
    return term_between(move_verb(order), TERM_REDEPLOY, TERM_ATTACK);
}

static void write_move(GString *out, Language language, const Order *order, const MoveNames *names)
{
    bool standing = order->kind == ORDER_STANDING_SET || order->kind == ORDER_STANDING_CANCEL;
    write_pair(out, standing ? names->origin : names->unit, term_text(move_verb(order), language));
    if (!has_course(order))
        return;
    write_word(out, names->target);
    write_word(out, names->share);
    g_string_append_c(out, '%');
}

static void write_unit_order(GString *out, const View *view, const Order *order)
{
    char share[sizeof "-2147483648"];
    g_snprintf(share, sizeof share, "%d", order->percent);
    if (order->kind == ORDER_DETACHMENT) {
        UnitId id = detachment_id(view_star(view, order->star));
        const char *target = has_course(order) ? view_star(view, order->target)->name : NULL;
        write_move(out, view->language, order, &(MoveNames){id.text, NULL, target, share});
        return;
    }
    const KnownConstellation *origin = view_constellation(view, order->constellation);
    UnitId id = squadron_id(origin);
    const char *target =
        has_course(order) ? view_constellation(view, order->destination)->name : NULL;
    write_move(out, view->language, order, &(MoveNames){id.text, origin->name, target, share});
}

void order_write_pattern(GString *out, Language language, const Order *order)
{
    write_move(out, language, order, &(MoveNames){"{0}", "{1}", "{2}", "{3}"});
}

static void write_budget(GString *out, const View *view, const Order *order)
{
    BudgetKind kind = order->budget_kind;
    g_string_append(out, term_text(TERM_BUDGET, view->language));
    if (order->sector == NONE || kind != BUDGET_PLANETARY)
        write_word(out, term_text(budget_terms[kind], view->language));
    else
        write_word(out, fleet_id(view_sector(view, order->sector)).text);

    if (order->kind == ORDER_BUDGET_RESET) {
        write_word(out, term_text(TERM_STANDARD, view->language));
        return;
    }
    for (int line = 0; line < budget_line_counts[kind]; line++)
        if (order->budget.share[line] > 0) {
            write_word(out, budget_line_text(kind, line, view->language));
            write_number(out, order->budget.share[line]);
        }
}

static void write_diplomacy(GString *out, const View *view, const Order *order)
{
    Term term = diplomacy_terms[order->kind];
    if (term_between(term, TERM_PROPOSE, TERM_LEAVE))
        write_pair(out, term_text(TERM_ALLIANCE, view->language), term_text(term, view->language));
    else
        g_string_append(out, term_text(term, view->language));
    if (term != TERM_LEAVE)
        write_word(out, view->domains[order->other].id);
}

void order_write(GString *out, const View *view, const Order *order)
{
    switch (order_form(order->kind).family) {
    case FAMILY_DIPLOMACY:
        write_diplomacy(out, view, order);
        break;
    case FAMILY_FLEET:
        write_pair(out, fleet_id(view_sector(view, order->sector)).text,
                   term_text(posture_terms[order->posture], view->language));
        break;
    case FAMILY_SQUADRON:
    case FAMILY_DETACHMENT:
        write_unit_order(out, view, order);
        break;
    case FAMILY_BUDGET:
        write_budget(out, view, order);
        break;
    }
}
