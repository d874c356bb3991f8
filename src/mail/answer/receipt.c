#include "mail/answer/receipt.h"

#include <string.h>

#include "catalogs/mail.h"
#include "host/sending.h"
#include "mail/answer/unwrap.h"
#include "mail/seats.h"

static int64_t sending_time(const Visit *visit)
{
    int64_t arrived = MIN(visit->arrival->arrived, visit->office->now);
    int64_t date = visit->arrival->letter->date;
    return date > 0 ? MIN(date, arrived) : arrived;
}

static bool may_order(Visit *visit, Claim claim, const Block *block)
{
    int32_t last_turn = seat_substitute(visit->office, claim.seat).last_turn;
    g_autofree char *text = block_orders_text(block);
    if (claim.status != CLAIM_GOOD) {
        Phrase reason = claim_reason(visit->office->folder, claim);
        visit_refuse(visit, &reason);
    } else if (visit->reader.substitute && claim.turn > last_turn) {
        visit_refuse(visit, PHRASE(&MAIL_PAST_MANDATE, last_turn));
    } else if (block->lines->len > BLOCK_MAX_LINES || strlen(text) > BLOCK_MAX_BYTES) {
        visit_refuse(visit, PHRASE(&MAIL_TOO_MUCH_TEXT));
    } else {
        return true;
    }
    visit_say(visit, PHRASE(&MAIL_NOTHING_CHANGED));
    return false;
}

/* A sending with no valid order is dated 0, so that it replaces only its like. */
static void keep(Visit *visit, Claim claim, const Block *block)
{
    Office *office = visit->office;
    const Verdicts *verdicts = visit->hearing->verdicts;
    bool valid = verdicts_refused(verdicts) < verdicts->items->len;
    bool blank = block->lines->len == 0;
    if (!sending_keep(office->folder, claim, block, valid ? sending_time(visit) : 0)) {
        visit_refuse(visit, PHRASE(valid ? &MAIL_OVERTAKEN : &MAIL_EARLIER_STAND, claim.turn));
        return;
    }
    visit->outcome = OUTCOME_ORDERS;
    visit->none_valid = !valid && !blank;
    const Message *news = valid ? &MAIL_RECORDED : blank ? &MAIL_PASSING : &MAIL_NONE_VALID;
    visit_say(visit, PHRASE(news, claim.turn, visit_player(visit)->name));
    if (claim.turn == office_next_turn(office))
        db_run(office->db, "UPDATE mail_players SET ready_turn = ? WHERE seat = ?",
               DB_INT(valid || blank ? claim.turn : 0), DB_INT(claim.seat));
}

static void say_cautions(Visit *visit, Claim claim, const Block *block)
{
    if (claim.turn > office_next_turn(visit->office))
        visit_say(visit, PHRASE(&MAIL_LATER_TURN));
    if (!block->closed)
        visit_say(visit, PHRASE(&MAIL_UNCLOSED));
    if (visit->arrival->other_blocks)
        visit_say(visit, PHRASE(&MAIL_OTHER_BLOCKS));
    if (visit->reader.substitute)
        visit_say(visit, PHRASE(&MAIL_BY_SUBSTITUTE));
}

void receipt_take_orders(Visit *visit, Block *block)
{
    Claim claim = claim_for_seat(visit->office->folder, block, visit->reader.seat);
    Hearing *hearing = visit->hearing;
    visit->outcome = OUTCOME_REFUSED;
    if (!may_order(visit, claim, block))
        return;
    unwrap_orders(block, hearing, visit->reader.language);
    hearing_judge(hearing, block);
    keep(visit, claim, block);
    say_cautions(visit, claim, block);

    g_string_append_c(visit->answer, '\n');
    hearing_print(hearing, visit->answer);
    if (hearing->game->forecast && visit->outcome == OUTCOME_ORDERS &&
        claim.turn == office_next_turn(visit->office)) {
        g_string_append_c(visit->answer, '\n');
        hearing->game->forecast(hearing->view, hearing->orders, true, visit->answer);
    }
    office_say_deadline(visit->office, visit->reader.language, visit->answer);
}
