/* A small world made of what one player knows, on which the real turn can run. Domains keep their
 * ids; places are numbered afresh. */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"
#include "empire/view/view.h"

typedef struct {
    const View *view;
    Seat *seats;
    Setup setup;
    World *world;
    const KnownStar **known; /* by the world's StarId; NULL for one that is not charted */
} ForecastWorld;

typedef enum { WITH_FOREIGN_SHIPS, WITHOUT_FOREIGN_SHIPS } ForeignShips;

/* The world after the next turn. Foreign ships are where they were last seen. */
ForecastWorld *forecast_world_play(const View *view, const Orders *orders, ForeignShips foreign);
void forecast_world_free(ForecastWorld *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ForecastWorld, forecast_world_free)
