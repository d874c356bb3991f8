/* Every command, in the order of --help. Each is defined in the file of its name.
 *
 * GMime and the network libraries take longer to load than a small turn takes to run, so the
 * `stellaire` program links none of them, and has only the CORE commands. For anything else it runs
 * `stellaire-helper`, which has them all. If `stellaire` fails to link for want of such a library,
 * a command that needs it is marked CORE. */
#pragma once

#include "cli/cli.h"

/* clang-format off */
#define COMMANDS(CORE, HELPER) \
    HELPER(solo) \
    CORE(new) \
    CORE(check) \
    CORE(turn) \
    CORE(status) \
    CORE(report) \
    CORE(export) \
    CORE(bot) \
    CORE(play) \
    CORE(forecast) \
    CORE(battle) \
    CORE(verify) \
    CORE(record) \
    HELPER(site) \
    CORE(rollback) \
    HELPER(rerun) \
    CORE(import) \
    CORE(rules) \
    CORE(award) \
    CORE(backup) \
    CORE(player) \
    HELPER(serve) \
    HELPER(cron) \
    HELPER(receive) \
    HELPER(send) \
    CORE(announce) \
    CORE(pause) \
    CORE(resume) \
    CORE(postpone) \
    HELPER(mail_test) \
    HELPER(mail_log)
/* clang-format on */

#define DECLARE_COMMAND(name) extern const Command name##_command;
COMMANDS(DECLARE_COMMAND, DECLARE_COMMAND)

#define COMMAND_ADDRESS(name) &name##_command,
