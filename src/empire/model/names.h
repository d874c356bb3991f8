/* How scenarios, rules files and JSON reports spell the enumerations. */
#pragma once

#include "empire/model/types.h"

extern const char *const ship_class_names[SHIP_CLASS_COUNT];
extern const char *const mission_names[MISSION_COUNT];
extern const char *const operation_names[OPERATION_COUNT];
extern const char *const posture_names[POSTURE_COUNT];
extern const char *const sighting_source_names[SIGHTING_SOURCES];
extern const char *const title_names[TITLE_KINDS];     /* NULL for TITLE_NONE */
extern const char *const victory_names[VICTORY_KINDS]; /* NULL for VICTORY_NONE */
extern const char *const budget_names[BUDGET_KINDS];
extern const char *const budget_line_names[BUDGET_KINDS][FIELD_COUNT];
extern const int budget_line_counts[BUDGET_KINDS];
