#include "mail/requests/talk.h"

#include "base/text.h"
#include "catalogs/club.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "host/folder/press.h"
#include "host/orders/letters.h"
#include "mail/context/daily_counts.h"
#include "mail/outbox/seats.h"
#include "mail/requests/to_master.h"
#include "render/text_layout.h"

/* Counts the letter toward its writer's total for the day, or else refuses it. */
static bool may_send(Reply *reply, const char *addressee, const char *text)
{
    int64_t before = daily_count(reply->context, reply->recipient.seat, DAILY_LETTER_CHARACTERS);
    int64_t total = before;
    Phrase refusal;
    if (!letter_fits(text, &total, &refusal)) {
        reply_say(reply, PHRASE(&REQUEST_LETTER_NOT_SENT, addressee));
        reply_refuse(reply, &refusal);
        return false;
    }
    daily_count_add(reply->context, reply->recipient.seat, DAILY_LETTER_CHARACTERS, total - before);
    return true;
}

/* The bars keep a letter's lines from reading as the reader's orders when he replies. */
static void forward_letter(Reply *reply, int32_t seat, const char *text)
{
    const Player *writer = reply_player(reply);
    const Player *addressee = folder_player(reply->context->folder, seat);
    g_autoptr(GString) body = g_string_new("");
    layout_wrap(body, "| ", "| ", text);
    layout_paragraph(body, addressee->language,
                     PHRASE(&REQUEST_LETTER_FOOT, writer->name, writer->id));
    seat_post(reply->context, seat,
              (QueuedMail){.subject = PHRASE(&MAIL_SUBJECT_LETTER, writer->name, writer->id),
                           .body = body->str,
                           .charge = reply_charge(reply)});
}

/* The answer is the same whether or not anybody reads that seat's mail. */
void serve_letter(const Request *request, Reply *reply)
{
    const Folder *folder = reply->context->folder;
    g_autofree char *id = text_fold(request->words[0]);
    int32_t seat = roster_find(folder->roster, id);
    if (seat == NO_SEAT || seat == reply->recipient.seat ||
        !folder->game->knows(reply->check->view, seat)) {
        reply_refuse(reply, PHRASE(&REQUEST_LETTER_UNKNOWN, id));
    } else if (may_send(reply, id, request->body)) {
        forward_letter(reply, seat, request->body);
        reply_say(reply, PHRASE(&REQUEST_LETTER_SENT, folder_player(folder, seat)->name));
    }
}

void serve_letter_to_master(const Request *request, Reply *reply)
{
    if (may_send(reply, request->words[0], request->body) && !pass_to_master(reply, request->body))
        reply_refuse(reply, PHRASE(&CLUB_NOT_PASSED_ON));
}

/* Only his first is mailed to the others: a correction goes to the site alone. */
void serve_last_word(const Request *request, Reply *reply)
{
    MailContext *context = reply->context;
    int32_t own = reply->recipient.seat;
    int64_t total = 0;
    Phrase refusal;
    if (!press_fits(request->body, &total, &refusal)) {
        reply_refuse(reply, &refusal);
        return;
    }
    bool first = !press_remove(context->db, mail_context_next_turn(context), own);
    press_add(context->db, mail_context_next_turn(context), own, request->body);
    g_autoptr(GString) body = g_string_new("");
    layout_wrap(body, "| ", "| ", request->body);
    for (int32_t seat = 0; first && seat < context->folder->setup.seat_count; seat++)
        if (seat != own)
            seat_post(
                context, seat,
                (QueuedMail){.subject = PHRASE(&CLUB_SUBJECT_LAST_WORD, reply_player(reply)->name),
                             .body = body->str});
    reply_say(reply, PHRASE(&CLUB_LAST_WORD_KEPT));
}
