#include "empire/model/event_forms.h"

#include <assert.h>

const EventForm event_forms[] = {
    [EVENT_CONTACT] = {.name = "contact", .needs = NEEDS_OTHER},
    [EVENT_WAR_DECLARED] = {.name = "war_declared", .needs = NEEDS_OTHER},
    [EVENT_WAR_SUFFERED] = {.name = "war_suffered", .needs = NEEDS_OTHER},
    [EVENT_PEACE_OFFERED] = {.name = "peace_offered", .needs = NEEDS_OTHER},
    [EVENT_PEACE_MADE] = {.name = "peace_made", .needs = NEEDS_OTHER},
    [EVENT_ALLIANCE_PROPOSED] = {.name = "alliance_proposed", .needs = NEEDS_OTHER},
    [EVENT_ALLIANCE_REFUSED] = {.name = "alliance_refused", .needs = NEEDS_OTHER},
    [EVENT_ALLIANCE_LAPSED] = {.name = "alliance_lapsed", .needs = NEEDS_OTHER},
    [EVENT_ALLIANCE_JOINED] = {.name = "alliance_joined", .needs = NEEDS_OTHER},
    [EVENT_ALLIANCE_LEFT] = {.name = "alliance_left", .needs = NEEDS_OTHER},
    [EVENT_ALLEGIANCE_SWORN] = {.name = "allegiance_sworn", .needs = NEEDS_OTHER},
    [EVENT_VASSAL_GAINED] = {.name = "vassal_gained", .needs = NEEDS_OTHER},
    [EVENT_ALLEGIANCE_ENDED] = {.name = "allegiance_ended", .needs = NEEDS_OTHER},
    [EVENT_MESSAGE] = {.name = "message", .needs = NEEDS_OTHER | NEEDS_TEXT},
    [EVENT_ORDER_FAILED] = {.name = "order_failed", .amounts = SETBACK_KINDS},
    [EVENT_ARRIVED] = {.name = "arrived", .needs = NEEDS_STAR, .amounts = MISSION_COUNT},
    [EVENT_STARS_CHARTED] = {.name = "stars_charted"},
    [EVENT_CAMPAIGN_WON] = {.name = "campaign_won", .needs = NEEDS_STAR},
    [EVENT_RETREATED] = {.name = "retreated", .needs = NEEDS_STAR},
    [EVENT_STAR_TAKEN] = {.name = "star_taken", .needs = NEEDS_STAR},
    [EVENT_STAR_LOST] = {.name = "star_lost", .needs = NEEDS_STAR | NEEDS_OTHER},
    [EVENT_STAR_REBELLED] = {.name = "star_rebelled", .needs = NEEDS_STAR},
    [EVENT_STAR_RALLIED] = {.name = "star_rallied", .needs = NEEDS_STAR},
    [EVENT_DEFENSES_DISBANDED] = {.name = "defenses_disbanded", .needs = NEEDS_STAR},
    [EVENT_CONTROL_GAINED] = {.name = "control_gained", .needs = NEEDS_STAR},
    [EVENT_CONTROL_LOST] = {.name = "control_lost", .needs = NEEDS_STAR},
    [EVENT_PRODUCED] = {.name = "produced"},
    [EVENT_RESEARCHED] = {.name = "researched", .amounts = FIELD_COUNT},
    [EVENT_SPENT] = {.name = "spent", .amounts = IMPERIAL_LINES},
    [EVENT_TITLE] = {.name = "title",
                     .needs = IS_NEWS | NEEDS_OTHER,
                     .amounts = TITLE_KINDS,
                     .extras = TITLE_KINDS},
    [EVENT_DOMAIN_OUT] = {.name = "domain_out", .needs = IS_NEWS | NEEDS_OTHER},
    [EVENT_VICTORY] = {.name = "victory", .needs = IS_NEWS | NEEDS_OTHER, .amounts = VICTORY_KINDS},
    [EVENT_SPIED_EXTENT] = {.name = "spied_extent", .needs = NEEDS_OTHER},
    [EVENT_SPIED_CONTROL] = {.name = "spied_control", .needs = NEEDS_OTHER | NEEDS_TEXT},
    [EVENT_SPIED_FORCE] = {.name = "spied_force", .needs = NEEDS_OTHER | NEEDS_TEXT},
    [EVENT_SPIES_FOILED] = {.name = "spies_foiled", .needs = NEEDS_OTHER},
    [EVENT_GAVE_WAY] = {.name = "gave_way", .needs = NEEDS_STAR | NEEDS_OTHER},
    [EVENT_DRAWN_IN] = {.name = "drawn_in", .needs = NEEDS_STAR},
};
static_assert(sizeof event_forms / sizeof *event_forms == EVENT_KINDS, "an event has no form");

const char *const battle_kind_names[] = {[BATTLE_SPACE] = "space", [BATTLE_ASSAULT] = "assault"};

const char *const fate_names[] = {
    [FATE_HELD] = "held", [FATE_RETREATED] = "retreated", [FATE_DESTROYED] = "destroyed"};
