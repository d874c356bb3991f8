/* The parts of the HTML report. */
#pragma once

#include "quadrant/model/order.h"
#include "quadrant/report/sections.h"

void quad_draw_svg_map(const QuadView *view, GString *out);

/* For the scripts: what the card says of each cell, and the player's ships. */
json_t *quad_page_pieces(const QuadView *view);
/* The composer's section. The game must be running. */
void quad_write_composer(const QuadReport *report);
void quad_write_deal_form(const QuadReport *report);

/* The orders that the page proposes, as QuadProposal of data/pages/quadrant/plan.js describes them.
 * The rules themselves say whether each could run alone, and what it would bring; the page works
 * out only how they go together. */
typedef struct {
    const QuadView *view;
    json_t *list;
    json_t *limits; /* by name: [the most, why] */
} QuadProposals;

json_t *quad_page_proposals(const QuadView *view);
void quad_propose_flights(QuadProposals *proposals);
void quad_propose_skips(QuadProposals *proposals);

/* Rehearses an order on a position, which it changes. A new text of what the player should know of
 * it, maybe empty; or NULL if the order would be refused. */
char *quad_rehearse(const QuadView *view, QuadPosition *position, const QuadOrder *order);
/* Adds a proposal of that kind, and gives it to be completed. `label` and `advice` may be NULL. */
json_t *quad_add_proposal(QuadProposals *proposals, const char *kind, const QuadOrder *order,
                          const Phrase *label, const char *advice);
/* Notes that a proposal uses some of what a turn has only `most` of. */
void quad_proposal_uses(QuadProposals *proposals, json_t *proposal, const char *limit,
                        int32_t amount, int32_t most, const Phrase *why);

/* A new text. */
char *quad_order_text(const QuadView *view, const QuadOrder *order);
