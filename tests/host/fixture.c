#include "host/fixture.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/emit.h"
#include "host/folder/files.h"
#include "host/orders/order_check.h"
#include "host/turn/run_turn.h"
#include "host/turn/scenario.h"

/* The command's own list, so that a new game is tested as soon as it is hosted. */
#include "cli/games.c" /* NOLINT(bugprone-suspicious-include) */
#include "host/orders/extract.h"
#include "host/orders/submit.h"

/* What keeps each game small, gives it a regent, and what makes it end soon. */
typedef struct {
    const char *game;
    int32_t stars;
    const char *rules, *short_rules;
} Recipe;

static const Recipe recipes[] = {
    {"empire", 100, "", "titles: [1, 2, 3, 4, 5, 6, 7, 8]\n"},
    {"quadrant", 0, "regent: {after: 2}\n", "victory: {last_round: 4}\n"},
};

static const Recipe *recipe_of(const Game *game)
{
    const Recipe *recipe = recipes;
    while (!g_str_equal(recipe->game, game->name))
        assert_true(++recipe < recipes + G_N_ELEMENTS(recipes));
    return recipe;
}

NewGame fixture_new_game(const Game *game)
{
    const char *base = scratch_folder();
    return (NewGame){
        .path = path_in(base, "trial"),
        .seed = "fixture",
        .game = game,
        .players_file = write_file(path_in(base, "players.yaml"), FIXTURE_PLAYERS),
        .rules_file = write_file(path_in(base, "rules.yaml"), recipe_of(game)->rules),
        .stars = recipe_of(game)->stars,
        .computers = 1,
    };
}

const char *fixture_create(const NewGame *new_game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(Folder) folder = create_game(new_game, cli_games, remarks, &error);
    assert_no_error(error);
    assert_non_null(folder);
    return new_game->path;
}

const char *fixture_game(const Game *game)
{
    NewGame new_game = fixture_new_game(game);
    return fixture_create(&new_game);
}

const char *fixture_finished_game(const Game *game)
{
    NewGame new_game = fixture_new_game(game);
    new_game.rules_file =
        write_file(path_in(scratch_folder(), "rules.yaml"), recipe_of(game)->short_rules);
    const char *dir = fixture_create(&new_game);
    for (int turn = 0; g_str_equal(fixture_sql(dir, "SELECT max(over) FROM revisions"), "0");) {
        assert_in_range(++turn, 1, 100);
        fixture_play(dir, 1);
    }
    return dir;
}

void fixture_copy_to(const char *from, const char *to)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (g_file_get_contents(from, &bytes, &size, NULL)) {
        write_bytes(to, bytes, size);
        return;
    }
    g_autoptr(GPtrArray) names = directory_list(from, NULL);
    assert_true(names && directory_make(to, NULL));
    for (guint i = 0; i < names->len; i++)
        fixture_copy_to(path_in(from, names->pdata[i]), path_in(to, names->pdata[i]));
}

const char *fixture_stored_game(const Game *game)
{
    const char *dir = scratch_folder();
    g_autoptr(Db) db =
        db_open(path_in(dir, DATABASE_FILE), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    db_script(db, read_file(format_text(SOURCE_DIR "/tests/host/stored/%s.sql", game->name)));
    assert_true(db_ok(db, NULL));
    return dir;
}

const char *fixture_copy(const char *dir)
{
    const char *copy = path_in(scratch_folder(), "trial");
    fixture_copy_to(dir, copy);
    return copy;
}

Folder *fixture_open(const char *dir, Access access)
{
    g_autoptr(GError) error = NULL;
    Folder *folder = folder_open(dir, access, cli_games, &error);
    assert_no_error(error);
    return folder;
}

void fixture_play(const char *dir, int turns)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    for (int i = 0; i < turns; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Summary) summary = run_next_turn(folder, TURN_FOR_REAL, &error);
        assert_no_error(error);
        assert_non_null(summary);
    }
}

static LoadedState *load_latest(Folder *folder)
{
    g_autoptr(GError) error = NULL;
    LoadedState *loaded = loaded_state_load(folder, folder->latest, &error);
    assert_no_error(error);
    return loaded;
}

const char *fixture_orders(const char *dir, int32_t seat)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autoptr(LoadedState) loaded = load_latest(folder);
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    folder->game->think(check->view, folder->game->characters[0], text);
    return format_text("%s", text->str);
}

const char *fixture_file(const char *dir, const char *name, const char *text, int age)
{
    const char *path = write_file(format_text("%s/orders/%s", dir, name), text);
    struct timespec saved = {.tv_sec = time(NULL) - age};
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){saved, saved}, 0), 0);
    return path;
}

bool fixture_mail(const char *dir, const char *text, int age)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    g_autoptr(GArray) found = extract_blocks_or_bare(folder, (OrderText){.text = text});
    identify_blocks(folder, found, (Sender){.source = SOURCE_MAIL, .seat = VEGA});
    assert_int_equal(found_blocks_best(found)->owner.status, OWNER_GOOD);
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, NULL);
    g_autoptr(OrderCheck) check = order_check_open(loaded, VEGA);
    db_begin(folder->db);
    g_auto(Submission) submission =
        submit_orders(check, found_blocks_best(found), SOURCE_MAIL, time(NULL) - age);
    assert_true(db_commit(folder->db, NULL));
    return submission_is_stored(&submission);
}

int32_t fixture_turn(const char *dir)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    return folder->latest.turn;
}

const char *fixture_export(const char *dir)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autoptr(LoadedState) loaded = load_latest(folder);
    g_autoptr(json_t) scenario = scenario_export(loaded, false);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, scenario);
    return format_text("%s", text->str);
}

const char *fixture_report(const char *dir, int32_t turn, const char *id)
{
    return read_file(format_text("%s/reports/%04d/%s.txt", dir, turn, id));
}

static void list_into(GString *out, const char *root, const char *inner)
{
    const char *path = format_text("%s/%s", root, inner);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (g_file_get_contents(path, &bytes, &size, NULL)) {
        g_autofree char *hash = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)bytes, size);
        g_string_append_printf(out, "%s %s\n", inner, hash);
        return;
    }
    g_autoptr(GPtrArray) names = directory_list(path, NULL);
    g_string_append_printf(out, "%s/\n", inner);
    for (guint i = 0; names && i < names->len; i++)
        list_into(out, root, format_text("%s/%s", inner, (char *)names->pdata[i]));
}

const char *fixture_listing(const char *dir)
{
    g_autoptr(GString) text = g_string_new(NULL);
    list_into(text, dir, ".");
    return format_text("%s", text->str);
}

const char *fixture_sql(const char *dir, const char *sql)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Db) db = db_open(path_in(dir, DATABASE_FILE), SQLITE_OPEN_READWRITE, &error);
    assert_no_error(error);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(Query) row = db_query(db, sql);
    while (query_next(row))
        g_string_append_printf(text, "%s%s", text->len ? " " : "", query_text(row, 0));
    db_ok(db, &error);
    assert_no_error(error);
    return format_text("%s", text->str);
}

const char *fixture_notices(const char *dir, int32_t seat)
{
    return fixture_sql(dir, format_text("SELECT key FROM notices WHERE seat = %d AND turn = "
                                        "(SELECT max(turn) FROM revisions) ORDER BY position",
                                        seat));
}

Source fixture_source(const char *dir, int32_t seat)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autoptr(Summary) summary = summary_load(folder, folder->latest);
    return summary->seats[seat].source;
}

const char *fixture_ran(const char *dir, int32_t seat)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autofree char *text = turn_log_orders(folder->db, folder->latest.turn, seat);
    return format_text("%s", text ? g_strstrip(text) : "");
}

void check_refusal(Outcome outcome, int status, const char *part, const char *file, int line)
{
    check_contains(outcome.err, part, true, file, line);
    _assert_int_equal((unsigned)outcome.status, (unsigned)status, file, line);
}
