#include "empire/model/names.h"

#include <stddef.h>

const char *const ship_class_names[SHIP_CLASS_COUNT] = {"To", "Es", "Cr", "Cu", "Ba"};

const char *const mission_names[MISSION_COUNT] = {"standard", "redeploy", "explore", "move",
                                                  "conquer"};

const char *const operation_names[OPERATION_COUNT] = {"none", "spread", "campaign"};

const char *const posture_names[POSTURE_COUNT] = {"standard", "attack", "defend"};

const char *const sighting_source_names[SIGHTING_SOURCES] = {"presence", "battle", "spies"};

const char *const title_names[TITLE_KINDS] = {
    NULL,     "Baron", "Vicomte",  "Comte",      "Marquis",         "Duc",
    "Prince", "Roi",   "Empereur", "Prince-Roi", "Prince-Empereur", "Roi-Empereur"};

const char *const victory_names[VICTORY_KINDS] = {
    NULL, "emperor", "king_emperor", "prince_emperor", "last_domain", "last_turn"};

const char *const budget_names[BUDGET_KINDS] = {"planetary", "imperial", "research"};

const char *const budget_line_names[BUDGET_KINDS][FIELD_COUNT] = {
    [BUDGET_PLANETARY] = {"industry", "environment", "defense", "ships", "imperial"},
    [BUDGET_IMPERIAL] = {"espionage", "stability", "research"},
    [BUDGET_RESEARCH] = {"ships", "defenses", "industry", "environment", "espionage", "propulsion"},
};

const int budget_line_counts[BUDGET_KINDS] = {PLANETARY_LINES, IMPERIAL_LINES, FIELD_COUNT};
