/* Any bytes as a mail: read in this process, so that the sanitizers see it, then answered. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "host/lifecycle/create_game.h"
#include "mail/context/gmime.h"
#include "mail/inbox/intake.h"
#include "mail/inbox/routing.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/outgoing_mail.h"
#include "stellaire/games.h"
#include "support/proportion.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void *open_game(void *unused G_GNUC_UNUSED)
{
    static const Game *const games[] = {&empire_game, NULL};
    NewGame new_game = {.path = path_in(scratch_folder(), "trial"),
                        .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"};
    g_autoptr(GString) remarks = g_string_new("");
    Folder *folder = create_game(&new_game, games, remarks, NULL);
    MailContext *context = mail_context_open(folder, g_get_real_time() / G_USEC_PER_SEC, NULL);
    notifications_catch_up(context, NULL);
    g_mime_init();
    return context;
}

static void check_answers(MailContext *context, int64_t after)
{
    g_autoptr(Query) row =
        db_query(context->db, "SELECT id FROM mail_out WHERE id > ?", DB_INT(after));
    while (query_next(row)) {
        g_autoptr(OutgoingMail) outgoing = outgoing_mail_make(context, query_int64(row, 0), NULL);
        if (!outgoing || !email_is_valid(outgoing->recipient))
            abort();
        g_autoptr(ParsedMail) answer =
            outgoing->mail ? parsed_mail_parse(outgoing->mail, NULL) : NULL;
        if (answer && (answer->author == AUTHOR_PERSON || g_strv_length(answer->recipients) > 1))
            abort();
    }
}

static void take_mail(MailContext *context, const void *bytes, size_t size)
{
    g_autoptr(GBytes) raw = g_bytes_new(bytes, size);
    g_autoptr(Arrival) arrival = arrival_new(raw, parsed_mail_parse(raw, NULL), context->now);
    g_autoptr(GPtrArray) contexts = g_ptr_array_new();
    g_ptr_array_add(contexts, context);
    int64_t queued = db_integer(context->db, "SELECT max(id) FROM mail_out");

    db_begin(context->db);
    g_auto(Routing) routing = route_arrival(contexts, arrival);
    routing_mark(&routing, contexts, arrival);
    if (!intake_take(routing.takers->pdata[0], arrival, NULL))
        abort();
    check_answers(context, queued);
    db_rollback(context->db);
    roster_load(context->folder->roster, context->db);
}

static void take_as_body(const char *text, void *context)
{
    g_autofree char *mail = g_strconcat("From: vega@example.org\n\n", text, NULL);
    take_mail(context, mail, strlen(mail));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static GOnce once = G_ONCE_INIT;
    MailContext *context = g_once(&once, open_game, NULL);
    take_mail(context, bytes, size);
    g_autofree char *text = g_strndup((const char *)bytes, size);
    fuzz_proportion(text ? text : "", take_as_body, context);
    return 0;
}
