/* The words of the order language, in French and in English. Every player may use either. */
#pragma once

#include "base/language.h"
#include "base/text.h"
#include "empire/model/order.h"

typedef enum {
    /* These open a line. */
    TERM_BUDGET,
    TERM_WAR,
    TERM_PEACE,
    TERM_ALLEGIANCE,
    TERM_MESSAGE,
    TERM_ALLIANCE,
    /* These follow ALLIANCE. */
    TERM_PROPOSE,
    TERM_ACCEPT,
    TERM_REFUSE,
    TERM_LEAVE,
    /* These follow a unit. */
    TERM_STANDARD,
    TERM_REDEPLOY,
    TERM_EXPLORE,
    TERM_MOVE,
    TERM_ATTACK,
    TERM_DEFEND,
    TERM_CANCEL_REDEPLOY,
    /* This may come before a destination, and is never shown. */
    TERM_TOWARD,
    /* These open a unit's id. */
    TERM_FLEET,
    TERM_SQUADRON,
    TERM_DETACHMENT,
    /* Budgets, then their lines. */
    TERM_PLANETARY,
    TERM_IMPERIAL,
    TERM_RESEARCH,
    TERM_INDUSTRY,
    TERM_ENVIRONMENT,
    TERM_DEFENSE,
    TERM_SHIPS,
    TERM_ESPIONAGE,
    TERM_STABILITY,
    TERM_PROPULSION,
    TERM_NONE
} Term;

/* Only for the kinds of order that address another domain. */
extern const Term diplomacy_terms[ORDER_KINDS];
extern const Term mission_terms[MISSION_COUNT];
extern const Term posture_terms[POSTURE_COUNT];
extern const Term budget_terms[BUDGET_KINDS];
extern const Term budget_line_terms[BUDGET_KINDS][FIELD_COUNT];

Term term_find(const char *folded);
/* Whether it is one of the author's French words. A place may be named like any other term. */
bool term_is_reserved(const char *folded);
bool term_starts_with(Term term, const char *folded);
const char *term_text(Term term, Language language);
const char *budget_line_text(BudgetKind kind, int line, Language language);

bool term_between(Term term, Term first, Term last);
bool term_is_verb(Term term);
bool term_is_budget_line(Term term);
/* Its index among `terms`, or NONE. */
int term_index(Term term, const Term *terms, int count);

/* Offers the terms from `first` to `last` as spellings. */
void terms_offer(Speller *speller, Term first, Term last);
