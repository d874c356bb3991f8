/* Stars, ships and the last turn's record. Domains are in faults_domain.c. */
#include "empire/model/faults.h"

#include "base/array.h"
#include "empire/model/event_forms.h"
#include "empire/model/formulas.h"

const char *place_name_fault(const char *name, int most_columns)
{
    if (!name || !g_utf8_validate(name, -1, NULL) || !g_unichar_isalpha(g_utf8_get_char(name)))
        return "a name must start with a letter";
    int width = 0;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character != '-' && !g_unichar_isalnum(character))
            return "a name must be one word, of letters, digits and hyphens";
        width += character > G_MAXUINT8 && g_unichar_iswide(character) ? 2 : 1;
    }
    return width > most_columns ? "a constellation's name has at most 16 columns, a sector's 20"
                                : NULL;
}

int64_t works_excess(const Rules *rules, const Works *works)
{
    int64_t per_level = rules->production.ceiling_per_level;
    return MAX(works->industry - works->industry_level * per_level, 0) +
           MAX(works->environment - works->environment_level * per_level, 0) +
           MAX((int64_t)works->defense - rules->defenses.ceiling, 0);
}

int64_t world_excess(const World *world)
{
    int64_t excess = 0;
    EACH_IN (const Star, star, world->stars, world->star_count)
        excess += works_excess(&world->rules, &star->works);
    return excess;
}

const char *progress_fault(const World *world)
{
    if (!is_between(world->turn, 0, MAX_TURN) || !is_id(world->victory, VICTORY_KINDS) ||
        !is_id_or_none(world->winner, world->domain_count))
        return "the turn, the victory or the winner is out of bounds";
    if (world->victory == VICTORY_NONE && world->winner != NONE)
        return "a game with a winner needs its kind of victory";
    return NULL;
}

static bool is_efficiency(int32_t percent)
{
    return is_between(percent, 1, MAX_EFFICIENCY);
}

static const char *works_fault(const Works *works)
{
    if (!is_between(works->industry_level, 0, MAX_LEVEL) ||
        !is_between(works->environment_level, 0, MAX_LEVEL))
        return "a level is out of bounds";
    if (!is_between(works->industry, 0, MAX_WORKS) ||
        !is_between(works->environment, 0, MAX_WORKS) || !is_between(works->defense, 0, MAX_WORKS))
        return "its industry, its environment or its defence is out of bounds";
    if (!is_between(works->population, 0, MAX_POPULATION) ||
        !is_between(works->stability, 0, MAX_STABILITY))
        return "its population or its stability is out of bounds";
    if (!is_efficiency(works->efficiency.industry) || !is_efficiency(works->efficiency.defense) ||
        !is_efficiency(works->efficiency.environment))
        return "an efficiency is out of bounds";
    return NULL;
}

const char *star_fault(const World *world, const Star *star)
{
    if (!is_between(star->at.x, -MAX_COORDINATE, MAX_COORDINATE) ||
        !is_between(star->at.y, -MAX_COORDINATE, MAX_COORDINATE))
        return "its position is out of bounds";
    if (!is_id_or_none(star->owner, world->domain_count))
        return "its owner does not exist";
    return works_fault(&star->works);
}

static bool are_within(const Ships *ships, int64_t most)
{
    EACH_IN (const int64_t, count, ships->count, SHIP_CLASS_COUNT)
        if (!is_between(*count, 0, most))
            return false;
    return true;
}

const char *detachment_fault(const World *world, const Detachment *detachment)
{
    if (!is_id(detachment->owner, world->domain_count) ||
        !is_id(detachment->star, world->star_count) ||
        !is_id_or_none(detachment->origin, world->star_count))
        return "its owner or its star does not exist";
    if (!is_id(detachment->mission, MISSION_COUNT) ||
        !is_id(detachment->operation, OPERATION_COUNT) ||
        !is_between(detachment->fatigue, 0, MAX_FATIGUE))
        return "its order or its fatigue is out of bounds";
    if (detachment->arrives && detachment->arrives <= world->turn)
        return "it is still in flight after its turn of arrival";
    if (!are_within(&detachment->ships, MAX_SHIPS))
        return "a number of ships is out of bounds";
    return ships_total(&detachment->ships) == 0 ? "it has no ship" : NULL;
}

static bool fits(int64_t value, int32_t count)
{
    return count ? is_id(value, count) : is_between(value, -MAX_RECORDED, MAX_RECORDED);
}

const char *event_fault(const World *world, const Event *event)
{
    if (!is_id(event->kind, EVENT_KINDS))
        return "its kind does not exist";
    const EventForm *form = &event_forms[event->kind];
    if (!is_id_or_none(event->domain, world->domain_count) ||
        !is_id_or_none(event->other, world->domain_count) ||
        !is_id_or_none(event->star, world->star_count))
        return "it names a domain or a star that does not exist";
    if ((event->domain == NONE) != ((form->needs & IS_NEWS) != 0))
        return "public news is told to no domain, and any other event to one";
    if (event->domain == NONE && event->star != NONE)
        return "public news names no star";
    if (((form->needs & NEEDS_OTHER) && event->other == NONE) ||
        ((form->needs & NEEDS_STAR) && event->star == NONE) ||
        ((form->needs & NEEDS_TEXT) && !event->text))
        return "it lacks the domain, the star or the text that its kind needs";
    if (event->text && !g_utf8_validate(event->text, -1, NULL))
        return "its text is not UTF-8";
    if (!fits(event->amount, form->amounts) || !fits(event->extra, form->extras) ||
        event->line < 0 || !are_within(&event->ships, MAX_RECORDED))
        return "a number is out of bounds";
    return NULL;
}

static bool is_camp(const World *world, StarId star, BattleKind kind, int32_t camp)
{
    return is_id(star, world->star_count) && is_id(kind, G_N_ELEMENTS(battle_kind_names)) &&
           is_between(camp, 0, world->domain_count);
}

const char *combatant_fault(const World *world, const Combatant *combatant)
{
    if (!is_camp(world, combatant->star, combatant->kind, combatant->camp) ||
        !is_id_or_none(combatant->domain, world->domain_count))
        return "its battle, its camp or its domain does not exist";
    if (!is_id(combatant->fate, G_N_ELEMENTS(fate_names)) ||
        !is_between(combatant->points, 0, MAX_WORKS) ||
        !is_between(combatant->points_lost, 0, combatant->points) ||
        !are_within(&combatant->ships, MAX_RECORDED) || !are_within(&combatant->lost, MAX_RECORDED))
        return "a number is out of bounds";
    return NULL;
}

const char *volley_fault(const World *world, const Volley *volley)
{
    if (!is_camp(world, volley->star, volley->kind, volley->camp))
        return "its battle or its camp does not exist";
    if (volley->phase < 1 || volley->attack < 0 || volley->defense < 0 || volley->retreats < 0 ||
        !is_between(volley->chance, 0, PERCENT) || !is_between(volley->roll, 0, PERCENT) ||
        volley->points_lost < 0 || !are_within(&volley->lost, MAX_RECORDED))
        return "a number is out of bounds";
    return NULL;
}
