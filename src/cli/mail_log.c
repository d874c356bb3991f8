#include "mail/context/mail_log.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/inbox/reread_mail.h"

typedef struct {
    int32_t number;
    gboolean orders;
} Choice;

static void print_raw(GBytes *raw, GString *out)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(raw, &size);
    for (size_t i = 0; i < size; i++) {
        bool harmless = !g_ascii_iscntrl(bytes[i]) || g_ascii_isspace(bytes[i]);
        g_string_append_c(out, harmless ? bytes[i] : '?');
    }
}

/* With no TURN line, so that the file serves whichever turn runs next, and with no request. A
 * password that was right is replaced by the present one. */
static bool print_orders(const MailContext *context, int32_t number, GString *out, GError **error)
{
    g_autoptr(RereadMail) mail = reread_mail_orders(context, number, error);
    if (!mail)
        return false;
    const Block *block = mail->block->block;
    int32_t seat = mail->block->owner.seat;
    g_autofree char *text = block_as_file(block, block->id,
                                          mail->proven && seat != NO_SEAT
                                              ? folder_player(context->folder, seat)->password
                                              : block->password);
    g_string_append(out, text);
    return true;
}

static bool print_log(MailContext *context, Call *call, const void *data, GError **error)
{
    const Choice *choice = data;
    if (choice->number == NOT_GIVEN) {
        mail_log_print(context, call->out);
        return true;
    }
    if (choice->orders)
        return print_orders(context, choice->number, call->out, error);
    g_auto(StoredMail) stored = mail_log_load(context, choice->number);
    if (!stored.raw)
        return db_ok(context->db, error) &&
               fail(error, "no mail has the number %d", choice->number);
    print_raw(stored.raw, call->out);
    return true;
}

static bool run(Call *call, GError **error)
{
    Choice choice = {.number = NOT_GIVEN};
    const GOptionEntry options[] = {
        CLI_FLAG("orders", &choice.orders, "write only the mail's order block, as an order file"),
        G_OPTION_ENTRY_NULL};
    if (!cli_parse(call, options, error) ||
        !cli_number("NUMBER", call->operands[1], 1, G_MAXINT32, &choice.number, error))
        return false;
    if (choice.orders && choice.number == NOT_GIVEN)
        return fail_as(error, FAILURE_USAGE, "--orders needs the number of a mail");
    return cli_run_mail_task(call, ACCESS_READ, print_log, &choice, error);
}

const Command mail_log_command = {
    .name = "mail-log",
    .usage = "DIR [NUMBER [--orders]]",
    .summary = "List the mail that came and what was made of it, or show one",
    .details = "A mail is shown as it came, but for control characters. It may hold a password.",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
