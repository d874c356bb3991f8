/* Every command, in the order of --help. Each is defined in the file of its name. */
#pragma once

#include "cli/cli.h"

/* clang-format off */
#define COMMANDS(X) \
    X(new)          \
    X(check)        \
    X(turn)         \
    X(status)       \
    X(report)       \
    X(export)       \
    X(bot)          \
    X(play)         \
    X(forecast)     \
    X(battle)       \
    X(verify)       \
    X(record)       \
    X(site)         \
    X(rollback)     \
    X(import)       \
    X(award)        \
    X(backup)       \
    X(player)       \
    X(cron)         \
    X(receive)      \
    X(send)         \
    X(pause)        \
    X(resume)       \
    X(postpone)     \
    X(mail_test)    \
    X(mail_log)
/* clang-format on */

#define DECLARE_COMMAND(name) extern const Command name##_command;
COMMANDS(DECLARE_COMMAND)
