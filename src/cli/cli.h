/* What the commands share. A command is a file that defines a Command, and a row in commands.h. */
#pragma once

#include "base/error.h"
#include "host/folder/loaded_state.h"
#include "host/folder/turn_log.h"
#include "host/lifecycle/open_folder.h"
#include "host/orders/pending_orders.h"

typedef struct Command Command;

/* One run of a command. */
typedef struct {
    const Command *command;
    char **words;    /* the command line, from the command's name on */
    char **operands; /* what cli_parse left, NULL-ended */
    int operand_count;
    GString *out; /* printed when the command returns, even if it fails */
    bool helped;  /* cli_parse found --help, and returned false with no error */
} Call;

struct Command {
    const char *name;
    const char *usage;   /* what follows the name */
    const char *summary; /* one line */
    const char *details; /* ends --help */
    int min_operands, max_operands;
    /* The error's code is the exit status. False with no error is a silent 1. */
    bool (*run)(Call *call, GError **error);
};

enum { ANY_NUMBER = G_MAXINT, NOT_GIVEN = G_MININT };

/* Reads the options (NULL for none) and counts the operands; call it first. Take texts with
 * CLI_TEXT, since G_OPTION_ARG_STRING refuses accents in the C locale. */
bool cli_parse(Call *call, const GOptionEntry *options, GError **error);

#define CLI_OPTION(name, kind, target, value, help) \
    {                                               \
        name, 0, 0, kind, target, help, value       \
    }
#define CLI_FLAG(name, target, help) CLI_OPTION(name, G_OPTION_ARG_NONE, target, NULL, help)
#define CLI_TEXT(name, target, value, help) \
    CLI_OPTION(name, G_OPTION_ARG_FILENAME, target, value, help)

/* Reads a decimal number given to a CLI_TEXT option; leaves `number` alone if `text` is NULL. */
bool cli_number(const char *option, const char *text, int32_t low, int32_t high, int32_t *number,
                GError **error);
/* The same for one of `names`, whose index it gives. */
bool cli_choice(const char *option, const char *text, const char *const *names, int count,
                int *choice, GError **error);
/* The game that --game names, or the default for NULL. */
const Game *cli_game(const char *name, GError **error);
/* The text of --reason, which must be given, as a new safe line. */
char *cli_reason(const char *argument, GError **error);

/* Opens a game and checks all of its settings. */
Folder *cli_open(const char *path, Access access, GError **error);
/* The state after a turn, or the latest for NOT_GIVEN, for one seat or EVERY_SEAT. */
LoadedState *cli_load_state(Folder *folder, int32_t turn, int32_t seat, GError **error);

/* One line on standard error. */
void cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same for a game's problem, which may name its path already. */
void cli_warn_of_game(const char *path, const char *problem);
void cli_warn_all(const Notices *remarks);
/* Of the waiting files that would not run. */
void cli_warn_of_files(const PendingOrders *pending);

/* A progress bar on standard error, if that is a terminal. It goes when `done` is `total`. */
void cli_progress(int32_t done, int32_t total);

/* NULL-ended; the default first. */
extern const Game *const cli_games[];
