#include "host/folder/turn_log.h"

#include "base/array.h"
#include "base/enum_names.h"
#include "storage/pack.h"
#include "storage/undone_rows.h"

enum { NOTICES_CHUNK = 256 };

const char *const source_names[SOURCE_COUNT] = {"none", "file",     "mail",
                                                "page", "computer", "regent"};

Notices *notices_new(void)
{
    Notices *notices = g_new(Notices, 1);
    *notices = (Notices){ARRAY_OF(Notice), g_string_chunk_new(NOTICES_CHUNK)};
    return notices;
}

void notices_free(Notices *notices)
{
    g_array_unref(notices->items);
    g_string_chunk_free(notices->texts);
    g_free(notices);
}

static void notices_append(Notices *notices, int32_t seat, const char *key, const char *text)
{
    Notice notice = {seat, g_string_chunk_insert(notices->texts, key ? key : ""),
                     g_string_chunk_insert(notices->texts, text ? text : "")};
    g_array_append_val(notices->items, notice);
}

Language reader_language(const Folder *folder, int32_t seat)
{
    return seat == GAME_MASTER ? LANGUAGE_EN : folder_player(folder, seat)->language;
}

void notices_add(Notices *notices, const Folder *folder, int32_t seat, const Phrase *phrase)
{
    g_autofree char *text = phrase_text(reader_language(folder, seat), phrase);
    notices_append(notices, seat, phrase->message->key, text);
}

void notices_store(const Notices *notices, Db *db, int32_t turn)
{
    int64_t position =
        db_integer(db, "SELECT max(position) + 1 FROM notices WHERE turn = ?", DB_INT(turn));
    EACH (const Notice, notice, notices->items)
        db_run(db, "INSERT INTO notices VALUES (?, ?, ?, ?, ?)", DB_INT(turn), DB_INT(notice->seat),
               DB_INT(position++), DB_TEXT(notice->key), DB_TEXT(notice->text));
}

void notices_load(Notices *notices, Db *db, int32_t turn, int32_t seat)
{
    g_autoptr(Query) row =
        db_query(db, "SELECT key, text FROM notices WHERE turn = ? AND seat = ? ORDER BY position",
                 DB_INT(turn), DB_INT(seat));
    while (query_next(row))
        notices_append(notices, seat, query_text(row, 0), query_text(row, 1));
}

static const Column verdict_columns[] = {
    COLUMN("line", Verdict, line), COLUMN("text", Verdict, order),
    COLUMN("refusal", Verdict, refusal), COLUMN("remark", Verdict, remark)};
static const Table verdict_table = TABLE("verdicts", KEEP_CHRONICLE, Verdict, verdict_columns, 0);

void turn_log_store_orders(Db *db, int32_t turn, int32_t seat, Source source, const Block *block,
                           const Verdicts *verdicts)
{
    g_autofree char *text = block_orders_text(block);
    g_autoptr(GBytes) pack = pack_rows(&verdict_table, verdicts->items);
    int64_t refused = (int64_t)verdicts_refused(verdicts);
    db_run(db, "INSERT INTO turn_orders VALUES (?, ?, ?, ?, ?, ?, ?, ?)", DB_INT(turn),
           DB_INT(seat), DB_TEXT(source_names[source]), DB_INT(verdicts->items->len - refused),
           DB_INT(refused), DB_TEXT(verdicts->quotas->str), DB_TEXT(text), DB_BYTES(pack));
}

char *turn_log_orders(Db *db, int32_t turn, int32_t seat)
{
    return db_text(db, "SELECT text FROM turn_orders WHERE turn = ? AND seat = ?", DB_INT(turn),
                   DB_INT(seat));
}

Source turn_log_source(Db *db, int32_t turn, int32_t seat)
{
    g_autofree char *name =
        db_text(db, "SELECT source FROM turn_orders WHERE turn = ? AND seat = ?", DB_INT(turn),
                DB_INT(seat));
    return (Source)name_index(source_names, SOURCE_COUNT, name);
}

Verdicts *turn_log_verdicts(const Folder *folder, int32_t turn, int32_t seat)
{
    Verdicts *verdicts = verdicts_new(folder_player(folder, seat)->language);
    g_autoptr(Query) orders =
        db_query(folder->db, "SELECT quotas, verdicts FROM turn_orders WHERE turn = ? AND seat = ?",
                 DB_INT(turn), DB_INT(seat));
    if (!query_next(orders))
        return verdicts;
    const char *quotas = query_text(orders, 0);
    g_string_assign(verdicts->quotas, quotas ? quotas : "");
    g_autoptr(GBytes) pack = query_bytes(orders, 1);
    pack_read(folder->db, pack, (RowSink){&verdict_table, verdicts->items, verdicts->texts, NULL},
              EVERY_SEAT);
    return verdicts;
}

void turn_log_store_standing(Db *db, int32_t turn, int32_t seat, const Standing *standing,
                             int32_t missed_turns)
{
    db_run(db, "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", DB_INT(turn),
           DB_INT(seat), DB_INT(missed_turns), DB_TEXT(standing->rank), DB_INT(standing->out),
           DB_INT(standing->measures[0]), DB_INT(standing->measures[1]),
           DB_INT(standing->measures[2]), DB_INT(standing->measures[3]));
}

bool turn_log_is_out(Db *db, int32_t turn, int32_t seat)
{
    return db_integer(db, "SELECT out FROM standings WHERE turn = ? AND seat = ?", DB_INT(turn),
                      DB_INT(seat));
}

void turn_log_forget_missed_turns(Db *db, int32_t seat)
{
    db_run(db, "UPDATE standings SET missed_turns = 0 WHERE seat = ? AND missed_turns > 0",
           DB_INT(seat));
}

int32_t *turn_log_missed_turns(const Folder *folder, int32_t turn)
{
    int32_t count = folder->setup.seat_count;
    int32_t *missed_turns = g_new0(int32_t, (size_t)count);
    g_autoptr(Query) row =
        db_query(folder->db, "SELECT missed_turns FROM standings WHERE turn = ? ORDER BY seat",
                 DB_INT(turn));
    for (int32_t seat = 0; seat < count && query_next(row); seat++)
        missed_turns[seat] = query_int(row, 0);
    return missed_turns;
}

GArray *turn_log_milestones(Db *db, int32_t turn, int32_t seat)
{
    GArray *milestones = ARRAY_OF(Milestone);
    /* Going through the turns makes one look-up each, where a range would read every seat. */
    g_autoptr(Query) row = db_query(
        db,
        "SELECT turn, measure_1, measure_2, measure_3, measure_4 FROM standings WHERE turn IN "
        "(SELECT turn FROM revisions WHERE turn <= ?) AND seat = ? ORDER BY turn",
        DB_INT(turn), DB_INT(seat));
    while (query_next(row)) {
        Milestone milestone = {.turn = query_int(row, 0)};
        for (int measure = 0; measure < MEASURE_MAX; measure++)
            milestone.measures[measure] = query_int64(row, 1 + measure);
        g_array_append_val(milestones, milestone);
    }
    return milestones;
}

static const char *const turn_tables[] = {"turn_orders", "notices", "standings", "press"};

void turn_log_rewind(Db *db, int32_t turn)
{
    EACH_IN (const char *const, table, turn_tables, G_N_ELEMENTS(turn_tables))
        undone_rows_move(db, *table, "turn > ?1", turn);
}

void turn_log_undo_rewind(Db *db)
{
    EACH_IN (const char *const, table, turn_tables, G_N_ELEMENTS(turn_tables))
        undone_rows_put_back(db, *table);
}
