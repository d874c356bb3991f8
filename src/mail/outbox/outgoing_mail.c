#include "mail/outbox/outgoing_mail.h"

#include "base/enum_names.h"
#include "catalogs/mail.h"
#include "host/folder/links.h"
#include "host/orders/order_check.h"
#include "host/turn/manual.h"
#include "host/turn/render.h"
#include "mail/context/mail_players.h"
#include "mail/outbox/compose.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

/* A draft, and the texts that it borrows. */
typedef struct {
    MailContext *context;
    Recipient recipient;
    MailDraft draft;
    size_t attachment_count;
    GString *body;
    GStringChunk *texts;
} Packing;

static void attach(Packing *packing, const Phrase *name, const char *subtype, const char *text)
{
    g_autofree char *file = phrase_text(packing->recipient.language, name);
    packing->draft.attachments[packing->attachment_count++] =
        (Attachment){g_string_chunk_insert(packing->texts, file), subtype,
                     g_string_chunk_insert(packing->texts, text)};
}

static void attach_block(Packing *packing, const LoadedState *loaded, const GameView *view)
{
    const MailContext *context = packing->context;
    int32_t seat = packing->recipient.seat;
    const Player *player = folder_player(context->folder, seat);
    if (loaded->revision.over)
        return;
    g_autoptr(GString) block = g_string_new("");
    render_order_block(loaded, seat, view, block);
    if (packing->recipient.substitute) {
        g_autofree char *own = g_strconcat(player->id, " ", player->password, NULL);
        g_autofree char *lent =
            g_strconcat(player->id, " ", substitute_of(context->folder, seat).password, NULL);
        g_string_replace(block, own, lent, 0);
    }
    attach(packing, PHRASE(&MAIL_FILE_ORDERS, player->id, mail_context_next_turn(context)), "plain",
           block->str);
}

static bool attach_html(Packing *packing, const LoadedState *loaded, const GameView *view,
                        GError **error)
{
    int32_t seat = packing->recipient.seat;
    if (!mail_players_wants_html(packing->context->db, seat))
        return true;
    g_autoptr(GString) page = g_string_new("");
    if (!render_report(loaded, seat, view, REPORT_HTML, page, error))
        return false;
    attach(
        packing,
        PHRASE(&MAIL_FILE_REPORT, folder_player(loaded->folder, seat)->id, loaded->revision.turn),
        "html", page->str);
    return true;
}

/* It is added as the mail leaves, so that no link is stored. */
static void say_link(Packing *packing)
{
    const char *base = packing->context->settings.web_url;
    LinkHolder holder = {packing->recipient.seat, packing->recipient.substitute};
    g_autofree char *url = base ? link_url(packing->context->folder, base, holder) : NULL;
    if (!url)
        return;
    layout_paragraph(packing->body, packing->recipient.language, PHRASE(&MAIL_LINK));
    g_string_append_printf(packing->body, "%s\n", url);
}

static bool enclose_report(Packing *packing, Revision revision, bool full, GError **error)
{
    const LoadedState *loaded = mail_context_state(packing->context, revision, WITH_CHRONICLE,
                                                   packing->recipient.seat, error);
    if (!loaded)
        return false;
    g_autoptr(OrderCheck) check = order_check_open(loaded, packing->recipient.seat);
    if (revision.run == loaded->folder->latest.run) {
        mail_context_say_deadline(packing->context, packing->recipient.language, packing->body);
        attach_block(packing, loaded, check->view);
    }
    say_link(packing);
    if (packing->body->len > 0)
        g_string_append_c(packing->body, '\n');
    int32_t seat = packing->recipient.seat;
    bool written =
        full ? render_full_report(loaded, seat, check->view, packing->body, error)
             : render_report(loaded, seat, check->view, REPORT_TEXT, packing->body, error);
    return written && attach_html(packing, loaded, check->view, error);
}

static bool enclose_block(Packing *packing, GError **error)
{
    const LoadedState *loaded =
        mail_context_state(packing->context, packing->context->folder->latest, WITH_CHRONICLE,
                           packing->recipient.seat, error);
    if (!loaded)
        return false;
    g_autoptr(OrderCheck) check = order_check_open(loaded, packing->recipient.seat);
    attach_block(packing, loaded, check->view);
    say_link(packing);
    return true;
}

static bool enclose_rules(Packing *packing, GError **error)
{
    MailContext *context = packing->context;
    /* Any seat's part of the state has the rules. */
    const LoadedState *loaded =
        mail_context_state(context, context->folder->latest, WITHOUT_CHRONICLE,
                           MAX(packing->recipient.seat, 0), error);
    g_autoptr(GString) manual = g_string_new("");
    if (loaded)
        render_manual(loaded, packing->recipient.language, manual);
    attach(packing, PHRASE(&MAIL_FILE_RULES), "plain", manual->str);
    return loaded != NULL;
}

static bool enclose(Packing *packing, Enclosure enclosure, Revision revision, GError **error)
{
    if (enclosure == ENCLOSE_REPORT || enclosure == ENCLOSE_OPENING_REPORT ||
        enclosure == ENCLOSE_FULL_REPORT)
        return enclose_report(packing, revision, enclosure == ENCLOSE_FULL_REPORT, error);
    if ((enclosure == ENCLOSE_BLOCK || enclosure == ENCLOSE_BLOCK_AND_RULES) &&
        !enclose_block(packing, error))
        return false;
    return (enclosure != ENCLOSE_RULES && enclosure != ENCLOSE_BLOCK_AND_RULES) ||
           enclose_rules(packing, error);
}

enum {
    RECIPIENT,
    SEAT,
    SUBSTITUTE,
    ENCLOSURE,
    RUN,
    SUBJECT,
    MESSAGE_ID,
    IN_REPLY_TO,
    DATE,
    BODY,
    LANGUAGE,
    REPLY_TO
};

static GBytes *pack(MailContext *context, Query *row, Recipient recipient, Revision revision,
                    GError **error)
{
    g_autoptr(GString) body = g_string_new(query_text(row, BODY));
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1);
    Packing packing = {.context = context, .recipient = recipient, .body = body, .texts = texts};
    packing.draft = (MailDraft){.from_name = context->folder->setup.name,
                                .from = mail_settings_sender(&context->settings),
                                .to = query_text(row, RECIPIENT),
                                .subject = query_text(row, SUBJECT),
                                .message_id = query_text(row, MESSAGE_ID),
                                .in_reply_to = query_text(row, IN_REPLY_TO),
                                .reply_to = query_text(row, REPLY_TO),
                                .date = query_int64(row, DATE)};
    Enclosure enclosure =
        (Enclosure)name_index(enclosure_names, ENCLOSURE_COUNT, query_text(row, ENCLOSURE));
    if (!enclose(&packing, enclosure, revision, error))
        return NULL;
    packing.draft.body = body->str;
    return compose(&packing.draft);
}

static Recipient reader_of(Query *row)
{
    return (Recipient){
        .email = query_text(row, RECIPIENT),
        .language = (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, LANGUAGE)),
        .seat = query_int(row, SEAT),
        .substitute = query_int(row, SUBSTITUTE)};
}

OutgoingMail *outgoing_mail_make(MailContext *context, int64_t number, GError **error)
{
    g_autoptr(Query) row =
        db_query(context->db,
                 "SELECT recipient, seat, substitute, enclosure, run, subject, message_id,"
                 " in_reply_to, queued_at, body, language, reply_to FROM mail_out WHERE id = ?",
                 DB_INT(number));
    if (!query_next(row)) {
        db_ok(context->db, error);
        return NULL;
    }
    g_autoptr(OutgoingMail) outgoing = g_new0(OutgoingMail, 1);
    outgoing->recipient = g_strdup(query_text(row, RECIPIENT));
    outgoing->name = g_strdup_printf("%06" G_GINT64_FORMAT "-%s", number, outgoing->recipient);
    g_strdelimit(outgoing->name, "/", '_');

    Recipient recipient = reader_of(row);
    int32_t run = query_int(row, RUN);
    Revision revision = run > 0 ? revision_after_run(context->db, run - 1) : (Revision){0};
    bool wanted = revision.run == run &&
                  (!recipient.substitute || substitute_of(context->folder, recipient.seat).email);
    if (wanted && !(outgoing->mail = pack(context, row, recipient, revision, error)))
        return NULL;
    return db_ok(context->db, error) ? g_steal_pointer(&outgoing) : NULL;
}

void outgoing_mail_free(OutgoingMail *outgoing)
{
    g_free(outgoing->recipient);
    g_free(outgoing->name);
    g_clear_pointer(&outgoing->mail, g_bytes_unref);
    g_free(outgoing);
}
