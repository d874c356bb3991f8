/* Each command is stopped at each of its calls to the disk in turn, in each way. The game must then
 * be wholly before or wholly after, and running the command again must give the undisturbed end. */
#include "host/fixture.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/faults.h"
#include "host/folder/files.h"
#include "host/repair/backup.h"
#include "host/repair/import.h"
#include "host/repair/rollback.h"
#include "host/turn/run_turn.h"
#include "support/sanitizer.h"

/* Each fork copies the sanitizer's page tables, which its quarantine would make huge. */
const char *__asan_default_options(void)
{
    return SANITIZER_OPTIONS ":quarantine_size_mb=4:malloc_context_size=2";
}

typedef struct Trial Trial;

struct Trial {
    const char *name;
    /* Does nothing if its work is done. */
    bool (*command)(const Trial *trial, const char *dir, GError **error);
    const char *start; /* the folder to copy, or NULL */
    const char *edit;
    NewGame new_game;
};

static bool make_game(const Trial *trial, const char *dir, GError **error)
{
    NewGame new_game = trial->new_game;
    new_game.path = dir;
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(Folder) folder = file_exists(path_in(dir, DATABASE_FILE))
                                   ? folder_open(dir, ACCESS_WRITE, cli_games, error)
                                   : create_game(&new_game, cli_games, remarks, error);
    return folder != NULL;
}

static bool run_turn_2(G_GNUC_UNUSED const Trial *trial, const char *dir, GError **error)
{
    g_autoptr(Folder) folder = folder_open(dir, ACCESS_WRITE, cli_games, error);
    if (!folder || folder->latest.turn == 2)
        return folder != NULL;
    g_autoptr(Summary) summary = run_next_turn(folder, TURN_FOR_REAL, error);
    return summary != NULL;
}

static bool roll_back(G_GNUC_UNUSED const Trial *trial, const char *dir, GError **error)
{
    g_autoptr(Folder) folder = folder_open(dir, ACCESS_WRITE, cli_games, error);
    g_autoptr(GString) remarks = g_string_new(NULL);
    return folder && rollback_to(folder, 0, remarks, error);
}

static void show_nothing(int32_t done G_GNUC_UNUSED, int32_t total G_GNUC_UNUSED)
{
}

static bool import_file(const Trial *trial, const char *dir, GError **error)
{
    g_autoptr(Folder) folder = folder_open(dir, ACCESS_WRITE, cli_games, error);
    g_autoptr(GString) remarks = g_string_new(NULL);
    return folder && (folder->latest.cause == CAUSE_EDIT ||
                      import_edit(folder, trial->edit, "a trial", remarks, show_nothing, error));
}

/* All that a game master sees once any command has opened the folder. */
static const char *picture(const char *dir)
{
    if (!file_exists(path_in(dir, DATABASE_FILE)))
        return "no game";
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autoptr(LoadedState) loaded =
        loaded_state_load_checked(folder, folder->latest, WITH_CHRONICLE, NULL);
    assert_non_null(loaded);
    g_autofree char *digest = revision_digest(folder->db, folder->latest.number);
    return format_text(
        "run %d, %s, %s\n%s%s", folder->latest.run, digest, folder_player(folder, VEGA)->password,
        fixture_listing(path_in(dir, "orders")), fixture_listing(path_in(dir, "reports")));
}

static bool attempt(const Trial *trial, const char *dir, Fault fault, int call)
{
    g_autoptr(GError) error = NULL;
    faults_arm(fault, call);
    bool done = trial->command(trial, dir, &error);
    faults_disarm();
    assert_true(done == (error == NULL));
    return done;
}

static void kill_at(const Trial *trial, const char *dir, int call)
{
    pid_t child = fork();
    if (child == 0)
        _exit(attempt(trial, dir, FAULT_KILL, call));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void reset(const Trial *trial, const char *dir)
{
    assert_true(path_remove(dir, NULL));
    if (trial->start)
        fixture_copy_to(trial->start, dir);
}

typedef struct {
    const char *dir;
    const char *before, *after;
} Bench;

static void try_call(const Trial *trial, const Bench *bench, Fault fault, int call)
{
    reset(trial, bench->dir);
    if (fault == FAULT_KILL)
        kill_at(trial, bench->dir, call);
    bool done = fault != FAULT_KILL && attempt(trial, bench->dir, fault, call);
    const char *left = picture(bench->dir);
    if (strcmp(left, bench->after) == 0)
        return;
    if (done || strcmp(left, bench->before) != 0)
        fail_msg("fault %d at call %d left\n%s\nbetween\n%s\nand\n%s", fault, call, left,
                 bench->before, bench->after);
    /* A kill leaves the most litter for the second try to trip on. */
    if (fault == FAULT_KILL) {
        assert_true(attempt(trial, bench->dir, FAULT_ERROR, 0));
        assert_string_equal(picture(bench->dir), bench->after);
    }
}

static void try_every_call(const Trial *trial)
{
    Bench bench = {.dir = path_in(scratch_folder(), "trial")};
    reset(trial, bench.dir);
    bench.before = picture(bench.dir);
    assert_true(attempt(trial, bench.dir, FAULT_ERROR, 0));
    int calls = faults_disarm();
    bench.after = picture(bench.dir);
    assert_string_not_equal(bench.before, bench.after);
    print_message("%s: %d calls\n", trial->name, calls);
    for (int call = 1; call <= calls; call++)
        for (Fault fault = 0; fault < FAULT_COUNT; fault++)
            try_call(trial, &bench, fault, call);
}

/* At turn 1, with orders by file and by mail, and a file of nobody. */
static const char *game_in_progress(const Game *game)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "altair.txt", fixture_orders(dir, ALTAIR), 0);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", fixture_orders(dir, ALTAIR), 0);
    fixture_file(dir, "stray.txt", "whose?\n", 0);
    fixture_mail(dir, fixture_orders(dir, VEGA), 0);
    return dir;
}

GAME_TEST(new_is_whole_or_nothing)
{
    Trial trial = {"new", make_game, .new_game = fixture_new_game(game)};
    trial.new_game.computers = 0;
    try_every_call(&trial);
}

GAME_TEST(a_turn_is_whole_or_nothing)
{
    try_every_call(&(Trial){"turn", run_turn_2, .start = game_in_progress(game)});
}

GAME_TEST(a_rollback_is_whole_or_nothing)
{
    const char *dir = game_in_progress(game);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", "waiting\n", 0);
    try_every_call(&(Trial){"rollback", roll_back, .start = dir});
}

GAME_TEST(an_import_is_whole_or_nothing)
{
    const char *dir = game_in_progress(game);
    g_autoptr(GString) text = g_string_new(stellaire_ok("export", dir));
    assert_int_equal(g_string_replace(text, "vega7pass", "fresh7pass", 0), 1);
    const char *edit = write_file(path_in(scratch_folder(), "edit.yaml"), text->str);
    try_every_call(&(Trial){"import", import_file, .start = dir, .edit = edit});
}

GAME_TEST(turn_typed_again_after_a_crash_runs_no_second_turn)
{
    Trial trial = {"turn", run_turn_2, .start = game_in_progress(game)};
    const char *undisturbed = fixture_copy(trial.start);
    attempt(&trial, undisturbed, FAULT_ERROR, 0);
    kill_at(&trial, trial.start, faults_disarm());
    Outcome again = stellaire("turn", trial.start);
    assert_int_equal(again.status, 0);
    assert_contains(again.out, "interrupted");
    assert_contains(again.err, "stray.txt");
    assert_string_equal(picture(trial.start), picture(undisturbed));
}

/* What a power cut may undo is only what was not synced before the commit ended. */
GAME_TEST(a_turn_syncs_its_moves_before_its_commit_and_little_else)
{
    Trial trial = {"turn", run_turn_2, .start = game_in_progress(game)};
    g_autoptr(GString) trace = g_string_new(NULL);
    faults_trace(trace);
    attempt(&trial, trial.start, FAULT_ERROR, 0);
    faults_trace(NULL);
    static const char *const steps[] = {
        "rename DIR/orders/0002/altair.txt",
        "sync DIR/orders/0002",
        "sync DIR/orders",
        "sync DIR/game.db-journal",
        "sync DIR/game.db",
        "unlink DIR/game.db-journal",
        "sync DIR",
        "rename DIR/reports/0002",
    };
    g_string_replace(trace, trial.start, "DIR", 0);
    const char *rest = trace->str;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const char *line = format_text("%s\n", steps[i]);
        assert_contains(rest, line);
        rest = strstr(rest, line);
    }
    assert_in_range(g_string_replace(trace, "sync ", "", 0), 5, 7);
}

GAME_TEST(an_interrupted_restore_is_finished_by_the_next_command)
{
    Trial trial = {"restore", make_game, .start = scratch_folder()};
    Folder *original = fixture_open(game_in_progress(game), ACCESS_READ);
    assert_true(backup_write(original, path_in(trial.start, DATABASE_FILE), NULL));
    folder_close(original);
    Bench bench = {.dir = path_in(scratch_folder(), "trial")};
    reset(&trial, bench.dir);
    assert_true(attempt(&trial, bench.dir, FAULT_ERROR, 0));
    int calls = faults_disarm();
    bench.before = bench.after = picture(bench.dir);
    assert_contains(bench.after, "stray.txt");
    for (int call = 1; call <= calls; call++)
        try_call(&trial, &bench, FAULT_KILL, call);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_is_whole_or_nothing),
        cmocka_unit_test(a_turn_is_whole_or_nothing),
        cmocka_unit_test(a_rollback_is_whole_or_nothing),
        cmocka_unit_test(an_import_is_whole_or_nothing),
        cmocka_unit_test(turn_typed_again_after_a_crash_runs_no_second_turn),
        cmocka_unit_test(a_turn_syncs_its_moves_before_its_commit_and_little_else),
        cmocka_unit_test(an_interrupted_restore_is_finished_by_the_next_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
