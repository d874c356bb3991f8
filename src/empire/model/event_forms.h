/* What each kind of event is called, and what it must hold for a report to word it. */
#pragma once

#include "empire/model/event.h"

typedef enum {
    NEEDS_OTHER = 1 << 0,
    NEEDS_STAR = 1 << 1,
    NEEDS_TEXT = 1 << 2,
    IS_NEWS = 1 << 3,
} EventNeed;

typedef struct {
    const char *name;
    unsigned needs;          /* EventNeed bits */
    int32_t amounts, extras; /* where the field holds an enumeration, its count; else 0 */
} EventForm;

/* By EventKind. */
extern const EventForm event_forms[];

extern const char *const battle_kind_names[BATTLE_ASSAULT + 1];
extern const char *const fate_names[FATE_DESTROYED + 1];
