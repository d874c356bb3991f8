/* A preset is a rules file that comes with a game: data/GAME/presets/NAME.yaml. */
#pragma once

#include "stellaire/game.h"

/* For an unknown name, the error lists the game's presets. */
YamlReader *preset_load(const Game *game, const char *name, GError **error);
