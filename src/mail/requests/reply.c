#include "mail/requests/reply.h"

void reply_say(Reply *reply, const Phrase *phrase)
{
    paragraph(reply->answer, reply->recipient.language, phrase);
}

void reply_refuse(Reply *reply, const Phrase *reason)
{
    reply->reason = reason->message;
    reply_say(reply, reason);
}

Allowance reply_allowance(const Reply *reply)
{
    if (reply->trust >= TRUST_SUBSTITUTE)
        return ALLOWANCE_RECEIPT;
    return reply->outcome == OUTCOME_REQUEST ? ALLOWANCE_ANSWER : ALLOWANCE_NOTICE;
}

void reply_post(Reply *reply, QueuedMail post)
{
    post.recipient = reply->recipient;
    post.in_reply_to = reply->arrival->parsed->message_id;
    post.allowance = reply_allowance(reply);
    queue_add(reply->context, &post);
}

const Player *reply_player(const Reply *reply)
{
    return folder_player(reply->context->folder, reply->recipient.seat);
}
