/* Any bytes as a mail: read in this process, so that the sanitizers see it, then answered. */
#include "support/support.h"

#include <stdlib.h>

#include "base/mime.h"
#include "host/founding.h"
#include "mail/answer/intake.h"
#include "mail/herald.h"
#include "mail/parcel.h"
#include "mail/sorting.h"
#include "stellaire/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void *found(void *unused G_GNUC_UNUSED)
{
    static const Game *const games[] = {&empire_game, NULL};
    Founding founding = {.path = path_in(scratch_folder(), "trial"),
                         .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"};
    g_autoptr(GString) remarks = g_string_new("");
    Folder *folder = found_game(&founding, games, remarks, NULL);
    Office *office = office_open(folder, g_get_real_time() / G_USEC_PER_SEC, NULL);
    herald_catch_up(office, NULL);
    gmime();
    return office;
}

static void check_answers(Office *office, int64_t after)
{
    g_autoptr(Query) row =
        db_query(office->db, "SELECT id FROM mail_out WHERE id > ?", DB_INT(after));
    while (query_next(row)) {
        g_autoptr(Parcel) parcel = parcel_make(office, query_int64(row, 0), NULL);
        if (!parcel || !email_is_valid(parcel->recipient))
            abort();
        g_autoptr(Letter) answer = parcel->mail ? letter_parse(parcel->mail, NULL) : NULL;
        if (answer && (answer->author == AUTHOR_PERSON || g_strv_length(answer->recipients) > 1))
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static GOnce once = G_ONCE_INIT;
    Office *office = g_once(&once, found, NULL);
    g_autoptr(GBytes) raw = g_bytes_new(bytes, size);
    g_autoptr(Arrival) arrival = arrival_new(raw, letter_parse(raw, NULL), office->now);
    g_autoptr(GPtrArray) offices = g_ptr_array_new();
    g_ptr_array_add(offices, office);
    int64_t queued = db_integer(office->db, "SELECT max(id) FROM mail_out");

    db_begin(office->db);
    if (!intake_take(sort_arrival(offices, arrival).office, arrival, NULL))
        abort();
    check_answers(office, queued);
    db_rollback(office->db);
    roster_load(office->folder->roster, office->db);
    return 0;
}
