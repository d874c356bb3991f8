#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "catalogs/club.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "host/orders/letters.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

enum { UTF8_MAX_BYTES = 4 };

typedef struct {
    const char *to; /* an id as typed, or NULL for all */
    const char *text;
} Announcement;

static bool announce(MailContext *context, Call *call, const void *data, GError **error)
{
    const Announcement *announcement = data;
    int32_t only = announcement->to ? roster_need(context->folder->roster, announcement->to, error)
                                    : EVERY_SEAT;
    if (announcement->to && only == NO_SEAT)
        return false;
    g_autoptr(GString) body = g_string_new("");
    layout_wrap(body, "", "", announcement->text);
    int32_t told = 0;
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++) {
        if (announcement->to && seat != only)
            continue;
        told += seat_recipient(context, seat).email != NULL;
        seat_post(context, seat,
                  (QueuedMail){.subject = PHRASE(announcement->to ? &CLUB_SUBJECT_NOTE
                                                                  : &CLUB_SUBJECT_ANNOUNCEMENT),
                               .body = body->str,
                               .reply_to = context->settings.master});
    }
    g_string_append_printf(call->out, "Players who will get it at the next cron or send: %d.\n",
                           told);
    return told > 0 || fail(error, "there is no address to send it to: see `stellaire player`");
}

/* As safe lines. Of a text that is too long, it reads only enough to show that. */
static char *read_text(const char *operand)
{
    size_t size = strlen(operand);
    g_autofree char *input =
        g_str_equal(operand, "-") ? g_malloc(UTF8_MAX_BYTES * LETTER_MAX + 1) : NULL;
    if (input)
        size = fread(input, 1, UTF8_MAX_BYTES * LETTER_MAX + 1, stdin);
    g_autofree char *text = text_decode(input ? input : operand, size, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *typed = *line;
        *line = text_line(typed);
    }
    return g_strstrip(g_strjoinv("\n", lines));
}

static bool run(Call *call, GError **error)
{
    g_autofree char *to = NULL;
    const GOptionEntry options[] = {CLI_TEXT("to", &to, "ID", "one player, rather than all"), {0}};
    if (!cli_parse(call, options, error))
        return false;
    g_autofree char *text = read_text(call->operands[1]);
    if (!*text || g_utf8_strlen(text, -1) > LETTER_MAX)
        return fail(error, "an announcement has 1 to %d characters", LETTER_MAX);
    return cli_commit_mail_task(call, announce, &(Announcement){to, text}, error);
}

const Command announce_command = {
    .name = "announce",
    .usage = "DIR [--to ID] TEXT",
    .summary = "Mail the players, or one of them",
    .details = "With - for TEXT, it is read from standard input. Their replies go to your own "
               "address, if game.yaml has `master`.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
