/* The end of the game (§1.2, §3.3, ruling 10). */
#include "empire/turn/steps.h"

typedef bool Qualifies(const Rank *rank);

static bool is_in_play(const Rank *rank)
{
    return !rank->out;
}

static bool is_imperial(const Rank *rank)
{
    return !rank->out && title_rank(rank->title_with_vassals) == TITLE_EMPEROR;
}

static bool is_emperor(const Rank *rank)
{
    return !rank->out && rank->title == TITLE_EMPEROR;
}

static int32_t count_of(const World *world, Qualifies *qualifies)
{
    int32_t count = 0;
    EACH_IN (const Domain, domain, world->domains, world->domain_count)
        count += qualifies(&domain->rank);
    return count;
}

/* By title, then constellations, then stars, then lot. NONE if nobody qualifies. */
static DomainId best_of(const Turn *turn, Qualifies *qualifies)
{
    Contest best = contest_at(turn, 0);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        const Rank *rank = &turn->world->domains[domain].rank;
        const DomainTurn *domain_turn = &turn->domain_turns[domain];
        if (!qualifies(rank))
            continue;
        Wide score = title_rank(rank->title_with_vassals);
        score = score * (MAX_STARS + 1) + domain_turn->constellations->len;
        score = score * (MAX_STARS + 1) + domain_turn->stars->len;
        contest_enter_domain(&best, domain, score);
    }
    return best.winner;
}

/* Keeps the count of the only holder of an imperial title, and restarts everyone else's. */
static void count_imperial_turns(World *world)
{
    bool uncontested = count_of(world, is_imperial) == 1;
    EACH_IN (Domain, domain, world->domains, world->domain_count) {
        if (!uncontested || !is_imperial(&domain->rank))
            domain->rank.imperial_since = NEVER;
        else if (domain->rank.imperial_since == NEVER)
            domain->rank.imperial_since = world->turn;
    }
}

static Victory victory_by_vassals(const World *world)
{
    EACH_IN (const Domain, domain, world->domains, world->domain_count) {
        if (domain->rank.imperial_since == NEVER)
            continue;
        int32_t held = world->turn - domain->rank.imperial_since;
        bool is_king = domain->rank.title_with_vassals == TITLE_KING_EMPEROR;
        if (is_king && held >= world->rules.victory.king_emperor_turns)
            return VICTORY_KING_EMPEROR;
        if (!is_king && held >= world->rules.victory.prince_emperor_turns)
            return VICTORY_PRINCE_EMPEROR;
    }
    return VICTORY_NONE;
}

static void proclaim(Turn *turn, Victory victory, Qualifies *qualifies)
{
    DomainId winner = best_of(turn, qualifies);
    if (winner == NONE)
        return;
    turn->world->victory = victory;
    turn->world->winner = winner;
    TELL(turn, NONE, EVENT_VICTORY, NONE, winner, .amount = victory);
}

void victory_check(Turn *turn)
{
    World *world = turn->world;
    count_imperial_turns(world);
    Victory by_vassals = victory_by_vassals(world);
    int32_t last_turn = turn->rules->victory.last_turn;
    if (count_of(world, is_emperor) > 0)
        proclaim(turn, VICTORY_EMPEROR, is_emperor);
    else if (by_vassals != VICTORY_NONE)
        proclaim(turn, by_vassals, is_imperial);
    else if (world->domain_count > 1 && count_of(world, is_in_play) == 1)
        proclaim(turn, VICTORY_LAST_DOMAIN, is_in_play);
    else if (last_turn > 0 && world->turn >= last_turn)
        proclaim(turn, VICTORY_LAST_TURN, is_in_play);
}
