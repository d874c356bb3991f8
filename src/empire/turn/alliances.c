/* Joining and leaving alliances (§7.4, ruling 42). A turn's acceptances are links, each from a lone
 * domain to its proposer. They can form chains and rings, and all that they connect are allied. */
#include "empire/turn/steps.h"

/* Names each alliance after its lowest member, and dissolves those of one. On entry, an alliance
 * may go by any domain's id. */
static void rename_alliances(World *world)
{
    g_autofree int32_t *sizes = g_new0(int32_t, (gsize)world->domain_count);
    g_autofree DomainId *lowest = g_new0(DomainId, (gsize)world->domain_count);
    for (DomainId domain = 0; domain < world->domain_count; domain++) {
        int32_t alliance = world->domains[domain].alliance;
        if (alliance != NONE && sizes[alliance]++ == 0)
            lowest[alliance] = domain;
    }
    EACH_IN (Domain, domain, world->domains, world->domain_count)
        if (domain->alliance != NONE)
            domain->alliance = sizes[domain->alliance] > 1 ? lowest[domain->alliance] : NONE;
}

static void tell_former_allies(Turn *turn, DomainId domain)
{
    for (DomainId other = 0; other < turn->world->domain_count; other++) {
        if (other == domain || !domains_are_allied(turn->world, domain, other))
            continue;
        turn_notify(turn, domain, EVENT_ALLIANCE_LEFT, NONE, other);
        turn_notify(turn, other, EVENT_ALLIANCE_LEFT, NONE, domain);
    }
}

void alliance_leave(Turn *turn, DomainId domain)
{
    tell_former_allies(turn, domain);
    turn->world->domains[domain].alliance = NONE;
    rename_alliances(turn->world);
}

static void obey_leave(Turn *turn, DomainId domain, const Order *order G_GNUC_UNUSED)
{
    alliance_leave(turn, domain);
}

static DomainId proposer_of(const Turn *turn, DomainId domain)
{
    return turn->accepted[domain] ? turn->accepted[domain]->other : NONE;
}

static void reject(Turn *turn, DomainId domain)
{
    const Order *order = g_steal_pointer(&turn->accepted[domain]);
    turn_fail(turn, domain, order->line, SETBACK_ALLIANCE_FAILED, NONE, order->other);
    turn_fail(turn, order->other, 0, SETBACK_ALLIANCE_FAILED, NONE, domain);
}

static bool is_at_war_with_a_member(const World *world, DomainId domain, DomainId proposer)
{
    EACH (const Relation, relation, world->domains[domain].relations)
        if ((relation->other == proposer || domains_are_allied(world, relation->other, proposer)) &&
            domains_are_hostile(world, domain, relation->other))
            return true;
    return false;
}

/* Sets `marks` on a domain and on all that its links lead to. */
static void mark_chain(const Turn *turn, DomainId domain, bool *marks)
{
    for (; domain != NONE && !marks[domain]; domain = proposer_of(turn, domain))
        marks[domain] = true;
}

/* The first marked domain that a domain's links lead to, or NONE. */
static DomainId first_marked(const Turn *turn, DomainId domain, const bool *marks)
{
    for (int32_t steps = 0; steps < turn->world->domain_count && domain != NONE; steps++) {
        if (marks[domain])
            return domain;
        domain = proposer_of(turn, domain);
    }
    return NONE;
}

/* Dooms the links between two enemies: each one's, up to where their chains meet. Chains that
 * meet in two places enter a ring, and then all of it is between them. */
static void doom_links_between(const Turn *turn, DomainId one, DomainId other, bool *doomed)
{
    g_autofree bool *above_one = g_new0(bool, (gsize)turn->world->domain_count);
    g_autofree bool *above_other = g_new0(bool, (gsize)turn->world->domain_count);
    mark_chain(turn, one, above_one);
    mark_chain(turn, other, above_other);
    bool ring = first_marked(turn, one, above_other) != first_marked(turn, other, above_one);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        doomed[domain] |= ring ? above_one[domain] || above_other[domain]
                               : above_one[domain] != above_other[domain];
}

/* A domain's id that stands for all those with whom this one would end up allied. */
static DomainId future_alliance(const Turn *turn, DomainId domain)
{
    const World *world = turn->world;
    for (int32_t steps = 0; steps < world->domain_count && turn->accepted[domain]; steps++)
        domain = proposer_of(turn, domain);
    if (!turn->accepted[domain])
        return world->domains[domain].alliance != NONE ? world->domains[domain].alliance : domain;
    DomainId lowest = domain;
    for (DomainId next = proposer_of(turn, domain); next != domain; next = proposer_of(turn, next))
        lowest = MIN(lowest, next);
    return lowest;
}

/* By DomainId. The caller frees it. */
static DomainId *future_alliances(const Turn *turn)
{
    DomainId *future = g_new0(DomainId, (gsize)turn->world->domain_count);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++)
        future[domain] = future_alliance(turn, domain);
    return future;
}

static void reject_links_between_enemies(Turn *turn)
{
    const World *world = turn->world;
    g_autofree DomainId *future = future_alliances(turn);
    g_autofree bool *doomed = g_new0(bool, (gsize)world->domain_count);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        EACH (const Relation, relation, world->domains[domain].relations)
            if (relation->at_war && future[domain] == future[relation->other])
                doom_links_between(turn, domain, relation->other, doomed);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        if (doomed[domain] && turn->accepted[domain])
            reject(turn, domain);
}

static void welcome(Turn *turn, DomainId newcomer)
{
    for (DomainId member = 0; member < turn->world->domain_count; member++) {
        if (member == newcomer || !domains_are_allied(turn->world, newcomer, member))
            continue;
        world_introduce(turn->world, newcomer, member);
        turn_notify(turn, newcomer, EVENT_ALLIANCE_JOINED, NONE, member);
        if (!turn->accepted[member])
            turn_notify(turn, member, EVENT_ALLIANCE_JOINED, NONE, newcomer);
    }
}

void step_form_alliances(Turn *turn)
{
    World *world = turn->world;
    /* Answers were given at step 3, when those who leave now were still members. */
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        if (turn->accepted[domain] &&
            is_at_war_with_a_member(world, domain, proposer_of(turn, domain)))
            reject(turn, domain);
    turn_obey(turn, ORDER_ALLIANCE_LEAVE, obey_leave);
    reject_links_between_enemies(turn);

    g_autofree DomainId *future = future_alliances(turn);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        world->domains[domain].alliance = future[domain];
    rename_alliances(world);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        if (turn->accepted[domain])
            welcome(turn, domain);
}
