#include "cli/commands.h"
#include "host/repair/record.h"

static bool verify_folder(const char *path, Audit *audit, SeedHex *commitment, GError **error)
{
    /* Locked, since a turn would give up waiting for so long a reading. */
    g_autoptr(Folder) folder = cli_open(path, ACCESS_WAIT, error);
    if (!folder)
        return false;
    *commitment = seed_commitment(&folder->setup.seed);
    return replay_game(folder, audit, error);
}

static bool verify_file(const char *path, Audit *audit, SeedHex *commitment, GError **error)
{
    g_autoptr(Db) game = database_open(path, NULL);
    if (game)
        return fail(error, "%s is a game's database: give a folder that holds it as " DATABASE_FILE,
                    path);
    return record_verify(path, cli_games, audit, commitment, error);
}

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    const char *path = call->operands[0];
    Audit audit = {.log = call->out, .progress = cli_progress};
    SeedHex commitment;
    if (!(g_file_test(path, G_FILE_TEST_IS_REGULAR)
              ? verify_file(path, &audit, &commitment, error)
              : verify_folder(path, &audit, &commitment, error)))
        return false;
    g_string_append_printf(call->out,
                           "Turns replayed, each with the same result: %d.\n"
                           "The seed's hash, which every report must show:\n%s\n",
                           audit.turns, commitment.digits);
    return true;
}

const Command verify_command = {
    .name = "verify",
    .usage = "DIR|RECORD",
    .summary = "Replay every turn, and name the first difference",
    .details = "Give it a game's folder, or the record that `record` or `site` published. The exit "
               "status is 1 if a turn differs. The game master's edits are listed.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
