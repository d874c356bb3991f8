/* Contacts, wars, offers, alliances and allegiances. */
#include "empire/scenario/reader.h"

#include "base/array.h"
#include "empire/scenario/ties.h"

const char *const tie_keys[TIE_KINDS] = {"contacts", "wars", "allies", "peace_offers",
                                         "alliance_offers"};

/* What each domain lists of each other one: a bit for each Tie. Any of them implies contact. */
typedef struct {
    const ScenarioReader *reader;
    uint8_t *ties;
} TieTable;

static uint8_t *ties_between(const TieTable *table, DomainId one, DomainId other)
{
    return &table->ties[one * table->reader->world->domain_count + other];
}

static bool lists(const TieTable *table, DomainId one, Tie tie, DomainId other)
{
    return *ties_between(table, one, other) & (1 << tie);
}

static DomainId read_tie(const TieTable *table, Node *node, DomainId id, Tie tie)
{
    DomainId other = read_domain_id(table->reader, node);
    if (other == id)
        node_complain(node, "a domain has no relation with itself");
    if (other == NONE || other == id)
        return NONE;
    *ties_between(table, id, other) |= (uint8_t)(1 << tie | 1 << TIE_CONTACT);
    world_introduce(table->reader->world, id, other);
    return other;
}

static void read_ties(const TieTable *table, Node *item, DomainId id)
{
    for (Tie tie = 0; tie < TIE_KINDS; tie++)
        EACH_ITEM (name, node_get(item, tie_keys[tie]))
            read_tie(table, name, id, tie);
    DomainId suzerain = read_tie(table, node_get(item, "suzerain"), id, TIE_CONTACT);
    table->reader->world->domains[id].suzerain = suzerain;
    if (suzerain != NONE)
        *ties_between(table, suzerain, id) |= 1 << TIE_CONTACT;
}

static void check_both_sides(const TieTable *table, Node *item, DomainId id, DomainId other)
{
    const Seat *seats = table->reader->world->setup->seats;
    for (int tie = TIE_ALLIANCE; tie >= TIE_CONTACT; tie--)
        if (lists(table, other, (Tie)tie, id) && !lists(table, id, (Tie)tie, other))
            node_complain(item, "%s must list %s in `%s` too: relations are listed on both sides",
                          seats[id].id, seats[other].id, tie_keys[tie]);
}

static void apply_ties(const TieTable *table, Node *item, DomainId id)
{
    Domain *domain = &table->reader->world->domains[id];
    EACH (Relation, relation, domain->relations) {
        check_both_sides(table, item, id, relation->other);
        relation->at_war = lists(table, id, TIE_WAR, relation->other);
        relation->offers_peace = lists(table, id, TIE_PEACE_OFFER, relation->other);
        relation->offers_alliance = lists(table, id, TIE_ALLIANCE_OFFER, relation->other);
        if (domain->alliance == NONE && lists(table, id, TIE_ALLIANCE, relation->other))
            domain->alliance = MIN(id, relation->other);
    }
}

static void check_alliance(const TieTable *table, Node *item, DomainId id)
{
    const World *world = table->reader->world;
    int32_t alliance = world->domains[id].alliance;
    for (DomainId other = 0; alliance != NONE && other < world->domain_count; other++)
        if (other != id &&
            lists(table, id, TIE_ALLIANCE, other) != (world->domains[other].alliance == alliance))
            node_complain(node_get(item, "allies"),
                          "every member of an alliance must list all the others: see %s",
                          world->setup->seats[other].id);
}

void read_diplomacy(const ScenarioReader *reader, Node *list)
{
    static void (*const passes[])(const TieTable *, Node *, DomainId) = {read_ties, apply_ties,
                                                                         check_alliance};
    size_t count = (size_t)reader->world->domain_count;
    g_autofree uint8_t *ties = g_new0(uint8_t, count * count);
    TieTable table = {reader, ties};
    for (size_t pass = 0; pass < G_N_ELEMENTS(passes); pass++) {
        DomainId id = 0;
        EACH_ITEM (item, list)
            passes[pass](&table, item, id++);
    }
}
