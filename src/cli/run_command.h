/* What both programs do once they know their command. */
#pragma once

#include "cli/cli.h"

/* `words` starts with the command's name. Prints its output or error; returns the exit status. */
int run_command(const Command *command, char **words);
