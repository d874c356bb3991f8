#include "empire/orders/terms.h"

#include <string.h>

typedef struct {
    const char *text, *folded;
    const char *variant; /* another folded spelling, or NULL */
} Spelling;

static const Spelling spellings[TERM_NONE] = {
    [TERM_BUDGET] = {"BUDGET", "budget", NULL},
    [TERM_WAR] = {"GUERRE", "guerre", NULL},
    [TERM_PEACE] = {"PAIX", "paix", NULL},
    [TERM_ALLEGIANCE] = {"ALLEGEANCE", "allegeance", NULL},
    [TERM_MESSAGE] = {"MESSAGE", "message", NULL},
    [TERM_ALLIANCE] = {"ALLIANCE", "alliance", NULL},
    [TERM_PROPOSE] = {"PROPOSER", "proposer", NULL},
    [TERM_ACCEPT] = {"ACCEPTER", "accepter", NULL},
    [TERM_REFUSE] = {"REFUSER", "refuser", NULL},
    [TERM_LEAVE] = {"ROMPRE", "rompre", NULL},
    [TERM_STANDARD] = {"STANDARD", "standard", NULL},
    [TERM_REDEPLOY] = {"REDEPLOYER", "redeployer", NULL},
    [TERM_EXPLORE] = {"EXPLORER", "explorer", NULL},
    [TERM_MOVE] = {"DEPLACER", "deplacer", NULL},
    [TERM_ATTACK] = {"ATTAQUER", "attaquer", NULL},
    [TERM_DEFEND] = {"DEFENDRE", "defendre", NULL},
    [TERM_CANCEL_REDEPLOY] = {"ANNULER_REDEPLOYER", "annuler", NULL}, /* "_" separates words */
    [TERM_FLEET] = {"FL", "fl", "flotte"},
    [TERM_SQUADRON] = {"ES", "es", "escadre"},
    [TERM_DETACHMENT] = {"DE", "de", "detachement"},
    [TERM_PLANETARY] = {"PLANETAIRE", "planetaire", NULL},
    [TERM_IMPERIAL] = {"IMPERIAL", "imperial", NULL},
    [TERM_RESEARCH] = {"RECHERCHE", "recherche", NULL},
    [TERM_INDUSTRY] = {"INDUSTRIE", "industrie", NULL},
    [TERM_ENVIRONMENT] = {"ENVIRONNEMENT", "environnement", NULL},
    [TERM_DEFENSE] = {"DEFENSE", "defense", "defenses"},
    [TERM_SHIPS] = {"VAISSEAUX", "vaisseaux", "vaisseau"},
    [TERM_ESPIONAGE] = {"ESPIONNAGE", "espionnage", NULL},
    [TERM_STABILITY] = {"STABILITE", "stabilite", NULL},
    [TERM_PROPULSION] = {"PROPULSION", "propulsion", NULL},
};

/* Those who read an English report try these. They are not obeyed, but get the French word as a
 * hint. */
static const char *const english[TERM_NONE] = {
    [TERM_WAR] = "war",
    [TERM_PEACE] = "peace",
    [TERM_ALLEGIANCE] = "allegiance",
    [TERM_LEAVE] = "leave",
    [TERM_MOVE] = "move",
    [TERM_ATTACK] = "attack",
    [TERM_DEFEND] = "defend",
    [TERM_CANCEL_REDEPLOY] = "cancel",
    [TERM_PLANETARY] = "planetary",
    [TERM_RESEARCH] = "research",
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

static bool spells(const char *spelling, const char *folded)
{
    return spelling && spelling[0] == folded[0] && strcmp(spelling, folded) == 0;
}

Term term_find(const char *folded)
{
    /* Half of an order's words are numbers or single letters. */
    if (!g_ascii_islower(folded[0]) || !folded[1])
        return TERM_NONE;
    for (Term term = 0; term < TERM_NONE; term++)
        if (spells(spellings[term].folded, folded) || spells(spellings[term].variant, folded))
            return term;
    return TERM_NONE;
}

const char *term_text(Term term)
{
    return spellings[term].text;
}

const char *budget_line_text(BudgetKind kind, int line)
{
    if (kind == BUDGET_RESEARCH && line == FIELD_DEFENSES)
        return "DEFENSES";
    return term_text(budget_line_terms[kind][line]);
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

void terms_offer(Speller *speller, Term first, Term last)
{
    for (Term term = first; term <= last; term++) {
        speller_offer(speller, spellings[term].folded, spellings[term].text);
        if (english[term])
            speller_offer(speller, english[term], spellings[term].text);
    }
}
