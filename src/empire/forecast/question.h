/* Reads "10 Cr 5 To 120% contre 20 Es 4 défenses", in French or English. */
#pragma once

#include "base/language.h"
#include "empire/turn/fight.h"

enum { QUESTION_MAX_BYTES = 400 };

typedef enum { CONTENDER_FIRST, CONTENDER_SECOND, CONTENDERS } Contender;

typedef struct {
    Troops troops[CONTENDERS];        /* only the second has defences, and neither is empty */
    int32_t efficiencies[CONTENDERS]; /* 0 where none is given */
} Question;

bool question_read(Question *question, const char *text, const Rules *rules, Language language,
                   GError **error);
