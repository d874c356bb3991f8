/* The lists in which a scenario's domain names other domains. */
#pragma once

typedef enum {
    TIE_CONTACT,
    TIE_WAR,
    TIE_ALLIANCE,
    TIE_PEACE_OFFER,
    TIE_ALLIANCE_OFFER,
    TIE_KINDS
} Tie;

extern const char *const tie_keys[TIE_KINDS];
