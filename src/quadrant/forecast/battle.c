#include "quadrant/forecast/battle.h"

#include "catalogs/quad_forecast.h"
#include "quadrant/forecast/question.h"
#include "quadrant/model/odds.h"
#include "quadrant/model/queries.h"
#include "quadrant/view/words.h"
#include "render/text_layout.h"

enum { ATTACKER = 1, DEFENDER };

/* The two sides as empires of a position, so that the turn's own formulas apply. */
typedef struct {
    QuadRules rules;
    QuadPosition position;
} AskedFight;

/* Every ship stands at the first planet, which puts them all in one segment. */
static void line_up(AskedFight *battle, QuadEmpireId id, const QuadSide *side, const QuadView *view)
{
    QuadEmpire *empire = &battle->position.empires[id];
    QuadPlanet *planet = battle->position.planets;
    empire->card = id;
    battle->rules.cards[id] = side->card ? *side->card : view->rules->baseline;
    for (QuadTechnologyId each = 0; each < QUAD_TECHNOLOGY_SLOTS; each++)
        empire->technologies[each] =
            side->technologies[each] || (side->is_own && view->own->technologies[each]);
    EACH_IN (const QuadShipKind, kind, side->ships, side->ship_count)
        quad_add_ship(empire, *kind)->cell = planet->cell;
    if (side->has_megapolis) {
        planet->owner = id;
        planet->buildings[QUAD_MEGAPOLIS] = true;
    }
}

static void write_item(GString *out, Language language, const Phrase *phrase)
{
    layout_wrap_phrase(out, "- ", "  ", language, phrase);
}

static void write_odds(const QuadPosition *position, Language language, GString *out)
{
    const QuadEmpire *empire = &position->empires[ATTACKER];
    const QuadShip *target = position->empires[DEFENDER].ships;
    layout_wrap_phrase(out, "", "", language,
                       PHRASE(&QUAD_FORECAST_ODDS_HEADING, quad_ship_terms[target->kind],
                              quad_defense_of(position, target)));
    QuadChance survives = QUAD_CERTAIN;
    int32_t counts[QUAD_SHIP_KINDS] = {0};
    int32_t attacks = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, empire) {
        QuadFightOdds odds = quad_fight_odds(position, ship, target);
        survives = quad_chance_of_both(survives, QUAD_CERTAIN - odds.kills);
        attacks++;
        if (counts[ship->kind]++ == 0)
            write_item(out, language,
                       PHRASE(&QUAD_FORECAST_ATTACKER, quad_ship_terms[ship->kind],
                              quad_attack_of(position, ship), quad_percent(odds.kills),
                              quad_percent(odds.dies)));
    }
    if (attacks > 1)
        write_item(out, language,
                   PHRASE(&QUAD_FORECAST_TOGETHER, attacks, quad_percent(QUAD_CERTAIN - survives)));
    QuadChance boards = quad_chance_of_roll(quad_trait(position, empire, QUAD_BOARD));
    if (target->kind == QUAD_TRADER && attacks - counts[QUAD_TRADER] >= 2)
        write_item(out, language, PHRASE(&QUAD_FORECAST_BOARDING, quad_percent(boards)));
    QuadChance hacks = quad_chance_of_faces(quad_trait(position, empire, QUAD_CRYPTO));
    if (hacks > 0 && !quad_is_warship(target->kind))
        write_item(out, language, PHRASE(&QUAD_FORECAST_CRYPTO, quad_percent(hacks)));
}

static bool answer(const QuadView *view, const char *text, Language language, GString *out,
                   GError **error)
{
    QuadQuestion question;
    if (!quad_question_read(&question, text, view, language, error))
        return false;
    if (view->own->id != QUAD_NOBODY && !question.attacker.card && !question.defender.is_own) {
        question.attacker.card = quad_card(&view->position, view->own);
        question.attacker.is_own = true;
    }
    g_autofree AskedFight *battle = g_new(AskedFight, 1);
    battle->rules = *view->rules;
    quad_position_init(&battle->position, &battle->rules, DEFENDER);
    line_up(battle, ATTACKER, &question.attacker, view);
    line_up(battle, DEFENDER, &question.defender, view);
    write_odds(&battle->position, language, out);
    layout_wrap_phrase(out, "", "", language, PHRASE(&QUAD_FORECAST_ODDS_ASSUMPTIONS));
    if (question.attacker.is_own || question.defender.is_own)
        layout_wrap_phrase(out, "", "", language, PHRASE(&QUAD_FORECAST_OWN_SIDE));
    return true;
}

bool quad_battle_odds(const QuadView *view, const char *question, Language language, GString *out,
                      GError **error)
{
    if (view)
        return answer(view, question, language, out, error);
    g_autoptr(QuadRules) rules = quad_rules_read(NULL);
    g_autofree QuadView *nobodys = g_new0(QuadView, 1);
    nobodys->rules = rules;
    nobodys->own = &nobodys->position.empires[QUAD_NOBODY];
    return answer(nobodys, question, language, out, error);
}
