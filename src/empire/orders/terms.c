#include "empire/orders/terms.h"

#include "base/array.h"

enum { FRENCH_SPELLINGS = 2, SPELLINGS = 5 };

/* The author's French, which no place may be named after, then the English and the other forms that
 * people type. The first of each group is the one that is shown. */
static const char *const spellings[TERM_NONE][SPELLINGS] = {
    [TERM_BUDGET] = {"BUDGET", NULL, "BUDGET"},
    [TERM_WAR] = {"GUERRE", NULL, "WAR"},
    [TERM_PEACE] = {"PAIX", NULL, "PEACE"},
    [TERM_ALLEGIANCE] = {"ALLEGEANCE", NULL, "ALLEGIANCE"},
    [TERM_MESSAGE] = {"MESSAGE", NULL, "MESSAGE"},
    [TERM_ALLIANCE] = {"ALLIANCE", NULL, "ALLIANCE"},
    [TERM_PROPOSE] = {"PROPOSER", NULL, "PROPOSE"},
    [TERM_ACCEPT] = {"ACCEPTER", NULL, "ACCEPT", "ACCEPTE"},
    [TERM_REFUSE] = {"REFUSER", NULL, "REFUSE"},
    [TERM_LEAVE] = {"ROMPRE", NULL, "LEAVE"},
    [TERM_STANDARD] = {"STANDARD", NULL, "STANDARD"},
    [TERM_REDEPLOY] = {"REDEPLOYER", NULL, "REDEPLOY", "REDEPLOIE"},
    [TERM_EXPLORE] = {"EXPLORER", NULL, "EXPLORE"},
    [TERM_MOVE] = {"DEPLACER", NULL, "MOVE", "DEPLACE"},
    [TERM_ATTACK] = {"ATTAQUER", NULL, "ATTACK", "ATTAQUE"},
    [TERM_DEFEND] = {"DEFENDRE", NULL, "DEFEND", "DEFENDS"},
    [TERM_CANCEL_REDEPLOY] = {"ANNULER_REDEPLOYER", NULL, "CANCEL_REDEPLOY", "ANNULE"},
    [TERM_TOWARD] = {NULL, NULL, "TO", "VERS"},
    [TERM_FLEET] = {"FL", "FLOTTE", "FL", "FLEET"},
    [TERM_SQUADRON] = {"ES", "ESCADRE", "ES", "SQUADRON"},
    [TERM_DETACHMENT] = {"DE", "DETACHEMENT", "DE", "DETACHMENT"},
    [TERM_PLANETARY] = {"PLANETAIRE", NULL, "PLANETARY"},
    [TERM_IMPERIAL] = {"IMPERIAL", NULL, "IMPERIAL"},
    [TERM_RESEARCH] = {"RECHERCHE", NULL, "RESEARCH"},
    [TERM_INDUSTRY] = {"INDUSTRIE", NULL, "INDUSTRY"},
    [TERM_ENVIRONMENT] = {"ENVIRONNEMENT", NULL, "ENVIRONMENT"},
    [TERM_DEFENSE] = {"DEFENSE", "DEFENSES", "DEFENSE", "DEFENCE", "DEFENCES"},
    [TERM_SHIPS] = {"VAISSEAUX", "VAISSEAU", "SHIPS", "SHIP"},
    [TERM_ESPIONAGE] = {"ESPIONNAGE", NULL, "ESPIONAGE"},
    [TERM_STABILITY] = {"STABILITE", NULL, "STABILITY"},
    [TERM_PROPULSION] = {"PROPULSION", NULL, "PROPULSION"},
};

const Term diplomacy_terms[ORDER_KINDS] = {
    [ORDER_WAR] = TERM_WAR,
    [ORDER_PEACE] = TERM_PEACE,
    [ORDER_ALLEGIANCE] = TERM_ALLEGIANCE,
    [ORDER_ALLIANCE_ACCEPT] = TERM_ACCEPT,
    [ORDER_ALLIANCE_REFUSE] = TERM_REFUSE,
    [ORDER_ALLIANCE_LEAVE] = TERM_LEAVE,
    [ORDER_ALLIANCE_PROPOSE] = TERM_PROPOSE,
    [ORDER_MESSAGE] = TERM_MESSAGE,
};

const Term mission_terms[MISSION_COUNT] = {TERM_STANDARD, TERM_REDEPLOY, TERM_EXPLORE, TERM_MOVE,
                                           TERM_ATTACK};

const Term posture_terms[POSTURE_COUNT] = {TERM_STANDARD, TERM_ATTACK, TERM_DEFEND};

const Term budget_terms[BUDGET_KINDS] = {TERM_PLANETARY, TERM_IMPERIAL, TERM_RESEARCH};

const Term budget_line_terms[BUDGET_KINDS][FIELD_COUNT] = {
    [BUDGET_PLANETARY] = {TERM_INDUSTRY, TERM_ENVIRONMENT, TERM_DEFENSE, TERM_SHIPS, TERM_IMPERIAL},
    [BUDGET_IMPERIAL] = {TERM_ESPIONAGE, TERM_STABILITY, TERM_RESEARCH},
    [BUDGET_RESEARCH] = {TERM_SHIPS, TERM_DEFENSE, TERM_INDUSTRY, TERM_ENVIRONMENT, TERM_ESPIONAGE,
                         TERM_PROPULSION},
};

/* What is left of the spelling if it starts with the folded word, or NULL. */
static const char *after_prefix(const char *spelling, const char *folded)
{
    for (; spelling && *folded; spelling++, folded++)
        if (!g_ascii_islower(*folded) || *spelling != *folded - 'a' + 'A')
            return NULL;
    return spelling;
}

/* Among the first `count` spellings of each term. "_" separates words, so it ends one too. */
static Term find_among(const char *folded, int count)
{
    /* Half of an order's words are numbers or single letters. */
    if (!g_ascii_islower(folded[0]) || !folded[1])
        return TERM_NONE;
    int initial = folded[0] - 'a' + 'A';
    for (Term term = 0; term < TERM_NONE; term++)
        EACH_IN (const char *const, spelling, spellings[term], count) {
            const char *rest =
                *spelling && **spelling == initial ? after_prefix(*spelling, folded) : NULL;
            if (rest && (*rest == '\0' || *rest == '_'))
                return term;
        }
    return TERM_NONE;
}

Term term_find(const char *folded)
{
    return find_among(folded, SPELLINGS);
}

bool term_is_reserved(const char *folded)
{
    return find_among(folded, FRENCH_SPELLINGS) != TERM_NONE;
}

bool term_starts_with(Term term, const char *folded)
{
    EACH_IN (const char *const, spelling, spellings[term], SPELLINGS)
        if (folded[0] && after_prefix(*spelling, folded))
            return true;
    return false;
}

const char *term_text(Term term, Language language)
{
    return spellings[term][language == LANGUAGE_FR ? 0 : FRENCH_SPELLINGS];
}

const char *budget_line_text(BudgetKind kind, int line, Language language)
{
    if (kind == BUDGET_RESEARCH && line == FIELD_DEFENSES)
        return "DEFENSES";
    return term_text(budget_line_terms[kind][line], language);
}

bool term_between(Term term, Term first, Term last)
{
    return first <= term && term <= last;
}

bool term_is_verb(Term term)
{
    return term_between(term, TERM_STANDARD, TERM_CANCEL_REDEPLOY);
}

bool term_is_budget_line(Term term)
{
    return term_between(term, TERM_IMPERIAL, TERM_PROPULSION);
}

int term_index(Term term, const Term *terms, int count)
{
    for (int i = 0; i < count; i++)
        if (terms[i] == term)
            return i;
    return NONE;
}

static void offer(Speller *speller, const char *spelling)
{
    g_autofree char *folded = g_ascii_strdown(spelling, -1);
    speller_offer(speller, g_strdelimit(folded, "_", '\0'), spelling);
}

void terms_offer(Speller *speller, Term first, Term last)
{
    for (Term term = first; term <= last; term++) {
        offer(speller, term_text(term, LANGUAGE_FR));
        offer(speller, term_text(term, LANGUAGE_EN));
    }
}
