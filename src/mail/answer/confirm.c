#include "mail/answer/confirm.h"

#include "base/text.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "host/names.h"
#include "mail/address.h"
#include "mail/answer/services.h"
#include "mail/herald.h"
#include "mail/master.h"
#include "mail/seats.h"

typedef enum {
    PURPOSE_JOIN,
    PURPOSE_ADDRESS,
    PURPOSE_SUBSTITUTE,
    PURPOSE_RESIGN,
    PURPOSE_UNLOCK,
    PURPOSE_COUNT
} Purpose;

static const char *const purpose_names[PURPOSE_COUNT] = {"join", "address", "substitute", "resign",
                                                         "unlock"};

typedef struct {
    Purpose purpose;
    const char *email;
    int32_t seat;
    Language language;
    const char *name;
    int32_t last_turn;
} Wish;

/* A seat's wish voids one of the same kind for another address. The code is in no line that a
 * vacation reply could send back as a request. */
static void ask(Visit *visit, const Wish *wish, const Phrase *explanation)
{
    Office *office = visit->office;
    Password code = password_generate();
    const char *purpose = purpose_names[wish->purpose];
    db_run(office->db,
           "DELETE FROM confirmations WHERE expires_at < ?1"
           " OR (purpose = ?2 AND seat = ?3 AND seat != ?4 AND email != ?5)",
           DB_INT(office->now), DB_TEXT(purpose), DB_INT(wish->seat), DB_INT(NO_SEAT),
           DB_TEXT(wish->email));
    db_run(office->db, "INSERT INTO confirmations VALUES (?, lower(?), ?, ?, ?, ?, ?, ?)",
           DB_TEXT(wish->email), DB_TEXT(code.text),
           DB_INT(office->now + (int64_t)CONFIRMATION_DAYS * DAY), DB_TEXT(purpose),
           DB_INT(wish->seat), DB_TEXT(language_codes[wish->language]), DB_TEXT(wish->name),
           DB_INT(wish->last_turn));

    g_autoptr(GString) body = g_string_new("");
    paragraph(body, wish->language, explanation);
    paragraph(body, wish->language, PHRASE(&REQUEST_CONFIRM_HOW, code.text, CONFIRMATION_DAYS));
    bool to_sender = address_equal(wish->email, visit->arrival->letter->sender);
    queue_add(office,
              &(Post){.reader = {wish->email, wish->language, NO_SEAT, false},
                      .subject = PHRASE(&MAIL_SUBJECT_CONFIRM),
                      .body = body->str,
                      .in_reply_to = to_sender ? visit->arrival->letter->message_id : NULL,
                      .allowance = wish->seat == NO_SEAT ? ALLOWANCE_NOTICE : ALLOWANCE_RECEIPT,
                      .charged_to = visit->reader.email});
}

static Wish wish_of(const Visit *visit, Purpose purpose, const char *email)
{
    return (Wish){.purpose = purpose,
                  .email = email,
                  .seat = visit->reader.seat,
                  .language = visit->reader.language};
}

/* One address, one seat: nobody gets an opponent's reports by a slip. */
static bool address_is_free(Visit *visit)
{
    if (visit->reader.seat != NO_SEAT)
        visit_refuse(visit, PHRASE(&REQUEST_ADDRESS_TAKEN));
    return visit->reader.seat == NO_SEAT;
}

static bool can_join(Visit *visit)
{
    bool open = seat_first_open(visit->office) != NO_SEAT && !visit->office->folder->latest.over;
    if (!open)
        visit_refuse(visit, PHRASE(&REQUEST_GAME_FULL));
    return open && address_is_free(visit);
}

void serve_join(const Request *request, Visit *visit)
{
    g_autofree char *name = g_strjoinv(" ", request->words);
    if (!can_join(visit))
        return;
    if (text_width(name) > NAME_MAX_WIDTH) {
        visit_refuse(visit, PHRASE(&REQUEST_NAME_TOO_LONG, NAME_MAX_WIDTH));
        return;
    }
    Wish wish = wish_of(visit, PURPOSE_JOIN, visit->reader.email);
    wish.name = name;
    ask(visit, &wish, PHRASE(&REQUEST_ASK_JOIN, visit->office->folder->game->title));
}

static char *read_address(const Request *request, Visit *visit)
{
    char *email = address_from_word(request->words[0]);
    if (address_equal(email, visit->office->settings.address))
        g_clear_pointer(&email, g_free);
    if (!email)
        visit_refuse(visit, PHRASE(&REQUEST_BAD_ADDRESS, request->words[0]));
    return email;
}

void serve_address(const Request *request, Visit *visit)
{
    g_autofree char *email = read_address(request, visit);
    if (!email)
        return;
    Wish wish = wish_of(visit, PURPOSE_ADDRESS, email);
    ask(visit, &wish, PHRASE(&REQUEST_ASK_ADDRESS, visit_player(visit)->name));
    visit_say(visit, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_substitute(const Request *request, Visit *visit)
{
    Office *office = visit->office;
    if (word_is(request->words[0], &REQUEST_NO)) {
        seat_dismiss_substitute(office, visit->reader.seat);
        db_run(office->db, "DELETE FROM confirmations WHERE seat = ? AND purpose = ?",
               DB_INT(visit->reader.seat), DB_TEXT(purpose_names[PURPOSE_SUBSTITUTE]));
        visit_say(visit, PHRASE(&REQUEST_NO_SUBSTITUTE));
        return;
    }
    int32_t turns = 0;
    g_autofree char *email = read_address(request, visit);
    if (!email || !request_number(request, visit, g_strv_length(request->words) - 1, 1,
                                  ABSENCE_MAX_TURNS, &turns))
        return;
    Wish wish = wish_of(visit, PURPOSE_SUBSTITUTE, email);
    wish.last_turn = office->folder->latest.turn + turns;
    ask(visit, &wish, PHRASE(&REQUEST_ASK_SUBSTITUTE, visit_player(visit)->name, wish.last_turn));
    visit_say(visit, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_resign(const Request *request G_GNUC_UNUSED, Visit *visit)
{
    Wish wish = wish_of(visit, PURPOSE_RESIGN, visit->reader.email);
    ask(visit, &wish, PHRASE(&REQUEST_ASK_RESIGN, visit_player(visit)->name));
}

void confirmation_offer_unlock(Visit *visit)
{
    Wish wish = wish_of(visit, PURPOSE_UNLOCK, visit->reader.email);
    if (wish.email)
        ask(visit, &wish, PHRASE(&REQUEST_ASK_UNLOCK));
}

static void grant_join(Visit *visit, const Wish *wish)
{
    Office *office = visit->office;
    if (!can_join(visit))
        return;
    int32_t seat = seat_first_open(office);
    Player player = seat_named(office, seat, wish->name);
    player.email = wish->email;
    player.language = wish->language;
    seat_hand_to_person(office, seat, player);
}

static void grant_address(Visit *visit, const Wish *wish)
{
    if (!address_is_free(visit))
        return;
    seat_change_address(visit->office, wish->seat, wish->email);
    visit_say(visit, PHRASE(&REQUEST_ADDRESS_SET));
}

static void grant_substitute(Visit *visit, const Wish *wish)
{
    Office *office = visit->office;
    if (wish->last_turn < office_next_turn(office)) {
        visit_refuse(visit, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    if (address_equal(seat_substitute(office, wish->seat).email, wish->email) ||
        address_is_free(visit)) {
        seat_appoint_substitute(office, wish->seat, wish->email, wish->last_turn);
        herald_welcome(office, seat_substitute_reader(office, wish->seat));
        queue_note(office, seat_reader(office, wish->seat), &MAIL_SUBJECT_SUBSTITUTE,
                   PHRASE(&REQUEST_SUBSTITUTE_SET, wish->email, wish->last_turn));
    }
}

static void grant_resign(Visit *visit, const Wish *wish)
{
    const Player *player = folder_player(visit->office->folder, wish->seat);
    master_tell(visit->office, &MAIL_SUBJECT_PLAYERS, PHRASE(&MAIL_MASTER_RESIGNED, player->id));
    visit_say(visit, PHRASE(&REQUEST_RESIGNED, player->name));
    seat_hand_to_computer(visit->office, wish->seat, NULL);
}

static void grant_unlock(Visit *visit, const Wish *wish)
{
    db_run(visit->office->db, "UPDATE mail_players SET trusted_until = ? WHERE seat = ?",
           DB_INT(visit->office->now + DAY), DB_INT(wish->seat));
    visit_say(visit, PHRASE(&REQUEST_UNLOCKED));
}

/* The wish's texts last as long as the folder. */
static bool find_wish(const Office *office, const char *email, const char *code, Wish *wish)
{
    GStringChunk *texts = office->folder->texts;
    g_autoptr(Query) row =
        db_query(office->db,
                 "SELECT purpose, email, seat, language, coalesce(name, ''), last_turn"
                 " FROM confirmations WHERE email = ? AND code = lower(?) AND expires_at >= ?",
                 DB_TEXT(email), DB_TEXT(code), DB_INT(office->now));
    if (!query_next(row))
        return false;
    *wish = (Wish){(Purpose)name_index(purpose_names, PURPOSE_COUNT, query_text(row, 0)),
                   g_string_chunk_insert(texts, query_text(row, 1)),
                   query_int(row, 2),
                   (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, 3)),
                   g_string_chunk_insert(texts, query_text(row, 4)),
                   query_int(row, 5)};
    return true;
}

void serve_confirm(const Request *request, Visit *visit)
{
    static void (*const grants[PURPOSE_COUNT])(Visit *, const Wish *) = {
        grant_join, grant_address, grant_substitute, grant_resign, grant_unlock};
    Office *office = visit->office;
    const char *sender = visit->arrival->letter->sender;
    Wish wish;
    if (!find_wish(office, sender, request->words[0], &wish)) {
        visit_refuse(visit, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    db_run(office->db, "DELETE FROM confirmations WHERE email = ? AND purpose = ?", DB_TEXT(sender),
           DB_TEXT(purpose_names[wish.purpose]));
    visit->reader = seat_reader_at(office, sender);
    visit->reader.email = wish.email;
    visit->reader.language = wish.language;
    grants[wish.purpose](visit, &wish);
}

void confirmation_remind(Visit *visit)
{
    const char *sender = visit->arrival->letter->sender;
    g_autofree char *code = db_text(
        visit->office->db,
        "SELECT code FROM confirmations WHERE email = ? ORDER BY expires_at DESC", DB_TEXT(sender));
    Wish wish;
    if (!code || !find_wish(visit->office, sender, code, &wish))
        return;
    visit->reader.email = wish.email;
    visit->reader.language = wish.language;
    visit_refuse(visit, PHRASE(&REQUEST_UNCONFIRMED));
    visit_say(visit, PHRASE(&REQUEST_CONFIRM_AGAIN, code));
}

bool confirmation_awaited(const Office *office, const char *email)
{
    return db_integer(office->db, "SELECT 1 FROM confirmations WHERE email = ?", DB_TEXT(email));
}

bool confirmation_matches(const Office *office, const char *email, const Request *request)
{
    Wish wish;
    return request->words[0] && find_wish(office, email, request->words[0], &wish);
}
