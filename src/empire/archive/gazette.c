/* The galaxy's news: titles while the game runs; then wars, oaths, alliances and great battles. */
#include "base/array.h"
#include "catalogs/empire_archive.h"
#include "empire/archive/archive.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/report/words.h"

/* A great battle is one of the turn's costliest, and cost one side this share of its navy. */
enum { GREAT_BATTLES = 3, GREAT_LOSS_PERCENT = 1 };

static const char *name_of(const World *world, DomainId domain)
{
    return world->setup->seats[domain].name;
}

static void tell_public(const World *world, const Event *event, Gazette *gazette)
{
    DomainId domain = event->other;
    if (event->kind == EVENT_DOMAIN_OUT) {
        gazette_add(gazette, GAZETTE_FORTUNE, domain, NO_SEAT,
                    PHRASE(&EMPIRE_ARCHIVE_OUT, name_of(world, domain)));
    } else if (event->kind == EVENT_TITLE && !world->domains[domain].rank.out) {
        Title title = (Title)event->amount;
        const Message *change = title_rank(title) >= title_rank((Title)event->extra)
                                    ? &EMPIRE_ARCHIVE_RISES
                                    : &EMPIRE_ARCHIVE_FALLS;
        gazette_add(gazette, GAZETTE_FORTUNE, domain, NO_SEAT,
                    PHRASE(title == TITLE_NONE ? &EMPIRE_ARCHIVE_UNTITLED : change,
                           name_of(world, domain), title_words[title]));
    }
}

static bool has_told(const Gazette *gazette, const char *text)
{
    EACH (const GazetteItem, item, gazette->items)
        if (item->kind == GAZETTE_TREATY && g_str_equal(item->text, text))
            return true;
    return false;
}

/* Either domain may have been told of it, or both. */
static void tell_mutual(const World *world, const Event *event, const Message *what,
                        Gazette *gazette)
{
    DomainId one = MIN(event->domain, event->other);
    DomainId other = MAX(event->domain, event->other);
    const Phrase *phrase = PHRASE(what, name_of(world, one), name_of(world, other));
    g_autofree char *text = phrase_text(gazette->language, phrase);
    if (!has_told(gazette, text))
        gazette_add(gazette, GAZETTE_TREATY, one, other, phrase);
}

static void tell_deed(const World *world, const Event *event, GazetteKind kind, const Message *what,
                      Gazette *gazette)
{
    gazette_add(gazette, kind, event->domain, event->other,
                PHRASE(what, name_of(world, event->domain), name_of(world, event->other)));
}

static void tell_secret(const World *before, const World *world, const Event *event,
                        Gazette *gazette)
{
    if (event->kind == EVENT_WAR_DECLARED)
        tell_deed(world, event, GAZETTE_CONFLICT, &EMPIRE_ARCHIVE_WAR, gazette);
    else if (event->kind == EVENT_ALLEGIANCE_SWORN)
        tell_deed(world, event, GAZETTE_TREATY, &EMPIRE_ARCHIVE_OATH, gazette);
    else if (event->kind == EVENT_ALLEGIANCE_ENDED &&
             before->domains[event->domain].suzerain == event->other)
        tell_deed(world, event, GAZETTE_CONFLICT, &EMPIRE_ARCHIVE_OATH_ENDED, gazette);
    else if (event->kind == EVENT_PEACE_MADE)
        tell_mutual(world, event, &EMPIRE_ARCHIVE_PEACE, gazette);
    else if (event->kind == EVENT_ALLIANCE_JOINED)
        tell_mutual(world, event, &EMPIRE_ARCHIVE_ALLIANCE, gazette);
    else if (event->kind == EVENT_ALLIANCE_LEFT)
        tell_mutual(world, event, &EMPIRE_ARCHIVE_ALLIANCE_ENDED, gazette);
    else if (event->kind == EVENT_STAR_LOST && before->domains[event->domain].home == event->star)
        tell_deed(world, event, GAZETTE_BATTLE, &EMPIRE_ARCHIVE_HOME_LOST, gazette);
}

/* A battle in space, told by its strongest domain and the strongest that fought against it. */
typedef struct {
    const Combatant *first, *second;
    Wide cost; /* of all that the two lost */
} Clash;

static const Combatant *strongest(const Rules *rules, const Combatant *start, const Combatant *end,
                                  const Combatant *foe)
{
    const Combatant *best = NULL;
    for (const Combatant *each = start; each < end; each++)
        if (each->domain != NONE && (!foe || each->camp != foe->camp) &&
            (!best || ships_cost(rules, &each->ships) > ships_cost(rules, &best->ships)))
            best = each;
    return best;
}

static bool lost_heavily(const World *before, const Combatant *combatant)
{
    const Holdings *holdings = &before->index->holdings[combatant->domain];
    Wide navy = 0;
    EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
        navy += ships_cost(&before->rules, &detachment->ships);
    return ships_cost(&before->rules, &combatant->lost) > navy * GREAT_LOSS_PERCENT / 100;
}

static int costliest_first(const void *one, const void *other)
{
    return COMPARE(((const Clash *)other)->cost, ((const Clash *)one)->cost);
}

static GArray *find_clashes(const World *before, const World *world)
{
    const Rules *rules = &world->rules;
    const Combatant *all = ITEMS(const Combatant, world->combatants);
    GArray *clashes = ARRAY_OF(Clash);
    for (guint start = 0, end = 0; start < world->combatants->len; start = end) {
        while (end < world->combatants->len && all[end].star == all[start].star &&
               all[end].kind == all[start].kind)
            end++;
        Clash clash = {.first = strongest(rules, all + start, all + end, NULL)};
        clash.second = strongest(rules, all + start, all + end, clash.first);
        if (all[start].kind != BATTLE_SPACE || !clash.first || !clash.second ||
            !(lost_heavily(before, clash.first) || lost_heavily(before, clash.second)))
            continue;
        clash.cost =
            (Wide)ships_cost(rules, &clash.first->lost) + ships_cost(rules, &clash.second->lost);
        g_array_append_val(clashes, clash);
    }
    g_array_sort(clashes, costliest_first);
    return clashes;
}

static void tell_clash(const World *world, const Clash *clash, Gazette *gazette)
{
    bool is_decided = (clash->first->fate == FATE_HELD) != (clash->second->fate == FATE_HELD);
    bool is_upset = is_decided && clash->second->fate == FATE_HELD;
    const Combatant *winner = is_upset ? clash->second : clash->first;
    const Combatant *loser = is_upset ? clash->first : clash->second;
    g_autofree char *star = world_star_name(world, winner->star);
    gazette_add(gazette, GAZETTE_BATTLE, winner->domain, loser->domain,
                PHRASE(is_decided ? &EMPIRE_ARCHIVE_BATTLE_WON : &EMPIRE_ARCHIVE_BATTLE_DRAWN, star,
                       name_of(world, winner->domain), name_of(world, loser->domain),
                       ships_total(&winner->lost), ships_total(&winner->ships),
                       ships_total(&loser->lost), ships_total(&loser->ships)));
}

void archive_gazette(const GameState *before, const GameState *state, Gazette *gazette)
{
    const World *world = state;
    EACH (const Event, event, world->events) {
        if (event->domain == NONE)
            tell_public(world, event, gazette);
        else if (gazette->tells_secrets)
            tell_secret(before, world, event, gazette);
    }
    if (!gazette->tells_secrets)
        return;
    g_autoptr(GArray) clashes = find_clashes(before, world);
    EACH_IN (const Clash, clash, ITEMS(Clash, clashes), MIN(clashes->len, GREAT_BATTLES))
        tell_clash(world, clash, gazette);
}

void archive_victory(const GameState *state, Language language, GString *out)
{
    static const Message *const reasons[VICTORY_KINDS] = {
        [VICTORY_EMPEROR] = &EMPIRE_ARCHIVE_WON_EMPEROR,
        [VICTORY_KING_EMPEROR] = &EMPIRE_ARCHIVE_WON_BY_VASSALS,
        [VICTORY_PRINCE_EMPEROR] = &EMPIRE_ARCHIVE_WON_BY_VASSALS,
        [VICTORY_LAST_DOMAIN] = &EMPIRE_ARCHIVE_WON_LAST_DOMAIN,
        [VICTORY_LAST_TURN] = &EMPIRE_ARCHIVE_WON_LAST_TURN,
    };
    const World *world = state;
    const Rank *rank = &world->domains[world->winner].rank;
    const Holdings *holdings = &world->index->holdings[world->winner];
    say(out, language, reasons[world->victory], name_of(world, world->winner),
        title_words[rank->title_with_vassals], holdings->constellations, holdings->star_count,
        holdings->constellations_with_vassals, world->turn - rank->imperial_since);
}
