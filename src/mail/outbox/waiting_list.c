#include "mail/outbox/waiting_list.h"

#include "base/enum_names.h"
#include "catalogs/club.h"
#include "host/folder/turn_log.h"
#include "mail/outbox/seats.h"

int64_t waiting_list_add(MailContext *context, const char *email, Language language)
{
    db_run(context->db,
           "INSERT OR IGNORE INTO waiting_list SELECT NULL, ?, ? WHERE (SELECT count(*) FROM "
           "waiting_list) < ?",
           DB_TEXT(email), DB_TEXT(language_codes[language]), DB_INT(WAITING_LIST_MAX));
    return db_integer(context->db,
                      "SELECT count(*) FROM waiting_list WHERE position <= (SELECT position FROM "
                      "waiting_list WHERE email = ?)",
                      DB_TEXT(email));
}

void waiting_list_print(const MailContext *context, GString *out)
{
    g_autofree char *addresses = db_text(
        context->db,
        "SELECT group_concat(email, ', ') FROM (SELECT email FROM waiting_list ORDER BY position)");
    if (addresses)
        g_string_append_printf(out, "Waiting for a seat: %s\n", addresses);
}

void waiting_list_set_free(MailContext *context, int32_t seat, bool is_free)
{
    db_run(context->db,
           is_free ? "REPLACE INTO free_seats VALUES (?, 0)"
                   : "DELETE FROM free_seats WHERE seat = ?",
           DB_INT(seat));
}

bool waiting_list_is_free(const MailContext *context, int32_t seat)
{
    return db_integer(context->db, "SELECT 1 FROM free_seats WHERE seat = ?", DB_INT(seat));
}

/* Takes the first off the list who has no seat yet. The address lasts as long as the folder. */
static bool take_first(MailContext *context, Confirmation *offer)
{
    do {
        g_autoptr(Query) row =
            db_query(context->db, "DELETE FROM waiting_list WHERE position = (SELECT min(position) "
                                  "FROM waiting_list) RETURNING email, language");
        if (!query_next(row))
            return false;
        offer->email = g_string_chunk_insert(context->folder->texts, query_text(row, 0));
        offer->language = (Language)name_index(language_codes, LANGUAGE_COUNT, query_text(row, 1));
    } while (seat_recipient_at(context, offer->email).seat != NO_SEAT);
    return true;
}

/* The first after `seat` that is free and on offer to nobody, or NO_SEAT. */
static int32_t next_seat_to_offer(const MailContext *context, int32_t seat)
{
    return (int32_t)db_integer(
        context->db,
        "SELECT coalesce(min(seat), ?) FROM free_seats WHERE seat > ? AND offered_until < ?",
        DB_INT(NO_SEAT), DB_INT(seat), DB_INT(context->now));
}

void waiting_list_make_offers(MailContext *context)
{
    const Folder *folder = context->folder;
    int32_t seat = NO_SEAT;
    while (!folder->latest.over && (seat = next_seat_to_offer(context, seat)) != NO_SEAT &&
           db_ok(context->db, NULL)) {
        Confirmation offer = {.purpose = PURPOSE_FREE_SEAT, .seat = seat};
        if (turn_log_is_out(context->db, folder->latest.turn, seat) || !take_first(context, &offer))
            continue;
        queue_code(context, &offer,
                   PHRASE(&CLUB_SEAT_OFFERED, folder->setup.name, folder_player(folder, seat)->name,
                          folder->latest.turn),
                   (QueuedMail){0});
        db_run(context->db, "UPDATE free_seats SET offered_until = ? WHERE seat = ?",
               DB_INT(context->now + (int64_t)CONFIRMATION_DAYS * DAY), DB_INT(seat));
    }
}
