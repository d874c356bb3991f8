#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/inbox/inbox.h"
#include "mail/parse/parsed_mail.h"

/* Reads to the end, as the mail server expects, but keeps only the head of a mail that is too
 * large. */
static GBytes *read_input(size_t *size, GError **error)
{
    g_autoptr(GByteArray) kept = g_byte_array_new();
    uint8_t chunk[BUFSIZ];
    for (size_t count = 0; (count = fread(chunk, 1, sizeof chunk, stdin)) > 0; *size += count)
        if (*size <= MAIL_MAX_BYTES)
            g_byte_array_append(kept, chunk, (guint)count);
    if (ferror(stdin)) {
        fail_as(error, FAILURE_TRY_LATER, "cannot read the standard input");
        return NULL;
    }
    if (*size > MAIL_MAX_BYTES)
        g_byte_array_set_size(kept, MAIL_HEAD_BYTES);
    return g_byte_array_free_to_bytes(g_steal_pointer(&kept));
}

/* Run as the wrong user, it cannot see into the folder. */
static bool may_name_a_game(const Call *call)
{
    for (char **path = call->operands; *path; path++) {
        g_autofree char *database = g_build_filename(*path, DATABASE_FILE, NULL);
        if (access(database, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR))
            return true;
    }
    return false;
}

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    size_t size = 0;
    g_autoptr(GBytes) raw = read_input(&size, error);
    if (!raw)
        return false;
    int64_t now = cli_now();
    g_autoptr(Inbox) inbox =
        inbox_open((const char *const *)call->operands, ACCESS_WAIT, cli_games, now);
    g_autoptr(GError) problem = NULL;
    if (inbox_receive(inbox, raw, size, now, &problem))
        return true;
    /* Any other status would make the mail server throw the orders back. */
    return fail_as(error, may_name_a_game(call) ? FAILURE_TRY_LATER : FAILURE_REFUSED, "%s",
                   problem->message);
}

const Command receive_command = {
    .name = "receive",
    .usage = "DIR...",
    .summary = "Take one mail on standard input, and queue the answer",
    .details = "It exits with 0 once the mail is stored, whether or not its orders were accepted, "
               "and with 75 if the mail server should keep it and try again. With several games, "
               "the mail goes to the one that it is for.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .run = run,
};
