/* A battle as the reader sees it. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

typedef enum {
    OUTCOME_WITNESSED,
    OUTCOME_UNDECIDED,
    OUTCOME_VICTORY,
    OUTCOME_DEFEAT,
    OUTCOME_STAR_FELL, /* to his assault */
    OUTCOME_ASSAULT_FAILED,
    OUTCOME_STAR_LOST,
    OUTCOME_ASSAULT_REPELLED,
    OUTCOME_COUNT
} Outcome;

extern const Message *const outcome_words[OUTCOME_COUNT];

Outcome outcome_of(const View *view, const Battle *battle);
Tone outcome_tone(Outcome outcome);

/* His ships or his star's defences; NULL if he only looked on. */
const Combatant *own_combatant(const View *view, const Battle *battle);
