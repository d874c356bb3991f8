#include "empire/report/outcomes.h"

#include "base/array.h"
#include "catalogs/report.h"

const Message *const outcome_words[OUTCOME_COUNT] = {
    &REPORT_WITNESSED,  &REPORT_UNDECIDED,     &REPORT_VICTORY,   &REPORT_DEFEAT,
    &REPORT_STAR_FALLS, &REPORT_ASSAULT_FAILS, &REPORT_STAR_LOST, &REPORT_ASSAULT_REPELLED};

const Combatant *own_combatant(const View *view, const Battle *battle)
{
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
        if (combatant->domain == view->self)
            return combatant;
    return NULL;
}

static Outcome assault_outcome(const Battle *battle, const Combatant *own)
{
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
        if (combatant->is_ground && combatant->fate == FATE_DESTROYED)
            return own->is_ground ? OUTCOME_STAR_LOST : OUTCOME_STAR_FELL;
    return own->is_ground ? OUTCOME_ASSAULT_REPELLED : OUTCOME_ASSAULT_FAILED;
}

Outcome outcome_of(const View *view, const Battle *battle)
{
    const Combatant *own = own_combatant(view, battle);
    if (!own)
        return OUTCOME_WITNESSED;
    if (battle->kind == BATTLE_ASSAULT)
        return assault_outcome(battle, own);
    bool we_hold = false;
    bool they_hold = false;
    EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
        *(combatant->camp == own->camp ? &we_hold : &they_hold) |= combatant->fate == FATE_HELD;
    if (we_hold == they_hold)
        return OUTCOME_UNDECIDED;
    return we_hold ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
}

Tone outcome_tone(Outcome outcome)
{
    static const Tone tones[OUTCOME_COUNT] = {TONE_NEWS, TONE_NEWS, TONE_GOOD, TONE_BAD,
                                              TONE_GOOD, TONE_BAD,  TONE_BAD,  TONE_GOOD};
    return tones[outcome];
}
