#include "quadrant/model/cards.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/quad_word.h"

enum { MAX_TRAIT = 12, MAX_COUNT = 1000, MAX_ID_LENGTH = 20 };
enum { MAX_BASIC = 14, MAX_TRADERS = 6, MAX_WARSHIPS = 2 };
G_STATIC_ASSERT(MAX_BASIC + MAX_TRADERS + 2 * MAX_WARSHIPS <= QUAD_MAX_SHIPS);

const char *const quad_trait_keys[QUAD_TRAIT_KINDS] = {
    "attack", "defense",   "colonize", "loss",   "portal_loss",       "logistics",
    "speed",  "sight",     "reach",    "builds", "megapolis_planets", "spy",
    "board",  "deduction", "crypto",   "wrath",  "kill_points",       "capture_points",
};

#define CARD(member, ...) QUAD_FIELD(#member, QuadCard, member, __VA_ARGS__)
#define SHIPS(key, kind, most)                                             \
    QUAD_FIELD("fleet." key, QuadCard, fleet[kind], QUAD_NUMBER(0, most)), \
        QUAD_FIELD("start." key, QuadCard, start[kind], QUAD_NUMBER(0, most))

static const QuadField card_fields[] = {
    SHIPS("basic", QUAD_BASIC, MAX_BASIC),
    SHIPS("trader", QUAD_TRADER, MAX_TRADERS),
    SHIPS("zeus", QUAD_ZEUS, MAX_WARSHIPS),
    SHIPS("achilles", QUAD_ACHILLES, MAX_WARSHIPS),
    CARD(research.measure, QUAD_CHOICE(quad_measure_keys, QUAD_MEASURE_KINDS)),
    CARD(research.first, QUAD_NUMBER(0, MAX_COUNT)),
    CARD(research.step, QUAD_NUMBER(0, MAX_COUNT)),
    CARD(research.limit, QUAD_NUMBER(1, QUAD_TECHNOLOGY_SLOTS - QUAD_FIRST_TECHNOLOGY)),
    CARD(achievement.measure, QUAD_CHOICE(quad_measure_keys, QUAD_MEASURE_KINDS)),
    CARD(achievement.every, QUAD_NUMBER(1, MAX_COUNT)),
    CARD(achievement.points, QUAD_NUMBER(0, MAX_COUNT)),
    CARD(achievement.times, QUAD_NUMBER(0, MAX_COUNT)),
    {0},
};

/* In place of a technology's id on a card. */
static const char rolled[] = "roll";

static const char *read_id(QuadRules *rules, Node *item)
{
    Node *node = node_need(item, "id");
    const char *id = node_text(node, "");
    if (node && (!g_ascii_islower(*id) || strlen(id) > MAX_ID_LENGTH ||
                 id[strspn(id, G_CSET_a_2_z "_")] != '\0'))
        node_complain(node, "an id is one word of up to %d small Latin letters", MAX_ID_LENGTH);
    return g_string_chunk_insert(rules->texts, id);
}

/* A name is one text for all languages, or a map of them. */
static void read_names(QuadRules *rules, Node *name, QuadEntry *entry)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Node *node = node_is_map(name) ? node_get(name, language_codes[language]) : name;
        if (node)
            entry->names[language] = g_string_chunk_insert(rules->texts, node_name(node, ""));
        else if (!entry->names[language])
            entry->names[language] = entry->id;
    }
}

static void read_traits(Node *item, QuadEntry *entry)
{
    Node *traits = node_get(item, "traits");
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++)
        entry->traits[trait] = node_int(node_get(traits, quad_trait_keys[trait]), -MAX_TRAIT,
                                        MAX_TRAIT, entry->traits[trait]);
}

/* Those that a deal's order keeps for treaties, folded, with no owner. */
static GHashTable *reserved_words(void)
{
    static const Message *const treaties[] = {&QUAD_WORD_PACT, &QUAD_WORD_PEACE,
                                              &QUAD_WORD_ALLIANCE};
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t index = 0; index < G_N_ELEMENTS(treaties); index++) {
        g_autofree char *both = g_strjoin(" ", treaties[index]->text[LANGUAGE_EN],
                                          treaties[index]->text[LANGUAGE_RU], NULL);
        g_auto(GStrv) spellings = g_strsplit(both, " ", -1);
        for (char **spelling = spellings; *spelling; spelling++)
            g_hash_table_insert(words, text_fold(*spelling), NULL);
    }
    return words;
}

/* Other marks open a comment or part words in an order. */
static bool can_be_typed(const char *folded)
{
    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !strchr(" -_'", *at))
            return false;
    return g_unichar_isalpha(g_utf8_get_char(folded));
}

/* An order names a technology by its id or by either name, so each must mean one thing. `items`
 * holds, by roll, those that this file sets. */
static void check_spellings(QuadRules *rules, Node *const *items)
{
    g_autoptr(GHashTable) owners = reserved_words();
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++) {
        QuadEntry *entry = &rules->technologies[id];
        const char *const spellings[] = {entry->id, entry->names[LANGUAGE_EN],
                                         entry->names[LANGUAGE_RU]};
        for (size_t index = 0; index < G_N_ELEMENTS(spellings); index++) {
            char *word = text_fold(spellings[index]);
            if (!can_be_typed(word))
                node_complain(
                    items[id],
                    "orders name technologies: start %s with a letter, and use only letters, "
                    "digits, spaces and hyphens",
                    spellings[index]);
            const QuadEntry *owner = g_hash_table_lookup(owners, word);
            if (g_hash_table_insert(owners, word, entry) || owner == entry)
                continue;
            if (owner)
                node_complain(items[id] ? items[id] : items[owner - rules->technologies],
                              "two technologies are called %s", spellings[index]);
            else
                node_complain(items[id], "in orders, %s is a treaty: choose another name",
                              spellings[index]);
        }
    }
}

static void read_technologies(QuadRules *rules, Node *list)
{
    Node *items[QUAD_TECHNOLOGY_SLOTS] = {0};
    for (Node *item = node_items(list); item && !node_failed(item); item = node_next(item)) {
        QuadTechnologyId roll = node_int(node_need(item, "roll"), QUAD_FIRST_TECHNOLOGY,
                                         QUAD_TECHNOLOGY_SLOTS - 1, QUAD_FIRST_TECHNOLOGY);
        if (items[roll])
            node_complain(item, "two technologies have the roll %d", roll);
        items[roll] = item;
        QuadEntry *technology = &rules->technologies[roll];
        *technology = (QuadEntry){.id = read_id(rules, item)};
        read_names(rules, node_get(item, "name"), technology);
        read_traits(item, technology);
    }
    if (list && !node_failed(list))
        check_spellings(rules, items);
}

static void read_card(const QuadRules *rules, Node *item, QuadCard *card)
{
    QuadNames names = quad_rules_names(rules);
    names.technologies[QUAD_NO_TECHNOLOGY] = rolled;
    card->technology = node_choice(node_get(item, "technology"), names.technologies,
                                   QUAD_TECHNOLOGY_SLOTS, card->technology);
    read_traits(item, &card->entry);
    quad_fields_read(card_fields, &names, item, card);
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        if (card->start[kind] > card->fleet[kind])
            node_complain(item, "start.%s is above fleet.%s", quad_ship_keys[kind],
                          quad_ship_keys[kind]);
}

static const QuadCard *find_card(const QuadCard *cards, int32_t count, const char *id)
{
    EACH_IN (const QuadCard, card, cards, count)
        if (g_str_equal(card->entry.id, id))
            return card;
    return NULL;
}

static void read_cards(QuadRules *rules, Node *list)
{
    if (node_count(list) < 1 || node_count(list) > QUAD_MAX_CARDS) {
        node_complain(list, "expected a list of 1 to %d cards", QUAD_MAX_CARDS);
        return;
    }
    QuadCard deck[QUAD_MAX_CARDS];
    int32_t count = 0;
    for (Node *item = node_items(list); item; item = node_next(item)) {
        const char *id = read_id(rules, item);
        if (find_card(deck, count, id))
            node_complain(item, "two cards have the id %s", id);
        const QuadCard *former = find_card(rules->cards, rules->card_count, id);
        QuadCard *card = &deck[count++];
        *card = former ? *former : rules->baseline;
        card->entry.id = id;
        read_names(rules, node_get(item, "name"), &card->entry);
        read_card(rules, item, card);
    }
    memcpy(rules->cards, deck, (size_t)count * sizeof *deck);
    rules->card_count = count;
}

void quad_cards_read(QuadRules *rules, Node *root)
{
    read_technologies(rules, node_get(root, "technologies"));
    Node *cards = node_get(root, "cards");
    if (!cards)
        return;
    if (rules->card_count == 0)
        read_card(rules, node_get(root, "baseline"), &rules->baseline);
    read_cards(rules, cards);
}

static json_t *write_entry(json_t *map, const QuadEntry *entry, bool with_zeros)
{
    json_t *traits = json_object();
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++)
        if (with_zeros || entry->traits[trait] != 0)
            json_object_set_new(traits, quad_trait_keys[trait], json_integer(entry->traits[trait]));
    json_object_update_new(map, json_pack("{ss, s{ss, ss}, so}", "id", entry->id, "name", "en",
                                          entry->names[LANGUAGE_EN], "ru",
                                          entry->names[LANGUAGE_RU], "traits", traits));
    return map;
}

void quad_cards_write(const QuadRules *rules, json_t *root)
{
    json_t *technologies = json_array();
    for (QuadTechnologyId roll = QUAD_FIRST_TECHNOLOGY; roll < QUAD_TECHNOLOGY_SLOTS; roll++)
        json_array_append_new(technologies, write_entry(json_pack("{si}", "roll", roll),
                                                        &rules->technologies[roll], false));
    json_object_set_new(root, "technologies", technologies);

    QuadNames names = quad_rules_names(rules);
    names.technologies[QUAD_NO_TECHNOLOGY] = rolled;
    json_t *cards = json_array();
    EACH_IN (const QuadCard, card, rules->cards, rules->card_count) {
        json_t *map = write_entry(json_object(), &card->entry, true);
        json_object_set_new(map, "technology", json_string(names.technologies[card->technology]));
        json_array_append_new(cards, quad_fields_write(card_fields, &names, map, card));
    }
    json_object_set_new(root, "cards", cards);
}
