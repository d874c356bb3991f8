#include "mail/context/confirmations.h"

#include "base/enum_names.h"

static const char *const purpose_names[PURPOSE_COUNT] = {"join",   "address", "substitute",
                                                         "resign", "orders",  "free_seat"};

Password confirmations_add(MailContext *context, const Confirmation *confirmation)
{
    Password code = password_generate();
    const char *purpose = purpose_names[confirmation->purpose];
    db_run(context->db,
           "DELETE FROM confirmations WHERE expires_at < ?1"
           " OR (purpose = ?2 AND seat = ?3 AND seat != ?4 AND email != ?5)",
           DB_INT(context->now), DB_TEXT(purpose), DB_INT(confirmation->seat), DB_INT(NO_SEAT),
           DB_TEXT(confirmation->email));
    db_run(context->db, "INSERT INTO confirmations VALUES (?, lower(?), ?, ?, ?, ?, ?, ?, ?)",
           DB_TEXT(confirmation->email), DB_TEXT(code.text),
           DB_INT(context->now + (int64_t)CONFIRMATION_DAYS * DAY), DB_TEXT(purpose),
           DB_INT(confirmation->seat), DB_TEXT(language_codes[confirmation->language]),
           DB_TEXT(confirmation->name), DB_INT(confirmation->last_turn),
           DB_TEXT(confirmation->mail));
    return code;
}

bool confirmations_find(const MailContext *context, const char *email, const char *code,
                        Confirmation *confirmation)
{
    GStringChunk *texts = context->folder->texts;
    g_autoptr(Query) row =
        db_query(context->db,
                 "SELECT purpose, email, seat, language, coalesce(name, ''), last_turn, mail"
                 " FROM confirmations WHERE email = ? AND code = lower(?) AND expires_at >= ?",
                 DB_TEXT(email), DB_TEXT(code), DB_INT(context->now));
    if (!query_next(row))
        return false;
    *confirmation = (Confirmation){
        (Purpose)name_index(purpose_names, PURPOSE_COUNT, query_text(row, 0)),
        g_string_chunk_insert(texts, query_text(row, 1)),
        query_int(row, 2),
        (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, 3)),
        g_string_chunk_insert(texts, query_text(row, 4)),
        query_int(row, 5),
        query_text(row, 6) ? g_string_chunk_insert(texts, query_text(row, 6)) : NULL};
    return true;
}

char *confirmations_last_code(const MailContext *context, const char *email)
{
    return db_text(context->db,
                   "SELECT code FROM confirmations WHERE email = ? ORDER BY expires_at DESC",
                   DB_TEXT(email));
}

void confirmations_use(MailContext *context, const Confirmation *confirmation)
{
    db_run(context->db, "DELETE FROM confirmations WHERE email = ? AND purpose = ? AND mail IS ?",
           DB_TEXT(confirmation->email), DB_TEXT(purpose_names[confirmation->purpose]),
           DB_TEXT(confirmation->mail));
}

void confirmations_forget(MailContext *context, int32_t seat, Purpose purpose)
{
    db_run(context->db, "DELETE FROM confirmations WHERE seat = ? AND purpose = ?", DB_INT(seat),
           DB_TEXT(purpose_names[purpose]));
}

void confirmations_forget_seat(MailContext *context, int32_t seat)
{
    db_run(context->db, "DELETE FROM confirmations WHERE seat = ?", DB_INT(seat));
}
