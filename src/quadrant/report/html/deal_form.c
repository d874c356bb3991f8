/* The form that makes an offer: data/pages/quadrant/deal.js builds it from these tables. */
#include <string.h>

#include "catalogs/quad_page.h"
#include "catalogs/quad_word.h"
#include "quadrant/orders/orders.h"
#include "quadrant/report/html/parts.h"
#include "render/composer.h"
#include "render/html.h"
#include "render/page_data.h"

/* Adds [as an order has it, as a sentence has it, its sort]. A side gives one of each sort. */
static void add_good(json_t *list, const QuadView *view, const char *sort, QuadGoods good)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    quad_goods_write(typed, view, &good);
    g_autofree char *words = quad_goods_text(view, &good);
    json_array_append_new(list, json_pack("[sss]", g_strchug(typed->str), words, sort));
}

static bool may_share(const QuadView *view, const QuadEmpire *giver, QuadTechnologyId id)
{
    int32_t holders = view->position.holders[id];
    return holders > 0 && holders < view->rules->limits.holders &&
           view->own->technologies[id] == (giver == view->own);
}

/* All that the giver could part with, as far as the player knows. */
static json_t *list_goods(const QuadView *view, const QuadEmpire *giver, const QuadEmpire *taker)
{
    json_t *list = json_array();
    const QuadRelation *relation = &giver->relations[taker->id];
    bool have_fought =
        relation->strike != QUAD_NO_STRIKE || taker->relations[giver->id].strike != QUAD_NO_STRIKE;
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++) {
        QuadGoods good = {0};
        good.promises[treaty] = true;
        if (!relation->promises[treaty] && (treaty != QUAD_PEACE || have_fought))
            add_good(list, view, quad_treaty_keys[treaty], good);
    }
    QUAD_EACH_PLANET (const QuadPlanet, planet, &view->position)
        if (planet->owner == giver->id && planet->cell != giver->home)
            add_good(list, view, "planet", (QuadGoods){.planet = planet->cell});
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (may_share(view, giver, id))
            add_good(list, view, "technology", (QuadGoods){.technology = id});
    for (int32_t points = 1; points <= MIN(giver->score, view->rules->limits.given); points++)
        add_good(list, view, "points", (QuadGoods){.points = points});
    return list;
}

static char *spelling(const QuadView *view, const Message *keyword)
{
    const char *spellings = keyword->text[view->language];
    return g_strndup(spellings, strcspn(spellings, " "));
}

void quad_write_deal_form(const QuadReport *report)
{
    const QuadView *view = report->view;
    g_autofree char *offer = spelling(view, &QUAD_WORD_OFFER);
    g_autofree char *between = spelling(view, &QUAD_WORD_FOR);
    json_t *partners = json_array();
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, report->position)
        if (rival != view->own)
            json_array_append_new(
                partners,
                json_pack("{ss so so so}", "name", view->seats[rival->id - 1].name, "opening",
                          json_sprintf("%s %s", offer, view->names.empires[rival->id]), "given",
                          list_goods(view, view->own, rival), "asked",
                          list_goods(view, rival, view->own)));
    composer_open_fold(report->writer, "deal", &QUAD_PAGE_DEAL);
    writer_say(report->writer, TONE_NOTE, &QUAD_PAGE_DEAL_NOTE, view->rules->limits.given);
    page_data(report->writer->out, "deal-data",
              json_pack("{ss so}", "between", between, "partners", partners));
    composer_close_fold(report->writer);
}
