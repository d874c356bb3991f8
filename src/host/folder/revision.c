#include "host/folder/revision.h"

#include "base/enum_names.h"
#include "host/folder/game_row.h"
#include "storage/undone_rows.h"

#define SELECT_REVISION                                                                        \
    "SELECT revision, run, turn, cause, made_at, rules_revision, replaces, over, winner FROM " \
    "revisions "

const char *const cause_names[CAUSE_COUNT] = {"start", "turn", "edit"};

static Revision only_revision(Query *query)
{
    g_autoptr(Query) row = query;
    if (!query_next(row))
        return (Revision){0};
    return (Revision){
        .number = query_int(row, 0),
        .run = query_int(row, 1),
        .turn = query_int(row, 2),
        .cause = (Cause)name_index(cause_names, CAUSE_COUNT, query_text(row, 3)),
        .made_at = query_int64(row, 4),
        .rules_revision = query_int(row, 5),
        .replaces = query_int(row, 6) != 0,
        .over = query_int(row, 7) != 0,
        .winner = query_int(row, 8),
    };
}

Revision revision_get(Db *db, int32_t number)
{
    return only_revision(db_query(db, SELECT_REVISION "WHERE revision = ?", DB_INT(number)));
}

Revision revision_latest(Db *db)
{
    return only_revision(db_query(db, SELECT_REVISION "ORDER BY revision DESC LIMIT 1"));
}

Revision revision_of_turn(Db *db, int32_t turn)
{
    return only_revision(
        db_query(db, SELECT_REVISION "WHERE turn = ? ORDER BY revision DESC", DB_INT(turn)));
}

Revision revision_with_digest(Db *db, int32_t turn, const char *start)
{
    return only_revision(db_query(
        db, SELECT_REVISION "WHERE turn = ? AND instr(digest, ?) = 1 ORDER BY revision DESC",
        DB_INT(turn), DB_TEXT(start)));
}

Revision revision_after_run(Db *db, int32_t run)
{
    return only_revision(
        db_query(db, SELECT_REVISION "WHERE run > ? ORDER BY revision", DB_INT(run)));
}

char *revision_digest(Db *db, int32_t number)
{
    return db_text(db, "SELECT digest FROM revisions WHERE revision = ?", DB_INT(number));
}

char *revision_reason(Db *db, int32_t number)
{
    return db_text(db, "SELECT reason FROM revisions WHERE revision = ?", DB_INT(number));
}

void revision_add(Db *db, Revision *revision, const char *digest, const char *reason)
{
    undone_rows_drop(db);
    revision->number = revision_latest(db).number + 1;
    g_auto(GameRow) game = game_row_load(db);
    revision->run = game.runs + 1;
    revision->made_at = g_get_real_time() / G_USEC_PER_SEC;
    revision->replaces = revision->turn <= game.furthest_turn;
    game_row_note_run(db, revision->run, revision->turn);
    db_run(db, "INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           DB_INT(revision->number), DB_INT(revision->run), DB_INT(revision->turn),
           DB_TEXT(cause_names[revision->cause]), DB_INT(revision->made_at),
           DB_INT(revision->rules_revision), DB_INT(revision->replaces), DB_INT(revision->over),
           DB_INT(revision->winner), DB_TEXT(digest), DB_TEXT(reason));
}

void revision_set_digest(Db *db, int32_t number, const char *digest)
{
    db_run(db, "UPDATE revisions SET digest = ? WHERE revision = ?", DB_TEXT(digest),
           DB_INT(number));
}

void revision_rewind(Db *db, int32_t turn)
{
    undone_rows_move(db, "revisions", "turn > ?1", turn);
}

void revision_undo_rewind(Db *db)
{
    undone_rows_put_back(db, "revisions");
}
