#include "stellaire/games.h"
#include "cli/cli.h"

const Game *const cli_games[] = {&empire_game, &quadrant_game, NULL};
