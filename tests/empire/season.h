/* Worlds in the middle of a game, and copies of them. */
#pragma once

#include <jansson.h>

#include "fixture.h"

/* Computer players give every domain's orders, for so many turns or until the game ends. */
void season_play(Fixture *fixture, int turns);

Snapshot *snapshot_of(const World *world);
/* A copy made through a snapshot. */
World *world_restored(const World *world);
/* The world of a scenario that has none of the host's keys, read from its YAML. */
World *world_imported(const Setup *setup, const json_t *scenario);

/* Fails the test, naming the first difference. */
void assert_same_worlds(const World *one, const World *other);
