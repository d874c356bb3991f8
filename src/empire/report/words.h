/* How reports name the game's things. */
#pragma once

#include "base/catalog.h"
#include "empire/forecast/opposition.h"
#include "empire/report/facts.h"

extern const Message *const title_words[TITLE_KINDS];
extern const Message *const posture_words[POSTURE_COUNT];
extern const Message *const side_words[SIDE_COUNT];
extern const Message *const mission_words[MISSION_COUNT];
extern const Message *const ship_words[SHIP_CLASS_COUNT];
extern const Message *const budget_words[BUDGET_KINDS];
extern const Message *const budget_line_words[BUDGET_KINDS][FIELD_COUNT];

/* What a detachment is doing. */
const Message *task_word(const Detachment *detachment);

/* "Ligue de Véga (vega)", or the name alone where it spells the id. */
void append_domain(GString *out, const View *view, DomainId domain);
/* "10 To, 4 Es" */
void append_ships(GString *out, Language language, const Ships *ships);
void append_hundredths(GString *out, Language language, Hundredths amount);
/* "1,200", or "~1,200" if the efficiency is assumed. */
void append_rated_attack(GString *out, Language language, int64_t attack, Rating rating);
/* When and how ships, or their absence, were seen; nothing if they are in sight. */
void append_date(GString *out, const View *view, int32_t seen, SightingSource source);
/* Goes on with a list such as "Lyre a b, Orion c", whose last star is `previous`, or NULL. */
void append_star_after(GString *out, const KnownStar *previous, const KnownStar *star);

enum { OWNER_WIDTH = 12 };
Value owner_cell(const View *view, const KnownStar *star);

/* Names in a sentence: past a dozen, the others are only counted, unless it is `unlimited`. */
typedef struct {
    GString *text;
    int32_t count;
    bool unlimited;
} NameList;

/* Empties `text` and writes there. */
NameList name_list_in(GString *text);
void name_list_add(NameList *list, const char *name);
/* Counts a name that the caller appends to the text, if this says that there is room. */
bool name_list_next(NameList *list);
const char *name_list_end(NameList *list, Language language);
