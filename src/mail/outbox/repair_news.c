#include "mail/outbox/repair_news.h"

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/repair.h"
#include "host/orders/stored_orders.h"
#include "mail/context/mail_progress.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

void repair_news_of_undo(Revision restored, const GArray *sent_since, void *data)
{
    MailContext *context = data;
    /* If mail has not followed the rollback yet, nobody has heard of it. */
    bool heard = context->timetable.run == context->folder->latest.run;
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++) {
        Language language = folder_player(context->folder, seat)->language;
        g_autoptr(GString) body = g_string_new("");
        layout_paragraph(body, language, PHRASE(&REPAIR_UNDONE, restored.turn));
        bool concerned = heard;
        EACH (const SentSince, sent, sent_since) {
            if (sent->seat != seat)
                continue;
            concerned = true;
            layout_paragraph(body, language,
                             PHRASE(sent->carried ? &REPAIR_ORDERS_CARRIED : &REPAIR_ORDERS_DROPPED,
                                    sent->turn, restored.turn + 1));
        }
        if (concerned)
            seat_post(context, seat,
                      (QueuedMail){.subject = PHRASE(&REPAIR_SUBJECT_UNDONE, restored.turn),
                                   .body = body->str,
                                   .enclosure = ENCLOSE_REPORT,
                                   .run = restored.run});
    }
}

void repair_news_of_rules(MailContext *context, const RuleEdit *edit)
{
    const Folder *folder = context->folder;
    int32_t run = edit->edited->revision.run;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        Language language = folder_player(folder, seat)->language;
        g_autoptr(GString) body = g_string_new("");
        EACH (const RuleChange, change, edit->changes)
            layout_paragraph(
                body, language,
                PHRASE(&CLUB_RULE_CHANGED, change->key, change->before, change->after));
        layout_paragraph(body, language, PHRASE(&CLUB_REASON, edit->reason));
        layout_paragraph(body, language, PHRASE(&CLUB_ORDERS_STILL_HELD));
        seat_post(context, seat,
                  (QueuedMail){.subject = PHRASE(&CLUB_SUBJECT_RULES_CHANGED),
                               .body = body->str,
                               .enclosure = ENCLOSE_REPORT,
                               .run = run});
    }
    if (context->timetable.run != folder->latest.run)
        return;
    context->timetable.run = run;
    timetable_store(&context->timetable, context->db, context->schedule);
    mail_progress_set_reported_run(context->db, run);
}
