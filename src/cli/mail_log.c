#include "cli/commands.h"
#include "cli/post.h"
#include "mail/journal.h"

static bool print_log(Office *office, Call *call, const void *data, GError **error)
{
    int32_t number = *(const int32_t *)data;
    if (number == NOT_GIVEN) {
        journal_print(office, call->out);
        return true;
    }
    g_autoptr(GBytes) raw = journal_raw(office, number);
    if (!raw)
        return db_ok(office->db, error) && fail(error, "no mail has the number %d", number);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(raw, &size);
    for (size_t i = 0; i < size; i++) {
        bool harmless = !g_ascii_iscntrl(bytes[i]) || g_ascii_isspace(bytes[i]);
        g_string_append_c(call->out, harmless ? bytes[i] : '?');
    }
    return true;
}

static bool run(Call *call, GError **error)
{
    int32_t number = NOT_GIVEN;
    return cli_parse(call, NULL, error) &&
           cli_number("NUMBER", call->operands[1], 1, G_MAXINT32, &number, error) &&
           cli_at_office(call, ACCESS_READ, print_log, &number, error);
}

const Command mail_log_command = {
    .name = "mail-log",
    .usage = "DIR [NUMBER]",
    .summary = "List the mail that came and what was made of it, or show one",
    .details = "A mail is shown as it came, but for control characters. It may hold a password.",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
