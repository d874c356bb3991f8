#include "empire/report/words.h"

#include "base/digits.h"
#include "catalogs/report.h"
#include "catalogs/terms.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "render/text_layout.h"

enum { NAMES_LISTED = 12 };

const Message *const title_words[TITLE_KINDS] = {
    &TERMS_NO_TITLE, &TERMS_BARON,       &TERMS_VISCOUNT,       &TERMS_COUNT,
    &TERMS_MARQUIS,  &TERMS_DUKE,        &TERMS_PRINCE,         &TERMS_KING,
    &TERMS_EMPEROR,  &TERMS_PRINCE_KING, &TERMS_PRINCE_EMPEROR, &TERMS_KING_EMPEROR};

const Message *const posture_words[POSTURE_COUNT] = {&TERMS_STANDARD, &TERMS_ATTACK, &TERMS_DEFEND};

const Message *const side_words[SIDE_COUNT] = {&TERMS_UNKNOWN, &TERMS_INDEPENDENT, &TERMS_NEUTRAL,
                                               &TERMS_FRIEND,  &TERMS_ENEMY,       &TERMS_OWN};

const Message *const mission_words[MISSION_COUNT] = {&TERMS_STANDARD, &TERMS_REDEPLOY,
                                                     &TERMS_EXPLORE, &TERMS_MOVE, &TERMS_CONQUER};

const Message *const ship_words[SHIP_CLASS_COUNT] = {&TERMS_TO, &TERMS_ES, &TERMS_CR, &TERMS_CU,
                                                     &TERMS_BA};

const Message *const budget_words[BUDGET_KINDS] = {&TERMS_PLANETARY_BUDGET, &TERMS_IMPERIAL_BUDGET,
                                                   &TERMS_RESEARCH_BUDGET};

const Message *const budget_line_words[BUDGET_KINDS][FIELD_COUNT] = {
    [BUDGET_PLANETARY] = {&TERMS_INDUSTRY, &TERMS_ENVIRONMENT, &TERMS_DEFENSE, &TERMS_SHIPS,
                          &TERMS_IMPERIAL},
    [BUDGET_IMPERIAL] = {&TERMS_ESPIONAGE, &TERMS_STABILITY, &TERMS_RESEARCH},
    [BUDGET_RESEARCH] = {&TERMS_SHIPS, &TERMS_DEFENSES, &TERMS_INDUSTRY, &TERMS_ENVIRONMENT,
                         &TERMS_ESPIONAGE, &TERMS_PROPULSION},
};

const Message *task_word(const Detachment *detachment)
{
    switch (detachment->operation) {
    case OPERATION_SPREAD:
        return &TERMS_SPREAD;
    case OPERATION_CAMPAIGN:
        return &TERMS_CAMPAIGN;
    default:
        return mission_words[detachment->mission];
    }
}

void append_domain(GString *out, const View *view, DomainId domain)
{
    const PublicDomain *named = &view->domains[domain];
    if (g_ascii_strcasecmp(named->name, named->id) == 0)
        g_string_append(out, named->name);
    else
        say(out, view->language, &TERMS_DOMAIN, named->name, named->id);
}

void append_ships(GString *out, Language language, const Ships *ships)
{
    if (ships_total(ships) == 0)
        say(out, language, &TERMS_NO_SHIP);
    const char *separator = "";
    for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
        if (ships->count[i] == 0)
            continue;
        g_string_append(out, separator);
        digits_append_quantity(out, language, ships->count[i], 0);
        g_string_append(out, "\u00a0");
        g_string_append(out, ship_class_names[i]);
        separator = ", ";
    }
}

void append_hundredths(GString *out, Language language, Hundredths amount)
{
    digits_append_quantity(out, language, amount, 2);
}

void append_rated_attack(GString *out, Language language, int64_t attack, Rating rating)
{
    layout_fill(out, '~', rating.seen == NEVER);
    digits_append_quantity(out, language, attack, 0);
}

void append_date(GString *out, const View *view, int32_t seen, SightingSource source)
{
    static const Message *const sources[SIGHTING_SOURCES] = {&REPORT_BY_PRESENCE, &REPORT_BY_BATTLE,
                                                             &REPORT_BY_SPIES};
    if (seen == NEVER)
        say(out, view->language, &REPORT_NEVER_VISITED);
    else if (seen < view->turn || source != SEEN_BY_PRESENCE)
        say(out, view->language, sources[source], seen);
}

void append_star_after(GString *out, const KnownStar *previous, const KnownStar *star)
{
    if (previous && previous->constellation == star->constellation)
        g_string_append_c(g_string_append(out, "\u00a0"), (char)('a' + star->letter));
    else
        g_string_append(g_string_append(out, previous ? ", " : ""), star->name);
}

Value owner_cell(const View *view, const KnownStar *star)
{
    if (star->surveyed == NEVER)
        return VALUE("?");
    return star->owner == NONE ? VALUE(side_words[SIDE_INDEPENDENT])
                               : VALUE(view->domains[star->owner].id);
}

NameList name_list_in(GString *text)
{
    return (NameList){.text = g_string_truncate(text, 0)};
}

bool name_list_next(NameList *list)
{
    if (++list->count > NAMES_LISTED && !list->unlimited)
        return false;
    if (list->count > 1)
        g_string_append(list->text, ", ");
    return true;
}

void name_list_add(NameList *list, const char *name)
{
    if (name_list_next(list))
        g_string_append(list->text, name);
}

const char *name_list_end(NameList *list, Language language)
{
    if (list->count > NAMES_LISTED && !list->unlimited)
        say(list->text, language, &TERMS_AND_OTHERS, list->count - NAMES_LISTED);
    return list->text->str;
}
