#include "mail/requests/confirm.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "catalogs/mail.h"
#include "catalogs/request.h"
#include "mail/context/address.h"
#include "mail/outbox/master.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/seats.h"
#include "mail/requests/services.h"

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
static void ask(Reply *reply, const Wish *wish, const Phrase *explanation)
{
    MailContext *context = reply->context;
    Password code = password_generate();
    const char *purpose = purpose_names[wish->purpose];
    db_run(context->db,
           "DELETE FROM confirmations WHERE expires_at < ?1"
           " OR (purpose = ?2 AND seat = ?3 AND seat != ?4 AND email != ?5)",
           DB_INT(context->now), DB_TEXT(purpose), DB_INT(wish->seat), DB_INT(NO_SEAT),
           DB_TEXT(wish->email));
    db_run(context->db, "INSERT INTO confirmations VALUES (?, lower(?), ?, ?, ?, ?, ?, ?)",
           DB_TEXT(wish->email), DB_TEXT(code.text),
           DB_INT(context->now + (int64_t)CONFIRMATION_DAYS * DAY), DB_TEXT(purpose),
           DB_INT(wish->seat), DB_TEXT(language_codes[wish->language]), DB_TEXT(wish->name),
           DB_INT(wish->last_turn));

    g_autoptr(GString) body = g_string_new("");
    paragraph(body, wish->language, explanation);
    paragraph(body, wish->language, PHRASE(&REQUEST_CONFIRM_HOW, code.text, CONFIRMATION_DAYS));
    bool to_sender = address_equal(wish->email, reply->arrival->parsed->sender);
    queue_add(
        context,
        &(QueuedMail){.recipient = {wish->email, wish->language, NO_SEAT, false},
                      .subject = PHRASE(&MAIL_SUBJECT_CONFIRM),
                      .body = body->str,
                      .in_reply_to = to_sender ? reply->arrival->parsed->message_id : NULL,
                      .allowance = wish->seat == NO_SEAT ? ALLOWANCE_NOTICE : ALLOWANCE_RECEIPT,
                      .charged_to = reply->recipient.email});
}

static Wish wish_of(const Reply *reply, Purpose purpose, const char *email)
{
    return (Wish){.purpose = purpose,
                  .email = email,
                  .seat = reply->recipient.seat,
                  .language = reply->recipient.language};
}

/* One address, one seat: nobody gets an opponent's reports by a slip. */
static bool address_is_free(Reply *reply)
{
    if (reply->recipient.seat != NO_SEAT)
        reply_refuse(reply, PHRASE(&REQUEST_ADDRESS_TAKEN));
    return reply->recipient.seat == NO_SEAT;
}

static bool can_join(Reply *reply)
{
    bool open = seat_first_open(reply->context) != NO_SEAT && !reply->context->folder->latest.over;
    if (!open)
        reply_refuse(reply, PHRASE(&REQUEST_GAME_FULL));
    return open && address_is_free(reply);
}

void serve_join(const Request *request, Reply *reply)
{
    g_autofree char *name = g_strjoinv(" ", request->words);
    if (!can_join(reply))
        return;
    if (text_width(name) > NAME_MAX_WIDTH) {
        reply_refuse(reply, PHRASE(&REQUEST_NAME_TOO_LONG, NAME_MAX_WIDTH));
        return;
    }
    Wish wish = wish_of(reply, PURPOSE_JOIN, reply->recipient.email);
    wish.name = name;
    ask(reply, &wish, PHRASE(&REQUEST_ASK_JOIN, reply->context->folder->game->title));
}

static char *read_address(const Request *request, Reply *reply)
{
    char *email = address_from_word(request->words[0]);
    if (address_equal(email, reply->context->settings.address))
        g_clear_pointer(&email, g_free);
    if (!email)
        reply_refuse(reply, PHRASE(&REQUEST_BAD_ADDRESS, request->words[0]));
    return email;
}

void serve_address(const Request *request, Reply *reply)
{
    g_autofree char *email = read_address(request, reply);
    if (!email)
        return;
    Wish wish = wish_of(reply, PURPOSE_ADDRESS, email);
    ask(reply, &wish, PHRASE(&REQUEST_ASK_ADDRESS, reply_player(reply)->name));
    reply_say(reply, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_substitute(const Request *request, Reply *reply)
{
    MailContext *context = reply->context;
    if (word_is(request->words[0], &REQUEST_NO)) {
        seat_dismiss_substitute(context, reply->recipient.seat);
        db_run(context->db, "DELETE FROM confirmations WHERE seat = ? AND purpose = ?",
               DB_INT(reply->recipient.seat), DB_TEXT(purpose_names[PURPOSE_SUBSTITUTE]));
        reply_say(reply, PHRASE(&REQUEST_NO_SUBSTITUTE));
        return;
    }
    int32_t turns = 0;
    g_autofree char *email = read_address(request, reply);
    if (!email || !request_number(request, reply, g_strv_length(request->words) - 1, 1,
                                  ABSENCE_MAX_TURNS, &turns))
        return;
    Wish wish = wish_of(reply, PURPOSE_SUBSTITUTE, email);
    wish.last_turn = context->folder->latest.turn + turns;
    ask(reply, &wish, PHRASE(&REQUEST_ASK_SUBSTITUTE, reply_player(reply)->name, wish.last_turn));
    reply_say(reply, PHRASE(&REQUEST_CODE_SENT, email));
}

void serve_resign(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    Wish wish = wish_of(reply, PURPOSE_RESIGN, reply->recipient.email);
    ask(reply, &wish, PHRASE(&REQUEST_ASK_RESIGN, reply_player(reply)->name));
}

void confirmation_offer_unlock(Reply *reply)
{
    Wish wish = wish_of(reply, PURPOSE_UNLOCK, reply->recipient.email);
    if (wish.email)
        ask(reply, &wish, PHRASE(&REQUEST_ASK_UNLOCK));
}

static void grant_join(Reply *reply, const Wish *wish)
{
    MailContext *context = reply->context;
    if (!can_join(reply))
        return;
    int32_t seat = seat_first_open(context);
    Player player = seat_named(context, seat, wish->name);
    player.email = wish->email;
    player.language = wish->language;
    seat_hand_to_person(context, seat, player);
}

static void grant_address(Reply *reply, const Wish *wish)
{
    if (!address_is_free(reply))
        return;
    seat_change_address(reply->context, wish->seat, wish->email);
    reply_say(reply, PHRASE(&REQUEST_ADDRESS_SET));
}

static void grant_substitute(Reply *reply, const Wish *wish)
{
    MailContext *context = reply->context;
    if (wish->last_turn < mail_context_next_turn(context)) {
        reply_refuse(reply, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    if (address_equal(seat_substitute(context, wish->seat).email, wish->email) ||
        address_is_free(reply)) {
        seat_appoint_substitute(context, wish->seat, wish->email, wish->last_turn);
        notifications_welcome(context, seat_substitute_recipient(context, wish->seat));
        queue_note(context, seat_recipient(context, wish->seat), &MAIL_SUBJECT_SUBSTITUTE,
                   PHRASE(&REQUEST_SUBSTITUTE_SET, wish->email, wish->last_turn));
    }
}

static void grant_resign(Reply *reply, const Wish *wish)
{
    const Player *player = folder_player(reply->context->folder, wish->seat);
    master_tell(reply->context, &MAIL_SUBJECT_PLAYERS, PHRASE(&MAIL_MASTER_RESIGNED, player->id));
    reply_say(reply, PHRASE(&REQUEST_RESIGNED, player->name));
    seat_hand_to_computer(reply->context, wish->seat, NULL);
}

static void grant_unlock(Reply *reply, const Wish *wish)
{
    db_run(reply->context->db, "UPDATE mail_players SET trusted_until = ? WHERE seat = ?",
           DB_INT(reply->context->now + DAY), DB_INT(wish->seat));
    reply_say(reply, PHRASE(&REQUEST_UNLOCKED));
}

/* The wish's texts last as long as the folder. */
static bool find_wish(const MailContext *context, const char *email, const char *code, Wish *wish)
{
    GStringChunk *texts = context->folder->texts;
    g_autoptr(Query) row =
        db_query(context->db,
                 "SELECT purpose, email, seat, language, coalesce(name, ''), last_turn"
                 " FROM confirmations WHERE email = ? AND code = lower(?) AND expires_at >= ?",
                 DB_TEXT(email), DB_TEXT(code), DB_INT(context->now));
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

void serve_confirm(const Request *request, Reply *reply)
{
    static void (*const grants[PURPOSE_COUNT])(Reply *, const Wish *) = {
        grant_join, grant_address, grant_substitute, grant_resign, grant_unlock};
    MailContext *context = reply->context;
    const char *sender = reply->arrival->parsed->sender;
    Wish wish;
    if (!find_wish(context, sender, request->words[0], &wish)) {
        reply_refuse(reply, PHRASE(&REQUEST_BAD_CODE));
        return;
    }
    db_run(context->db, "DELETE FROM confirmations WHERE email = ? AND purpose = ?",
           DB_TEXT(sender), DB_TEXT(purpose_names[wish.purpose]));
    reply->recipient = seat_recipient_at(context, sender);
    reply->recipient.email = wish.email;
    reply->recipient.language = wish.language;
    grants[wish.purpose](reply, &wish);
}

void confirmation_remind(Reply *reply)
{
    const char *sender = reply->arrival->parsed->sender;
    g_autofree char *code = db_text(
        reply->context->db,
        "SELECT code FROM confirmations WHERE email = ? ORDER BY expires_at DESC", DB_TEXT(sender));
    Wish wish;
    if (!code || !find_wish(reply->context, sender, code, &wish))
        return;
    reply->recipient.email = wish.email;
    reply->recipient.language = wish.language;
    reply_refuse(reply, PHRASE(&REQUEST_UNCONFIRMED));
    reply_say(reply, PHRASE(&REQUEST_CONFIRM_AGAIN, code));
}

bool confirmation_awaited(const MailContext *context, const char *email)
{
    return db_integer(context->db, "SELECT 1 FROM confirmations WHERE email = ?", DB_TEXT(email));
}

bool confirmation_matches(const MailContext *context, const char *email, const Request *request)
{
    Wish wish;
    return request->words[0] && find_wish(context, email, request->words[0], &wish);
}
