/* What a skip could build or research. */
#include "catalogs/quad_event.h"
#include "catalogs/quad_page.h"
#include "quadrant/report/html/parts.h"

/* NULL if the order could not run. */
static json_t *propose(QuadProposals *proposals, const QuadOrder *order, const Phrase *label)
{
    const QuadView *view = proposals->view;
    g_autofree QuadPosition *position = g_memdup2(&view->position, sizeof *position);
    g_autofree char *advice = quad_rehearse(view, position, order);
    json_t *proposal = advice ? quad_add_proposal(proposals, "skip", order, label, advice) : NULL;
    if (proposal && order->cell_count > 0)
        json_object_set_new(proposal, "planet", json_string(quad_cell_name(order->cells[0]).text));
    return proposal;
}

static void propose_ships(QuadProposals *proposals, QuadShipKind kind)
{
    const QuadView *view = proposals->view;
    int32_t pace = quad_trait(&view->position, view->own, QUAD_BUILDS);
    for (int32_t count = 1; count <= pace; count++) {
        const QuadOrder order = {.verb = QUAD_DO_BUILD, .kind = kind, .count = count};
        json_t *proposal =
            propose(proposals, &order, PHRASE(&QUAD_PAGE_BUILD, count, quad_ship_terms[kind]));
        if (!proposal)
            return;
        quad_proposal_uses(proposals, proposal, "yards", quad_is_warship(kind) ? pace : count, pace,
                           PHRASE(&QUAD_PAGE_YARDS_FULL, pace));
        quad_proposal_uses(proposals, proposal, quad_ship_keys[kind], 1, 1,
                           PHRASE(&QUAD_PAGE_KIND_ORDERED));
    }
}

static void propose_research(QuadProposals *proposals, QuadTechnologyId id)
{
    const QuadView *view = proposals->view;
    const char *name = view->rules->technologies[id].names[view->language];
    json_t *proposal = propose(proposals, &(QuadOrder){.verb = QUAD_DO_RESEARCH, .technology = id},
                               PHRASE(&QUAD_PAGE_RESEARCH, name));
    if (proposal)
        quad_proposal_uses(proposals, proposal, "research", 1, 1, PHRASE(&QUAD_EVENT_ONE_RESEARCH));
}

static void limit_building(QuadProposals *proposals, json_t *proposal, QuadBuilding building,
                           QuadCell site)
{
    const char *segment = quad_segment_names[quad_segment(&proposals->view->rules->board, site)];
    g_autofree char *limit = g_strconcat(quad_building_keys[building], " in ", segment, NULL);
    quad_proposal_uses(proposals, proposal, limit, 1, 1, PHRASE(&QUAD_PAGE_SEGMENT_BUILT));
}

static void propose_building(QuadProposals *proposals, QuadBuilding building, QuadCell site)
{
    const QuadView *view = proposals->view;
    QuadCellName cell = quad_cell_name(site);
    const QuadOrder order = {.verb = building == QUAD_BASE ? QUAD_DO_BASE : QUAD_DO_MEGAPOLIS,
                             QUAD_CELL(site)};
    json_t *proposal =
        propose(proposals, &order,
                PHRASE(building == QUAD_BASE ? &QUAD_PAGE_BASE : &QUAD_PAGE_MEGAPOLIS, cell.text));
    if (!proposal)
        return;
    int32_t most = view->rules->limits.buildings;
    json_object_set_new(proposal, "building", json_string(quad_building_keys[building]));
    limit_building(proposals, proposal, building, site);
    quad_proposal_uses(proposals, proposal, quad_building_keys[building], 1,
                       most - quad_building_count(&view->position, view->own, building),
                       PHRASE(&QUAD_PAGE_TOO_MANY_BUILDINGS, most));
}

static void propose_new_home(QuadProposals *proposals, QuadCell site)
{
    QuadCellName cell = quad_cell_name(site);
    json_t *proposal = propose(proposals, &(QuadOrder){.verb = QUAD_DO_HOME, QUAD_CELL(site)},
                               PHRASE(&QUAD_PAGE_NEW_HOME, cell.text));
    if (proposal)
        quad_proposal_uses(proposals, proposal, "home", 1, 1, PHRASE(&QUAD_PAGE_ONE_HOME));
}

void quad_propose_skips(QuadProposals *proposals)
{
    const QuadView *view = proposals->view;
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        propose_ships(proposals, kind);
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        propose_research(proposals, id);
    for (QuadBuilding building = 0; building < QUAD_BUILDING_KINDS; building++)
        QUAD_EACH_PLANET (const QuadPlanet, planet, &view->position)
            if (planet->owner == view->own->id)
                propose_building(proposals, building, planet->cell);
    QUAD_EACH_PLANET (const QuadPlanet, planet, &view->position)
        if (view->own->home == QUAD_NOWHERE &&
            (planet->owner == QUAD_NOBODY || planet->owner == view->own->id))
            propose_new_home(proposals, planet->cell);
}
