#include "catalogs/quad_event.h"
#include "catalogs/quad_page.h"
#include "quadrant/orders/orders.h"
#include "quadrant/report/html/parts.h"
#include "quadrant/turn/act.h"

char *quad_order_text(const QuadView *view, const QuadOrder *order)
{
    GString *text = g_string_new(NULL);
    quad_order_write(text, view, order);
    return g_string_free(text, FALSE);
}

/* Chances, points and obstacles. The other events only say that the order was carried out. */
static bool is_worth_telling(const QuadEvent *event)
{
    static const Message *const telling[] = {
        &QUAD_EVENT_MAY_JUMP, &QUAD_EVENT_MAY_COLONIZE, &QUAD_EVENT_MAY_CAPTURE,
        &QUAD_EVENT_MAY_KILL, &QUAD_EVENT_MAY_HACK,     &QUAD_EVENT_MAY_BOARD,
        &QUAD_EVENT_MARKED,   &QUAD_EVENT_RUN_ENDED,    &QUAD_EVENT_POINTS};
    EACH_IN (const Message *const, what, telling, G_N_ELEMENTS(telling))
        if (event->what == *what)
            return true;
    return event->tone == QUAD_SETBACK;
}

char *quad_rehearse(const QuadView *view, QuadPosition *position, const QuadOrder *order)
{
    g_autoptr(GArray) events = ARRAY_OF(QuadEvent);
    QuadRound round = {.position = position, .is_forecast = true, .events = events};
    QuadGo go = quad_go(&round, view->own->id);
    position->turn++;
    quad_act(&go, order);
    g_autoptr(GString) advice = g_string_new(NULL);
    EACH (const QuadEvent, event, events) {
        if (event->tone == QUAD_FAULT)
            return NULL;
        if (event->told != view->own->id || !is_worth_telling(event))
            continue;
        QuadEventTexts texts;
        Phrase phrase = quad_event_phrase(view, event, &texts);
        g_autofree char *change = g_strdup_printf("%+d", event->numbers[0]);
        phrase_append(g_string_append(advice, advice->len > 0 ? " " : ""), view->language,
                      event->what == &QUAD_EVENT_POINTS
                          ? PHRASE(&QUAD_PAGE_POINTS, quad_source_terms[event->subject], change)
                          : &phrase);
    }
    return g_strdup(advice->str);
}

json_t *quad_add_proposal(QuadProposals *proposals, const char *kind, const QuadOrder *order,
                          const Phrase *label, const char *advice)
{
    g_autofree char *text = quad_order_text(proposals->view, order);
    g_autofree char *words = label ? phrase_text(proposals->view->language, label) : NULL;
    json_t *proposal = json_pack("{ss ss ss* ss*}", "kind", kind, "text", text, "label", words,
                                 "advice", advice && *advice ? advice : NULL);
    json_t *ships = order->ship_count > 0 ? json_array() : NULL;
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count)
        json_array_append_new(ships, json_integer(*number));
    if (ships)
        json_object_set_new(proposal, "ships", ships);
    json_array_append_new(proposals->list, proposal);
    return proposal;
}

static void set_limit(QuadProposals *proposals, const char *limit, int32_t most, const Phrase *why)
{
    g_autofree char *reason = phrase_text(proposals->view->language, why);
    json_object_set_new(proposals->limits, limit, json_pack("[is]", most, reason));
}

void quad_proposal_uses(QuadProposals *proposals, json_t *proposal, const char *limit,
                        int32_t amount, int32_t most, const Phrase *why)
{
    set_limit(proposals, limit, most, why);
    json_object_update_missing_new(proposal, json_pack("{s{}}", "uses"));
    json_object_set_new(json_object_get(proposal, "uses"), limit, json_integer(amount));
}

static void propose_homes(QuadProposals *proposals)
{
    const QuadBoard *board = &proposals->view->rules->board;
    EACH_IN (const QuadSite, site, board->planets, board->planet_count) {
        QuadCellName cell = quad_cell_name(site->cell);
        const QuadOrder order = {.verb = QUAD_DO_HOME, QUAD_CELL(site->cell)};
        const Phrase *label = PHRASE(&QUAD_PAGE_WISH_HOME, cell.text,
                                     quad_segment_names[quad_segment(board, site->cell)]);
        if (site->for_home)
            json_object_set_new(quad_add_proposal(proposals, "wish", &order, label, NULL), "planet",
                                json_string(cell.text));
    }
}

json_t *quad_page_proposals(const QuadView *view)
{
    QuadProposals proposals = {view, json_array(), json_object()};
    int32_t logistics = quad_trait(&view->position, view->own, QUAD_LOGISTICS);
    set_limit(&proposals, "logistics", logistics, PHRASE(&QUAD_PAGE_NO_LOGISTICS, logistics));
    if (view->position.turn < QUAD_SET_UP_TURN) {
        propose_homes(&proposals);
    } else {
        quad_propose_flights(&proposals);
        quad_propose_skips(&proposals);
    }
    return json_pack("{so so}", "proposals", proposals.list, "limits", proposals.limits);
}
