#include "mail/parcel.h"

#include "base/resource.h"
#include "catalogs/mail.h"
#include "host/hearing.h"
#include "host/names.h"
#include "host/render.h"
#include "mail/compose.h"
#include "mail/seats.h"

/* A draft, and the texts that it borrows. */
typedef struct {
    Office *office;
    Reader reader;
    Draft draft;
    size_t attachment_count;
    GString *body;
    GStringChunk *texts;
} Packing;

static void attach(Packing *packing, const Phrase *name, const char *subtype, const char *text)
{
    g_autofree char *file = phrase_text(packing->reader.language, name);
    packing->draft.attachments[packing->attachment_count++] =
        (Attachment){g_string_chunk_insert(packing->texts, file), subtype,
                     g_string_chunk_insert(packing->texts, text)};
}

static void attach_block(Packing *packing, const Moment *moment, const GameView *view)
{
    const Office *office = packing->office;
    int32_t seat = packing->reader.seat;
    const Player *player = folder_player(office->folder, seat);
    if (moment->revision.over)
        return;
    g_autoptr(GString) block = g_string_new("");
    render_order_block(moment, seat, view, block);
    if (packing->reader.substitute) {
        g_autofree char *own = g_strconcat(player->id, " ", player->password, NULL);
        g_autofree char *lent =
            g_strconcat(player->id, " ", seat_substitute(office, seat).password, NULL);
        g_string_replace(block, own, lent, 0);
    }
    attach(packing, PHRASE(&MAIL_FILE_ORDERS, player->id, office_next_turn(office)), "plain",
           block->str);
}

static bool attach_html(Packing *packing, const Moment *moment, const GameView *view,
                        GError **error)
{
    int32_t seat = packing->reader.seat;
    if (db_integer(packing->office->db, "SELECT NOT html FROM mail_players WHERE seat = ?",
                   DB_INT(seat)))
        return true;
    g_autoptr(GString) page = g_string_new("");
    if (!render_report(moment, seat, view, REPORT_HTML, page, error))
        return false;
    attach(
        packing,
        PHRASE(&MAIL_FILE_REPORT, folder_player(moment->folder, seat)->id, moment->revision.turn),
        "html", page->str);
    return true;
}

static bool enclose_report(Packing *packing, Revision revision, GError **error)
{
    const Moment *moment =
        office_moment(packing->office, revision, WITH_CHRONICLE, packing->reader.seat, error);
    if (!moment)
        return false;
    g_autoptr(Hearing) hearing = hearing_open(moment, packing->reader.seat);
    if (revision.run == moment->folder->latest.run) {
        office_say_deadline(packing->office, packing->reader.language, packing->body);
        attach_block(packing, moment, hearing->view);
    }
    if (packing->body->len > 0)
        g_string_append_c(packing->body, '\n');
    return render_report(moment, packing->reader.seat, hearing->view, REPORT_TEXT, packing->body,
                         error) &&
           attach_html(packing, moment, hearing->view, error);
}

static bool enclose_block(Packing *packing, GError **error)
{
    const Moment *moment = office_moment(packing->office, packing->office->folder->latest,
                                         WITH_CHRONICLE, packing->reader.seat, error);
    if (!moment)
        return false;
    g_autoptr(Hearing) hearing = hearing_open(moment, packing->reader.seat);
    attach_block(packing, moment, hearing->view);
    return true;
}

static void enclose_rules(Packing *packing)
{
    g_autofree char *path =
        g_strdup_printf("docs/%s/manual.%s.md", packing->office->folder->game->name,
                        language_codes[packing->reader.language]);
    if (resource_text(path))
        attach(packing, PHRASE(&MAIL_FILE_RULES), "plain", resource_text(path));
}

static bool enclose(Packing *packing, Enclosure enclosure, Revision revision, GError **error)
{
    if (enclosure == ENCLOSE_REPORT || enclosure == ENCLOSE_OPENING_REPORT)
        return enclose_report(packing, revision, error);
    if ((enclosure == ENCLOSE_BLOCK || enclosure == ENCLOSE_BLOCK_AND_RULES) &&
        !enclose_block(packing, error))
        return false;
    if (enclosure == ENCLOSE_RULES || enclosure == ENCLOSE_BLOCK_AND_RULES)
        enclose_rules(packing);
    return true;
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
    LANGUAGE
};

static GBytes *pack(Office *office, Query *row, Reader reader, Revision revision, GError **error)
{
    g_autoptr(GString) body = g_string_new(query_text(row, BODY));
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1);
    Packing packing = {.office = office, .reader = reader, .body = body, .texts = texts};
    packing.draft = (Draft){.from_name = office->folder->setup.name,
                            .from = mail_settings_sender(&office->settings),
                            .to = query_text(row, RECIPIENT),
                            .subject = query_text(row, SUBJECT),
                            .message_id = query_text(row, MESSAGE_ID),
                            .in_reply_to = query_text(row, IN_REPLY_TO),
                            .date = query_int64(row, DATE)};
    Enclosure enclosure =
        (Enclosure)name_index(enclosure_names, ENCLOSURE_COUNT, query_text(row, ENCLOSURE));
    if (!enclose(&packing, enclosure, revision, error))
        return NULL;
    packing.draft.body = body->str;
    return compose(&packing.draft);
}

static Reader reader_of(Query *row)
{
    return (Reader){
        .email = query_text(row, RECIPIENT),
        .language = (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, LANGUAGE)),
        .seat = query_int(row, SEAT),
        .substitute = query_int(row, SUBSTITUTE)};
}

Parcel *parcel_make(Office *office, int64_t number, GError **error)
{
    g_autoptr(Query) row =
        db_query(office->db,
                 "SELECT recipient, seat, substitute, enclosure, run, subject, message_id,"
                 " in_reply_to, queued_at, body, language FROM mail_out WHERE id = ?",
                 DB_INT(number));
    if (!query_next(row)) {
        db_ok(office->db, error);
        return NULL;
    }
    g_autoptr(Parcel) parcel = g_new0(Parcel, 1);
    parcel->recipient = g_strdup(query_text(row, RECIPIENT));
    parcel->name = g_strdup_printf("%06" G_GINT64_FORMAT "-%s", number, parcel->recipient);
    g_strdelimit(parcel->name, "/", '_');

    Reader reader = reader_of(row);
    int32_t run = query_int(row, RUN);
    Revision revision = run > 0 ? revision_after_run(office->db, run - 1) : (Revision){0};
    bool wanted =
        revision.run == run && (!reader.substitute || seat_substitute(office, reader.seat).email);
    if (wanted && !(parcel->mail = pack(office, row, reader, revision, error)))
        return NULL;
    return db_ok(office->db, error) ? g_steal_pointer(&parcel) : NULL;
}

void parcel_free(Parcel *parcel)
{
    g_free(parcel->recipient);
    g_free(parcel->name);
    g_clear_pointer(&parcel->mail, g_bytes_unref);
    g_free(parcel);
}
