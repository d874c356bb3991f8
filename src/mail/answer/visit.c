#include "mail/answer/visit.h"

void visit_say(Visit *visit, const Phrase *phrase)
{
    paragraph(visit->answer, visit->reader.language, phrase);
}

void visit_refuse(Visit *visit, const Phrase *reason)
{
    visit->reason = reason->message;
    visit_say(visit, reason);
}

Allowance visit_allowance(const Visit *visit)
{
    if (visit->trust >= TRUST_SUBSTITUTE)
        return ALLOWANCE_RECEIPT;
    return visit->outcome == OUTCOME_REQUEST ? ALLOWANCE_ANSWER : ALLOWANCE_NOTICE;
}

void visit_post(Visit *visit, Post post)
{
    post.reader = visit->reader;
    post.in_reply_to = visit->arrival->letter->message_id;
    post.allowance = visit_allowance(visit);
    queue_add(visit->office, &post);
}

const Player *visit_player(const Visit *visit)
{
    return folder_player(visit->office->folder, visit->reader.seat);
}
