#include "mail/requests/reply.h"

#include "render/text_layout.h"

void reply_say(Reply *reply, const Phrase *phrase)
{
    layout_paragraph(reply->answer, reply->recipient.language, phrase);
}

void reply_refuse(Reply *reply, const Phrase *reason)
{
    reply->reason = reason->message;
    reply_say(reply, reason);
}

Charge reply_charge(const Reply *reply)
{
    const char *email = reply->recipient.email;
    if (reply->trust >= TRUST_SUBSTITUTE || reply->knows_code)
        return (Charge){ALLOWANCE_RECEIPT, NULL, email};
    if (reply->arrival->parsed->forged)
        return (Charge){ALLOWANCE_STRANGER, NULL, NULL};
    if (reply->trust == TRUST_STRANGER)
        return (Charge){ALLOWANCE_STRANGER, NULL, email};
    return reply->outcome == OUTCOME_REQUEST || reply->outcome == OUTCOME_TO_MASTER
               ? (Charge){ALLOWANCE_ANSWER, reply->request, email}
               : (Charge){ALLOWANCE_NOTICE, reply->reason, email};
}

void reply_post(Reply *reply, QueuedMail post)
{
    post.recipient = reply->recipient;
    post.in_reply_to = reply->arrival->parsed->message_id;
    post.charge = reply_charge(reply);
    if (post.charge.email)
        queue_add(reply->context, &post);
}

const Player *reply_player(const Reply *reply)
{
    return folder_player(reply->context->folder, reply->recipient.seat);
}
