/* Reads "10 Cr 5 To 120% contre 20 Es 4 défenses", in French or English. With a view, a star
 * stands for the forces known there, and a domain for its efficiency. */
#pragma once

#include "base/language.h"
#include "empire/forecast/opposition.h"

enum { QUESTION_MAX_BYTES = 400 };

typedef enum { CONTENDER_FIRST, CONTENDER_SECOND, CONTENDERS } Contender;

typedef struct {
    Troops troops[CONTENDERS];        /* only the second has defences, and neither is empty */
    int32_t efficiencies[CONTENDERS]; /* 0 where none is given */
    int32_t ground_efficiency;        /* left to the caller */
    const KnownStar *target;          /* that the second side names, or NULL */
    DomainId enemy;                   /* likewise, or NONE */
} Question;

/* `view` may be NULL. */
bool question_read(Question *question, const char *text, const Rules *rules, const View *view,
                   Language language, GError **error);
