#include "mail/requests/to_master.h"

#include "catalogs/club.h"
#include "render/text_layout.h"

/* All strangers share one allowance, so that spam reaches him only so often. */
static Charge charge_for(const Reply *reply)
{
    if (reply->trust >= TRUST_SUBSTITUTE)
        return reply_charge(reply);
    const char *payer =
        reply->trust == TRUST_STRANGER ? reply->context->settings.master : reply->recipient.email;
    return (Charge){ALLOWANCE_ANSWER, &CLUB_SUBJECT_WORDS,
                    reply->arrival->parsed->forged ? NULL : payer};
}

static void introduce(const Reply *reply, GString *body)
{
    const char *sender = reply->arrival->parsed->sender;
    if (reply->trust == TRUST_STRANGER) {
        layout_paragraph(body, LANGUAGE_EN, PHRASE(&CLUB_WORDS_OF_STRANGER, sender));
        return;
    }
    const Player *player = reply_player(reply);
    layout_paragraph(
        body, LANGUAGE_EN,
        PHRASE(reply->recipient.substitute ? &CLUB_WORDS_OF_SUBSTITUTE : &CLUB_WORDS_OF_PLAYER,
               player->name, player->id, sender));
}

bool pass_to_master(Reply *reply, const char *words)
{
    MailContext *context = reply->context;
    const ParsedMail *parsed = reply->arrival->parsed;
    const char *master = context->settings.master;
    if (!master || !queue_allows(context, charge_for(reply)))
        return false;
    g_autoptr(GString) body = g_string_new("");
    introduce(reply, body);
    layout_wrap(g_string_append_c(body, '\n'), "    ", "    ", words);
    if (reply->trust == TRUST_ADDRESS)
        layout_paragraph(body, LANGUAGE_EN, PHRASE(&CLUB_WORDS_UNSIGNED));
    mail_context_say_deadline(context, LANGUAGE_EN, body);
    const char *writer = reply->trust == TRUST_STRANGER ? parsed->sender : reply_player(reply)->id;
    queue_add(context,
              &(QueuedMail){.recipient = {master, LANGUAGE_EN, NO_SEAT, false},
                            .subject = PHRASE(&CLUB_SUBJECT_WORDS, writer, parsed->subject),
                            .body = body->str,
                            .reply_to = *parsed->sender ? parsed->sender : reply->recipient.email,
                            .charge = charge_for(reply)});
    reply_say(reply, PHRASE(&CLUB_PASSED_ON));
    return true;
}
