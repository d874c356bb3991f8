#include "mail/answer/services.h"

#include "base/page.h"
#include "base/text.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "mail/herald.h"
#include "mail/seats.h"

/* The dashes keep the lines from reading as requests when the mail comes back. */
static void print_list(GString *out, const char *list)
{
    g_auto(GStrv) items = g_strsplit(list, "\n", -1);
    g_string_append_c(out, '\n');
    for (char **item = items; *item; item++)
        page_wrap(out, "- ", "    ", *item);
}

void serve_help(const Request *request G_GNUC_UNUSED, Visit *visit)
{
    const Office *office = visit->office;
    Language language = visit->reader.language;
    g_autoptr(GString) body = g_string_new("");
    if (visit->trust == TRUST_STRANGER)
        paragraph(body, language, PHRASE(&REQUEST_HELP_JOIN, office->folder->game->title));
    paragraph(body, language, PHRASE(&REQUEST_HELP_ORDERS));
    paragraph(body, language, PHRASE(&REQUEST_HELP_ALONE));
    print_list(body, REQUEST_HELP_ALONE_LIST.text[language]);
    paragraph(body, language, PHRASE(&REQUEST_HELP_INSIDE));
    print_list(body, REQUEST_HELP_INSIDE_LIST.text[language]);
    if (visit->trust != TRUST_STRANGER)
        office_say_deadline(office, language, body);
    visit_post(visit, (Post){.subject = PHRASE(&MAIL_SUBJECT_HELP), .body = body->str});
}

void serve_rules(const Request *request G_GNUC_UNUSED, Visit *visit)
{
    g_autoptr(GString) body = g_string_new("");
    paragraph(body, visit->reader.language,
              PHRASE(&REQUEST_RULES_ATTACHED, visit->office->folder->game->title));
    visit_post(visit, (Post){.subject = PHRASE(&MAIL_SUBJECT_RULES),
                             .body = body->str,
                             .enclosure = ENCLOSE_RULES});
}

void serve_password(const Request *request G_GNUC_UNUSED, Visit *visit)
{
    g_autoptr(GString) body = g_string_new("");
    herald_say_password(visit->office, visit->reader, body);
    visit_post(visit, (Post){.subject = PHRASE(&MAIL_SUBJECT_PASSWORD),
                             .body = body->str,
                             .enclosure = ENCLOSE_BLOCK});
}

void serve_report(const Request *request, Visit *visit)
{
    int32_t turn = visit->office->folder->latest.turn;
    int32_t first = revision_get(visit->office->db, 1).turn;
    if (request->words[0] && !request_number(request, visit, 0, first, turn, &turn))
        return;
    visit_post(visit, (Post){.subject = PHRASE(&MAIL_SUBJECT_REPORT, turn),
                             .enclosure = ENCLOSE_REPORT,
                             .run = revision_of_turn(visit->office->db, turn).run});
}

void serve_odds(const Request *request, Visit *visit)
{
    const Game *game = visit->office->folder->game;
    if (!game->odds) {
        visit_refuse(visit, PHRASE(&REQUEST_NO_ODDS));
        return;
    }
    g_autofree char *question = g_strjoinv(" ", request->words);
    g_autoptr(GString) odds = g_string_new("");
    g_autoptr(GError) error = NULL;
    if (game->odds(visit->hearing->view, question, visit->reader.language, odds, &error))
        g_string_append_printf(visit->answer, "%s%s", visit->answer->len ? "\n" : "", odds->str);
    else
        visit_refuse(visit, PHRASE(&REQUEST_BAD_ODDS, error->message));
}

void serve_absence(const Request *request, Visit *visit)
{
    int32_t turns = 0;
    if (!request_number(request, visit, 0, 0, ABSENCE_MAX_TURNS, &turns))
        return;
    Player player = *visit_player(visit);
    player.away_until = turns > 0 ? visit->office->folder->latest.turn + turns : 0;
    seat_update(visit->office, visit->reader.seat, &player);
    visit_say(visit, PHRASE(turns > 0 ? &REQUEST_AWAY : &REQUEST_BACK, player.away_until));
}

void serve_html(const Request *request, Visit *visit)
{
    bool wanted = word_is(request->words[0], &REQUEST_YES);
    if (!wanted && !word_is(request->words[0], &REQUEST_NO)) {
        visit_refuse(visit, PHRASE(&REQUEST_YES_OR_NO));
        return;
    }
    db_run(visit->office->db, "UPDATE mail_players SET html = ? WHERE seat = ?", DB_INT(wanted),
           DB_INT(visit->reader.seat));
    visit_say(visit, PHRASE(wanted ? &REQUEST_HTML_ON : &REQUEST_HTML_OFF));
}

void serve_language(const Request *request, Visit *visit)
{
    const Game *game = visit->office->folder->game;
    g_autoptr(GString) codes = g_string_new("");
    for (size_t i = 0; i < game->language_count; i++) {
        Player player = *visit_player(visit);
        player.language = game->languages[i];
        g_string_append_printf(codes, "%s%s", i > 0 ? ", " : "", language_codes[player.language]);
        if (g_ascii_strcasecmp(request->words[0], language_codes[player.language]) == 0) {
            seat_update(visit->office, visit->reader.seat, &player);
            visit->reader.language = player.language;
            visit_say(visit, PHRASE(&REQUEST_LANGUAGE_SET));
            return;
        }
    }
    visit_refuse(visit, PHRASE(&REQUEST_BAD_LANGUAGE, codes->str));
}

/* The bars keep a letter's lines from reading as the reader's orders when he replies. */
static void forward_letter(Visit *visit, int32_t seat, const char *text)
{
    const Player *writer = visit_player(visit);
    const Player *addressee = folder_player(visit->office->folder, seat);
    g_autoptr(GString) body = g_string_new("");
    page_wrap(body, "| ", "| ", text);
    paragraph(body, addressee->language, PHRASE(&REQUEST_LETTER_FOOT, writer->name, writer->id));
    seat_post(visit->office, seat,
              (Post){.subject = PHRASE(&MAIL_SUBJECT_LETTER, writer->name, writer->id),
                     .body = body->str,
                     .allowance = ALLOWANCE_RECEIPT,
                     .charged_to = visit->reader.email});
}

/* The answer is the same whether or not anybody reads that seat's mail. */
void serve_letter(const Request *request, Visit *visit)
{
    const Folder *folder = visit->office->folder;
    g_autofree char *id = text_fold(request->words[0]);
    int32_t seat = roster_find(folder->roster, id);
    if (seat == NO_SEAT || seat == visit->reader.seat ||
        !folder->game->knows(visit->hearing->view, seat)) {
        visit_refuse(visit, PHRASE(&REQUEST_LETTER_UNKNOWN, id));
    } else if (g_utf8_strlen(request->body, -1) > NOTE_MAX_CHARACTERS) {
        visit_refuse(visit, PHRASE(&REQUEST_LETTER_TOO_LONG, id, NOTE_MAX_CHARACTERS));
    } else {
        forward_letter(visit, seat, request->body);
        visit_say(visit, PHRASE(&REQUEST_LETTER_SENT, folder_player(folder, seat)->name));
    }
}
