/* The letters that a seat has written and received, the latest first. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/mail.h"
#include "catalogs/web.h"
#include "host/folder/turn_log.h"
#include "host/orders/extract.h"
#include "mail/outbox/seats.h"
#include "render/html.h"
#include "web/handlers.h"
#include "web/markup.h"

static void append_letter(GString *out, const char *heading, const char *text)
{
    html_element(out, "h3", heading);
    html_text(html_markup(out, "<p class=quote>"), text);
    html_markup(out, "</p>\n");
}

static const char *body_at(const Block *block, int32_t number)
{
    EACH (const OrderLine, line, block->lines)
        if (line->number == number)
            return line->body;
    return NULL;
}

/* As every game understands it, a letter's line is its keyword and its reader's id. */
static void append_turn_letters(const Exchange *exchange, int32_t turn, int32_t writer,
                                const char *orders, GString *out)
{
    const Folder *folder = exchange->folder;
    g_autoptr(Block) block = extract_stored(folder, orders);
    g_autoptr(Verdicts) verdicts = turn_log_verdicts(folder, turn, writer);
    EACH (const Verdict, verdict, verdicts->items) {
        const char *body = verdict->refusal ? NULL : body_at(block, verdict->line);
        const char *name = body ? strchr(verdict->order, ' ') : NULL;
        if (!name)
            continue;
        g_autofree char *id = text_fold(name + 1);
        int32_t reader = roster_find(folder->roster, id);
        if (writer != exchange->holder.seat && reader != exchange->holder.seat)
            continue;
        const char *reader_name =
            reader == NO_SEAT ? name + 1 : folder_player(folder, reader)->name;
        g_autofree char *heading = said(exchange->language, &WEB_LETTER, turn,
                                        folder_player(folder, writer)->name, reader_name);
        append_letter(out, heading, body);
    }
}

static void append_letters_in_orders(const Exchange *exchange, GString *out)
{
    g_autoptr(Query) row = db_query(
        exchange->folder->db,
        "SELECT turn, seat, text FROM turn_orders WHERE instr(text, ?) ORDER BY turn DESC, seat",
        DB_TEXT(keyword_text(KEYWORD_END_MESSAGE, LANGUAGE_FR)));
    while (query_next(row))
        append_turn_letters(exchange, query_int(row, 0), query_int(row, 1), query_text(row, 2),
                            out);
}

/* Only those that went to this very person, and not to whoever held the seat before. */
static void append_mailed_letters(const Exchange *exchange, GString *out)
{
    const MailContext *mail = exchange->mail;
    int32_t seat = exchange->holder.seat;
    Recipient reader = exchange->holder.substitute ? seat_substitute_recipient(mail, seat)
                                                   : seat_recipient(mail, seat);
    g_autoptr(Query) row =
        db_query(mail->db,
                 "SELECT subject, body, queued_at FROM mail_out"
                 " WHERE recipient = ? AND seat = ? AND topic = ? ORDER BY id DESC",
                 DB_TEXT(reader.email), DB_INT(seat), DB_TEXT(MAIL_SUBJECT_LETTER.key));
    for (bool first = true; query_next(row); first = false) {
        if (first)
            markup_phrase(out, exchange->language, "h2", PHRASE(&WEB_LETTERS_BY_MAIL));
        g_autofree char *time =
            mail_context_time_text(mail, exchange->language, query_int64(row, 2));
        g_autofree char *heading = g_strconcat(query_text(row, 0), ", ", time, NULL);
        append_letter(out, heading, query_text(row, 1));
    }
}

bool answer_letters(Exchange *exchange, GError **error G_GNUC_UNUSED)
{
    Language language = exchange->language;
    GString *page = markup_open_page(language, WEB_LETTERS.text[language]);
    markup_way_back(page, language);
    markup_phrase(page, language, "h2", PHRASE(&WEB_LETTERS_IN_TURNS));
    size_t start = page->len;
    append_letters_in_orders(exchange, page);
    if (page->len == start)
        markup_phrase(page, language, "p", PHRASE(&WEB_NO_LETTERS));
    append_mailed_letters(exchange, page);
    return exchange_send(exchange, HTTP_OK, markup_close_page(page));
}
