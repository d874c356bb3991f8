/* What a turn costs with no game in it: its rows and its files alone, known beforehand.
 *
 *     bench_floor BEFORE AFTER
 *
 * AFTER is a copy of BEFORE in which the turn has run. BEFORE is spoilt. Prints the CPU seconds
 * spent on the rows, then on the files. */
#include <stdio.h>
#include <time.h>

#include "host/folder/files.h"
#include "host/lifecycle/open_folder.h"
#include "host/turn/folder_sync.h"
#include "host/turn/report_files.h"
#include "stellaire/games.h"
#include "storage/history.h"

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static Folder *open_game(const char *path)
{
    GError *error = NULL;
    Folder *folder =
        folder_open(path, ACCESS_WRITE, (const Game *const[]){&empire_game, NULL}, &error);
    g_assert_no_error(error);
    return folder;
}

static Snapshot *latest_rows(const Folder *folder, Extent extent)
{
    Snapshot *rows = snapshot_new(folder->game->tables, folder->game->table_count);
    rows->extent = extent;
    history_read(folder->db, folder->latest.number, true, rows);
    return rows;
}

static double time_rows(const char *before, const Folder *after)
{
    g_autoptr(Snapshot) next = latest_rows(after, WITH_CHRONICLE);
    double start = cpu_seconds();
    g_autoptr(Folder) folder = open_game(before);
    db_begin(folder->db);
    g_autoptr(Snapshot) previous = latest_rows(folder, WITHOUT_CHRONICLE);
    history_write(folder->db, after->latest.number, previous, next);
    GError *error = NULL;
    db_commit(folder->db, &error);
    g_assert_no_error(error);
    return cpu_seconds() - start;
}

static char *contents_of(const char *directory, const char *name)
{
    g_autofree char *path = g_strconcat(directory, "/", name, NULL);
    char *text = NULL;
    GError *error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static double time_reports(const char *before, const Folder *after)
{
    g_autofree char *source = reports_path(after, after->latest.turn);
    g_autofree char *target = g_strconcat(before, "/reports/floor", NULL);
    g_autoptr(GPtrArray) names = directory_list(source, NULL);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(texts, contents_of(source, names->pdata[i]));

    double start = cpu_seconds();
    GError *error = NULL;
    directory_make(target, &error);
    for (guint i = 0; !error && i < names->len; i++) {
        g_autofree char *path = g_strconcat(target, "/", (char *)names->pdata[i], NULL);
        file_write(path, texts->pdata[i], WRITE_CACHED, &error);
    }
    g_assert_no_error(error);
    return cpu_seconds() - start;
}

static double time_orders(const char *before, const Folder *after)
{
    g_autofree char *taken = orders_path(after, after->latest.turn);
    g_autofree char *pending = g_strconcat(before, "/orders", NULL);
    g_autofree char *archive = g_strconcat(pending, "/floor", NULL);
    g_autoptr(GPtrArray) names = directory_list(taken, NULL);

    double start = cpu_seconds();
    GError *error = NULL;
    directory_make(archive, &error);
    for (guint i = 0; !error && i < names->len; i++) {
        g_free(contents_of(pending, names->pdata[i]));
        g_autofree char *from = g_strconcat(pending, "/", (char *)names->pdata[i], NULL);
        g_autofree char *to = g_strconcat(archive, "/", (char *)names->pdata[i], NULL);
        path_move(from, to, &error);
    }
    if (!error && directory_sync(archive, &error))
        directory_sync(pending, &error);
    g_assert_no_error(error);
    return cpu_seconds() - start;
}

int main(int count, char **words)
{
    if (count != 3) {
        g_printerr("usage: bench_floor BEFORE AFTER\n");
        return EXIT_FAILURE;
    }
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    g_autoptr(Folder) after = open_game(words[2]);
    double rows = time_rows(words[1], after);
    double files = time_reports(words[1], after) + time_orders(words[1], after);
    return printf("%f %f\n", rows, files) < 0;
}
