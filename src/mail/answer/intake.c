#include "mail/answer/intake.h"

#include <string.h>

#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "host/claim.h"
#include "mail/address.h"
#include "mail/answer/confirm.h"
#include "mail/answer/receipt.h"
#include "mail/seats.h"

enum { MEGABYTE = 1 << 20, MASKED_MIN_BYTES = 6 };

Trust intake_trust(const Office *office, const Block *block)
{
    int32_t seat = roster_find(office->folder->roster, block->id);
    if (seat == NO_SEAT || folder_player(office->folder, seat)->controller != CONTROLLER_PERSON)
        return TRUST_STRANGER;
    if (password_matches(folder_player(office->folder, seat)->password, block->password))
        return TRUST_PLAYER;
    const char *lent = seat_substitute(office, seat).password;
    return lent && password_matches(lent, block->password) ? TRUST_SUBSTITUTE : TRUST_STRANGER;
}

static bool open_hearing(Visit *visit, GError **error)
{
    if (visit->reader.seat == NO_SEAT)
        return true;
    const Moment *moment = office_moment(visit->office, visit->office->folder->latest,
                                         WITHOUT_CHRONICLE, visit->reader.seat, error);
    visit->hearing = moment ? hearing_open(moment, visit->reader.seat) : NULL;
    return moment != NULL;
}

/* Only a registered address hears that its mail was of no use. */
static void turn_away(Visit *visit, MailOutcome outcome, const Phrase *reason)
{
    visit->outcome = outcome;
    visit->reason = reason->message;
    if (visit->trust == TRUST_STRANGER)
        return;
    visit_say(visit, reason);
    visit_say(visit, PHRASE(&MAIL_NOTHING_CHANGED));
}

static void refuse_flawed(Visit *visit)
{
    static const Message *const reasons[] = {[FLAW_NOT_MAIL] = &MAIL_TOO_INTRICATE,
                                             [FLAW_TOO_LARGE] = &MAIL_TOO_LARGE,
                                             [FLAW_TOO_INTRICATE] = &MAIL_TOO_INTRICATE,
                                             [FLAW_TOO_MUCH_TEXT] = &MAIL_TOO_MUCH_TEXT};
    turn_away(visit, OUTCOME_UNREADABLE,
              PHRASE(reasons[visit->arrival->letter->flaw], LETTER_MAX_BYTES / MEGABYTE));
}

static void refuse_blockless(Visit *visit)
{
    const char *document = visit->arrival->letter->unreadable;
    turn_away(visit, visit->trust == TRUST_STRANGER ? OUTCOME_UNATTRIBUTED : OUTCOME_NO_ORDERS,
              *document ? PHRASE(&MAIL_UNREADABLE_FILE, document) : PHRASE(&MAIL_NO_BLOCK));
    if (visit->trust == TRUST_STRANGER)
        confirmation_remind(visit);
}

static bool serve_alone(Visit *visit, const Request *request, GError **error)
{
    const char *sender = visit->arrival->letter->sender;
    if (visit->trust == TRUST_STRANGER) {
        if (!*sender || !request_admits_stranger(request, visit->office, sender)) {
            refuse_blockless(visit);
            return true;
        }
        visit->reader.email = sender;
        if (game_speaks(visit->office->folder->game, request->language))
            visit->reader.language = request->language;
    }
    visit->outcome = OUTCOME_REQUEST;
    if (!open_hearing(visit, error))
        return false;
    request_serve(request, visit);
    return true;
}

/* Guesses from elsewhere never lock out the registered address; forged ones from it do, until its
 * owner answers a code. */
static bool is_locked_out(const Visit *visit, Reader owner)
{
    const Office *office = visit->office;
    bool from_owner = address_equal(owner.email, visit->arrival->letter->sender);
    return journal_guesses(office, owner.seat, owner.email, from_owner) >= GUESSES_A_DAY &&
           !(from_owner &&
             db_integer(office->db, "SELECT trusted_until > ? FROM mail_players WHERE seat = ?",
                        DB_INT(office->now), DB_INT(owner.seat)));
}

static void serve_block(Visit *visit, Block *block)
{
    g_autoptr(GPtrArray) requests = requests_take(block);
    visit->outcome = OUTCOME_REQUEST;
    bool ours =
        claim_for_seat(visit->office->folder, block, visit->reader.seat).status != CLAIM_OTHER_GAME;
    if (block->lines->len > 0 || requests->len == 0 || !ours)
        receipt_take_orders(visit, block);
    for (guint i = 0; ours && i < MIN(requests->len, REQUESTS_A_MAIL); i++)
        request_serve(requests->pdata[i], visit);
    if (requests->len > REQUESTS_A_MAIL)
        visit_refuse(visit, PHRASE(&REQUEST_TOO_MANY, REQUESTS_A_MAIL));
}

static bool admit(Visit *visit, int32_t seat, Trust trust, GError **error)
{
    const char *sender = visit->arrival->letter->sender;
    visit->trust = trust;
    visit->reader = trust == TRUST_PLAYER ? seat_reader(visit->office, seat)
                                          : seat_substitute_reader(visit->office, seat);
    if (is_locked_out(visit, visit->reader)) {
        visit->outcome = OUTCOME_LOCKED_OUT;
        confirmation_offer_unlock(visit);
        return true;
    }
    if (!visit->reader.email && *sender)
        visit->reader.email = sender;
    if (!open_hearing(visit, error))
        return false;
    serve_block(visit, visit->arrival->block);
    return true;
}

/* `*seat` becomes the one that the mail concerns. */
static bool deal_with_person(Visit *visit, int32_t *seat, GError **error)
{
    const Block *block = visit->arrival->block;
    Trust trust = block ? intake_trust(visit->office, block) : TRUST_STRANGER;
    int32_t named = block ? roster_find(visit->office->folder->roster, block->id) : NO_SEAT;
    /* An unclosed block that names no player is likely a sentence of some quoted text. */
    bool has_orders = block && block->lines->len > 0 && (block->closed || named != NO_SEAT);
    g_autoptr(Request) request = has_orders ? NULL : request_of_letter(visit->arrival->letter);
    if (request)
        return serve_alone(visit, request, error);
    if (!block) {
        refuse_blockless(visit);
        return true;
    }
    *seat = named;
    if (trust != TRUST_STRANGER)
        return admit(visit, *seat, trust, error);
    /* One answer for a wrong id and a wrong password: neither tells who else is playing. */
    turn_away(visit, *seat == NO_SEAT ? OUTCOME_UNATTRIBUTED : OUTCOME_WRONG_PASSWORD,
              PHRASE(&MAIL_WRONG_PASSWORD));
    return true;
}

static bool deal_with(Visit *visit, int32_t *seat, GError **error)
{
    Office *office = visit->office;
    const Letter *letter = visit->arrival->letter;
    if (letter->author == AUTHOR_BOUNCE) {
        visit->outcome = OUTCOME_BOUNCE;
        *seat = queue_note_bounce(office, visit->arrival->raw);
    } else if (letter->author == AUTHOR_MACHINE ||
               address_equal(letter->sender, office->settings.address)) {
        visit->outcome = OUTCOME_AUTOMATIC;
    } else if (journal_holds_copy(office, visit->arrival)) {
        visit->outcome = OUTCOME_DUPLICATE;
    } else if (letter->flaw != FLAW_NONE) {
        refuse_flawed(visit);
    } else {
        return deal_with_person(visit, seat, error);
    }
    return true;
}

/* A refused line is echoed as typed, and may hold the password. */
static void mask_password(Visit *visit)
{
    const Block *block = visit->arrival->block;
    if (block && strlen(block->password) >= MASKED_MIN_BYTES)
        g_string_replace(visit->answer, block->password, "…", 0);
}

static const Message *subject_of(const Visit *visit)
{
    if (visit->outcome == OUTCOME_ORDERS)
        return visit->none_valid ? &MAIL_SUBJECT_NONE_VALID : &MAIL_SUBJECT_RECEIPT;
    return visit->outcome == OUTCOME_REQUEST ? &MAIL_SUBJECT_ANSWER : &MAIL_SUBJECT_REFUSAL;
}

static void send_answer(Visit *visit)
{
    if (visit->answer->len == 0)
        return;
    mask_password(visit);
    Post post = {.subject = PHRASE(subject_of(visit)), .body = visit->answer->str};
    visit_post(visit, post);
    if (visit->trust == TRUST_SUBSTITUTE) {
        visit->reader = seat_reader(visit->office, visit->reader.seat);
        visit_post(visit, post);
    }
}

bool intake_take(Office *office, Arrival *arrival, GError **error)
{
    if (journal_holds(office, arrival))
        return true;
    g_autoptr(GString) answer = g_string_new("");
    Visit visit = {.office = office, .arrival = arrival, .answer = answer};
    visit.reader = seat_reader_at(office, arrival->letter->sender);
    visit.trust = visit.reader.seat == NO_SEAT ? TRUST_STRANGER : TRUST_ADDRESS;

    int32_t seat = visit.reader.seat;
    bool done = deal_with(&visit, &seat, error);
    g_clear_pointer(&visit.hearing, hearing_free);
    if (done) {
        send_answer(&visit);
        journal_add(office, arrival, seat, visit.outcome, visit.reason);
    }
    return done && db_ok(office->db, error);
}
