#include "quadrant/report/sections.h"

void quad_list_add(const QuadReport *report, GString *list, const Phrase *phrase)
{
    if (list->len > 0)
        g_string_append(list, ", ");
    phrase_append(list, report->view->language, phrase);
}

Phrase quad_fleet_phrase(const int32_t ships[QUAD_SHIP_KINDS], const QuadCard *card)
{
    return *PHRASE(&QUAD_REPORT_FLEET, ships[QUAD_BASIC], card->fleet[QUAD_BASIC],
                   ships[QUAD_TRADER], card->fleet[QUAD_TRADER], ships[QUAD_ZEUS],
                   card->fleet[QUAD_ZEUS], ships[QUAD_ACHILLES], card->fleet[QUAD_ACHILLES]);
}

char quad_letter(QuadEmpireId id)
{
    return (char)('a' + id - 1);
}

const char *quad_card_name(const QuadView *view, const QuadEmpire *empire)
{
    return quad_card(&view->position, empire)->entry.names[view->language];
}

void quad_list_buildings(const QuadReport *report, GString *list, const QuadPlanet *planet)
{
    if (quad_is_home(report->position, planet))
        QUAD_LIST(report, list, &QUAD_REPORT_IS_HOME);
    for (QuadBuilding building = 0; building < QUAD_BUILDING_KINDS; building++)
        if (planet->buildings[building])
            QUAD_LIST(report, list, quad_building_terms[building]);
}

char *quad_offer_text(const QuadView *view, const Message *wording, QuadEmpireId other,
                      const QuadOffer *offer)
{
    if (quad_goods_are_empty(&offer->give))
        return NULL;
    g_autofree char *given = quad_goods_text(view, &offer->give);
    g_autofree char *asked = quad_goods_text(view, &offer->take);
    return said(view->language, wording, view->names.empires[other], given, asked);
}

bool quad_is_unexplored(const QuadView *view, const QuadPlanet *planet)
{
    return view->position.turn >= QUAD_SET_UP_TURN && planet->owner == QUAD_NOBODY &&
           quad_sighting(view, planet->cell) == QUAD_NEVER_SEEN;
}
