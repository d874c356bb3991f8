/* The games that this library provides. */
#pragma once

#include "stellaire/game.h"

extern const Game empire_game;
extern const Game quadrant_game;
