/* The fights that a player's orders lead to, with their chances. */
#pragma once

#include "empire/forecast/forecast_world.h"
#include "empire/forecast/opposition.h"

typedef struct {
    Opposition opposition;
    int32_t turn;
    Mission mission;      /* MISSION_CONQUER if the star is at stake, else MISSION_MOVE */
    int32_t chance;       /* in percent */
    int32_t unreinforced; /* the chance if no other ships join in */
} Engagement;

/* Engagement, by turn and then by rising chance: those of the turn that `played` has run with
 * `orders`, and those that await the ships still in flight. */
GArray *engagements_of(const ForecastWorld *played, const Orders *orders);
