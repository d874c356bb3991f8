#include "mail/context/mail_log.h"
#include <string.h>

#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/inbox/reread_mail.h"

typedef struct {
    int32_t number;
    gboolean orders, raw;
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

static void print_part(const char *title, const char *text, GString *out)
{
    g_string_append_printf(out, "\n%s%s", title, *title ? "\n" : "");
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    print_raw(bytes, out);
}

static bool print_decoded(const MailContext *context, int32_t number, GString *out, GError **error)
{
    g_autoptr(RereadMail) mail = reread_mail(context, number, error);
    if (!mail)
        return false;
    const ParsedMail *parsed = mail->arrival->parsed;
    g_autofree char *date =
        mail_context_time_text(context, LANGUAGE_EN, arrival_sent_at(mail->arrival, context->now));
    g_string_append_printf(out, "From: %s\nDate: %s\nSubject: %s\n", parsed->sender, date,
                           parsed->subject);
    print_part("", parsed->body, out);
    for (size_t i = 0; parsed->attachments[i] && parsed->attachment_names[i]; i++) {
        g_autofree char *title =
            g_strdup_printf("--- attached file %s ---", parsed->attachment_names[i]);
        print_part(title, parsed->attachments[i], out);
    }
    for (char **text = parsed->attached_mails; *text; text++)
        print_part("--- attached mail ---", *text, out);
    if (*parsed->unreadable)
        g_string_append_printf(out, "\n--- %s cannot be read as text: see --raw ---\n",
                               parsed->unreadable);
    return true;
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
    if (!choice->raw)
        return print_decoded(context, choice->number, call->out, error);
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
        CLI_FLAG("raw", &choice.raw, "write the mail as it came, but for control characters"),
        G_OPTION_ENTRY_NULL};
    if (!cli_parse(call, options, error) ||
        !cli_number("NUMBER", call->operands[1], 1, G_MAXINT32, &choice.number, error))
        return false;
    if ((choice.orders || choice.raw) && choice.number == NOT_GIVEN)
        return fail_as(error, FAILURE_USAGE, "--orders and --raw need the number of a mail");
    return cli_run_mail_task(call, ACCESS_READ, print_log, &choice, error);
}

const Command mail_log_command = {
    .name = "mail-log",
    .usage = "DIR [NUMBER [--orders | --raw]]",
    .summary = "List the mail that came and what was made of it, or show one",
    .details = "A mail is shown as text, with that of its attachments. It may hold a password.",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
