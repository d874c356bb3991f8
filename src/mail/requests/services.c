#include "mail/requests/services.h"

#include "catalogs/club.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "mail/context/mail_players.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

/* The dashes keep the lines from reading as requests when the mail comes back. */
static void print_list(GString *out, const char *list)
{
    g_auto(GStrv) items = g_strsplit(list, "\n", -1);
    g_string_append_c(out, '\n');
    for (char **item = items; *item; item++)
        layout_wrap(out, "- ", "    ", *item);
}

void serve_help(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    const MailContext *context = reply->context;
    Language language = reply->recipient.language;
    g_autoptr(GString) body = g_string_new("");
    if (reply->trust == TRUST_STRANGER && !context->folder->latest.over)
        layout_paragraph(
            body, language,
            PHRASE(seat_first_open(context) == NO_SEAT ? &CLUB_HELP_WAIT : &REQUEST_HELP_JOIN,
                   context->folder->game->title));
    layout_paragraph(body, language, PHRASE(&REQUEST_HELP_ORDERS));
    layout_paragraph(body, language, PHRASE(&REQUEST_HELP_ALONE));
    print_list(body, REQUEST_HELP_ALONE_LIST.text[language]);
    layout_paragraph(body, language, PHRASE(&REQUEST_HELP_INSIDE));
    print_list(body, REQUEST_HELP_INSIDE_LIST.text[language]);
    layout_paragraph(body, language, PHRASE(&CLUB_HELP_LINES));
    print_list(body, CLUB_HELP_LINES_LIST.text[language]);
    layout_paragraph(body, language, PHRASE(&CLUB_HELP_MORE));
    if (reply->trust != TRUST_STRANGER)
        mail_context_say_deadline(context, language, body);
    reply_post(reply, (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_HELP), .body = body->str});
}

void serve_rules(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, reply->recipient.language,
                     PHRASE(&REQUEST_RULES_ATTACHED, reply->context->folder->game->title));
    reply_post(reply, (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_RULES),
                                   .body = body->str,
                                   .enclosure = ENCLOSE_RULES});
}

void serve_password(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    g_autoptr(GString) body = g_string_new("");
    notifications_say_password(reply->context, reply->recipient, body);
    reply_post(reply, (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_PASSWORD),
                                   .body = body->str,
                                   .enclosure = ENCLOSE_BLOCK});
}

void serve_report(const Request *request, Reply *reply)
{
    int32_t turn = reply->context->folder->latest.turn;
    int32_t first = revision_get(reply->context->db, 1).turn;
    Enclosure report = ENCLOSE_REPORT;
    for (size_t i = 0; request->words[i]; i++) {
        if (word_is(request->words[i], &REQUEST_FULL))
            report = ENCLOSE_FULL_REPORT;
        else if (!request_number(request, reply, i, first, turn, &turn))
            return;
    }
    reply_post(reply, (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_REPORT, turn),
                                   .enclosure = report,
                                   .run = revision_of_turn(reply->context->db, turn).run});
}

void serve_odds(const Request *request, Reply *reply)
{
    const Game *game = reply->context->folder->game;
    if (!game->odds) {
        reply_refuse(reply, PHRASE(&REQUEST_NO_ODDS));
        return;
    }
    g_autofree char *question = g_strjoinv(" ", request->words);
    g_autoptr(GString) odds = g_string_new("");
    g_autoptr(GError) error = NULL;
    if (game->odds(reply->check->view, question, reply->recipient.language, odds, &error))
        g_string_append_printf(reply->answer, "%s%s", reply->answer->len ? "\n" : "", odds->str);
    else
        reply_refuse(reply, PHRASE(&REQUEST_BAD_ODDS, error->message));
}

void serve_absence(const Request *request, Reply *reply)
{
    int32_t turns = 0;
    if (!request_number(request, reply, 0, 0, ABSENCE_MAX_TURNS, &turns))
        return;
    Player player = *reply_player(reply);
    player.away_until = turns > 0 ? reply->context->folder->latest.turn + turns : 0;
    seat_update(reply->context, reply->recipient.seat, &player);
    reply_say(reply, PHRASE(turns > 0 ? &REQUEST_AWAY : &REQUEST_BACK, player.away_until));
}

void serve_html(const Request *request, Reply *reply)
{
    bool wanted = word_is(request->words[0], &REQUEST_YES);
    if (!wanted && !word_is(request->words[0], &REQUEST_NO)) {
        reply_refuse(reply, PHRASE(&REQUEST_YES_OR_NO));
        return;
    }
    mail_players_set_html(reply->context->db, reply->recipient.seat, wanted);
    reply_say(reply, PHRASE(wanted ? &REQUEST_HTML_ON : &REQUEST_HTML_OFF));
}

void serve_language(const Request *request, Reply *reply)
{
    const Game *game = reply->context->folder->game;
    g_autoptr(GString) codes = g_string_new("");
    for (size_t i = 0; i < game->language_count; i++) {
        Player player = *reply_player(reply);
        player.language = game->languages[i];
        g_string_append_printf(codes, "%s%s", i > 0 ? ", " : "", language_codes[player.language]);
        if (g_ascii_strcasecmp(request->words[0], language_codes[player.language]) == 0) {
            seat_update(reply->context, reply->recipient.seat, &player);
            reply->recipient.language = player.language;
            reply_say(reply, PHRASE(&REQUEST_LANGUAGE_SET));
            return;
        }
    }
    reply_refuse(reply, PHRASE(&REQUEST_BAD_LANGUAGE, codes->str));
}
