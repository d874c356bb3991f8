#include "quadrant/galaxy/galaxy.h"

#include "base/error.h"
#include "quadrant/turn/steps.h"

enum { UNDEALT = -1 };

static int32_t players_with(const QuadPosition *position, int32_t card)
{
    int32_t count = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        count += empire->card == card;
    return count;
}

/* A player may ask for a card. The others are dealt those that are least in play. */
static void deal_cards(QuadRound *round, Node *players)
{
    QuadPosition *position = round->position;
    const QuadRules *rules = position->rules;
    Node *player = node_items(players);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        empire->card = quad_card_named(rules, node_get(player, "card"), UNDEALT);
        player = node_next(player);
    }
    int32_t deck[QUAD_MAX_CARDS] = {0};
    for (int32_t card = 0; card < rules->card_count; card++)
        deck[card] = card;
    Dice dice = quad_dice(round, QUAD_ROLL_CARDS, QUAD_NOBODY, 0);
    dice_shuffle(&dice, deck, (size_t)rules->card_count, sizeof *deck);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        int32_t rarest = deck[0];
        EACH_IN (const int32_t, card, deck, rules->card_count)
            if (players_with(position, *card) < players_with(position, rarest))
                rarest = *card;
        if (empire->card == UNDEALT)
            empire->card = rarest;
    }
}

static bool try_technology(QuadRound *round, QuadEmpire *empire, QuadTechnologyId id)
{
    if (id == QUAD_NO_TECHNOLOGY || quad_technology_obstacle(round->position, empire, id))
        return false;
    quad_learn(round->position, empire, id);
    empire->developed = 1;
    quad_score(round, empire, QUAD_FOR_SCIENCE, round->position->rules->points.starting_technology,
               QUAD_NOWHERE);
    return true;
}

/* Rolls again while the technology has all the holders that it may. */
static void roll_technology(QuadRound *round, QuadEmpire *empire)
{
    Dice dice = quad_dice(round, QUAD_ROLL_TECHNOLOGY, empire->id, 0);
    while (empire->developed == 0) {
        int32_t first = quad_d6(&dice);
        int32_t second = quad_d6(&dice);
        if (try_technology(round, empire, first + second))
            quad_tell(round, empire->id,
                      QUAD_EVENT(&QUAD_EVENT_TECHNOLOGY_ROLLED,
                                 QUAD_ABOUT(TECHNOLOGY, first + second),
                                 .numbers = {first, second}));
    }
}

static void equip(QuadRound *round, QuadEmpire *empire)
{
    const QuadCard *card = quad_card(round->position, empire);
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        for (int32_t made = 0; made < card->start[kind]; made++)
            quad_add_ship(empire, kind);
    quad_score(round, empire, QUAD_FOR_PEACEMAKER, round->position->rules->points.peacemaker,
               QUAD_NOWHERE);
    try_technology(round, empire, card->technology);
}

QuadState *quad_generate(const Setup *setup, const Wishes *wishes, GString *remarks, GError **error)
{
    if (wishes->stars != 0) {
        fail_as(error, FAILURE_USAGE, "Quadrant has no stars: give another board with --rules");
        return NULL;
    }
    g_autoptr(QuadRules) rules = quad_rules_read(wishes->rules);
    if (node_failed(wishes->rules))
        return NULL;
    g_autoptr(QuadState) state = quad_state_new(setup, g_steal_pointer(&rules), NULL);
    QuadPosition *position = &state->position;
    QuadRound round = {.position = position, .seed = &setup->seed, .events = state->events};
    deal_cards(&round, wishes->players);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position)
        equip(&round, empire);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        roll_technology(&round, empire);
        g_string_append_printf(remarks, "%s plays the card %s.\n", state->names.empires[empire->id],
                               quad_card(position, empire)->entry.id);
    }
    quad_state_settle(state);
    return quad_state_check(state, error) ? g_steal_pointer(&state) : NULL;
}
