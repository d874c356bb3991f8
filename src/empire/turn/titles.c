/* Steps 22 and 24: who is out, who controls what, and the titles that follow (§3, ruling 9). */
#include "empire/turn/steps.h"

/* A fallen domain keeps its contacts, and nothing else that binds it to them. */
static void end_wars_and_offers(Relation *relation)
{
    relation->at_war = relation->offers_peace = relation->offers_alliance = false;
}

static void retire(Turn *turn, DomainId domain)
{
    Domain *self = &turn->world->domains[domain];
    self->rank.out = true;
    turn_notify(turn, NONE, EVENT_DOMAIN_OUT, NONE, domain);
    alliance_leave(turn, domain);
    EACH (Relation, relation, self->relations) {
        end_wars_and_offers(domain_relation(&turn->world->domains[relation->other], domain));
        end_wars_and_offers(relation);
    }
    EACH (Squadron, squadron, self->squadrons) {
        squadron->standing_target = NONE;
        squadron->standing_percent = 0;
    }
}

static void retire_the_fallen(Turn *turn)
{
    const World *world = turn->world;
    g_autofree bool *has_ships = g_new0(bool, (gsize)world->domain_count);
    EACH (const Force, force, turn->stationed)
        has_ships[force->unit.owner] = true;
    EACH (const Force, force, turn->flying)
        has_ships[force->unit.owner] = true;
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        if (!world->domains[domain].rank.out && !has_ships[domain] &&
            turn->domain_turns[domain].stars->len == 0)
            retire(turn, domain);
}

static void report_control(Turn *turn, ConstellationId constellation)
{
    const World *world = turn->world;
    DomainId before = turn->controllers[constellation];
    DomainId now = constellation_controller(world, constellation);
    if (before == now)
        return;
    if (before != NONE)
        turn_notify(turn, before, EVENT_CONTROL_LOST,
                    first_charted_star(world, before, constellation), NONE);
    if (now == NONE)
        return;
    StarId owned = world->constellations[constellation].first;
    while (world->stars[owned].owner != now)
        owned++;
    turn_notify(turn, now, EVENT_CONTROL_GAINED, owned, NONE);
}

void step_grant_titles(Turn *turn)
{
    for (ConstellationId group = 0; group < turn->world->constellation_count; group++)
        report_control(turn, group);
    retire_the_fallen(turn);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        Rank *rank = &turn->world->domains[domain].rank;
        Title earned =
            title_for(turn->rules, (int32_t)turn->domain_turns[domain].constellations->len);
        rank->title = MAX(rank->title, earned);
    }
}

int32_t *realm_sizes(const Turn *turn)
{
    int32_t *sizes = g_new0(int32_t, (gsize)turn->world->domain_count);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        int32_t own = (int32_t)turn->domain_turns[domain].constellations->len;
        DomainId suzerain = turn->world->domains[domain].suzerain;
        sizes[domain] += own;
        if (suzerain != NONE)
            sizes[suzerain] += own;
    }
    return sizes;
}

/* A Prince-Empereur who becomes Roi-Empereur wins when the first of his two counts ends. */
static void carry_count_over(const Turn *turn, Rank *rank)
{
    int32_t since = rank->imperial_since + turn->rules->victory.prince_emperor_turns -
                    turn->rules->victory.king_emperor_turns;
    rank->imperial_since = CLAMP(since, rank->imperial_since, turn->world->turn);
}

void step_grant_vassal_titles(Turn *turn)
{
    g_autofree int32_t *realms = realm_sizes(turn);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        Rank *rank = &turn->world->domains[domain].rank;
        Title old = rank->title_with_vassals;
        Title title = title_with_vassals_for(turn->rules, rank->title, realms[domain]);
        if (title == old)
            continue;
        rank->title_with_vassals = title;
        TELL(turn, NONE, EVENT_TITLE, NONE, domain, .amount = title, .extra = old);
        if (old == TITLE_PRINCE_EMPEROR && title == TITLE_KING_EMPEROR &&
            rank->imperial_since != NEVER)
            carry_count_over(turn, rank);
    }
    victory_check(turn);
}
