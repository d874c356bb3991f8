#include "support/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLED = 128, OPEN_FOLDERS = 16 };

static GPtrArray *kept_texts;
static char *scratch_root;

__attribute__((constructor)) static void start_libsodium(void)
{
    if (sodium_init() < 0)
        abort();
}

static const char *keep(char *text)
{
    if (!kept_texts)
        kept_texts = g_ptr_array_new();
    g_ptr_array_add(kept_texts, text);
    return text;
}

void check_contains(const char *text, const char *part, bool expected, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == expected)
        return;
    g_printerr("expected %s\"%s\" in:\n%s\n", expected ? "" : "no ", part, text ? text : "(null)");
    _fail(file, line);
}

void check_no_error(const GError *error, const char *file, int line)
{
    if (!error)
        return;
    print_error("%s\n", error->message);
    _fail(file, line);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!scratch_root) {
        scratch_root = g_dir_make_tmp("stellaire-test-XXXXXX", NULL);
        assert_non_null(scratch_root);
        assert_int_equal(atexit(remove_scratch), 0);
    }
    return keep(g_mkdtemp(g_build_filename(scratch_root, "XXXXXX", NULL)));
}

const char *path_in(const char *folder, const char *name)
{
    return keep(g_build_filename(folder, name, NULL));
}

const char *format_text(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return keep(text);
}

const char *read_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    assert_no_error(error);
    return keep(text);
}

const char *write_bytes(const char *path, const void *bytes, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    g_file_set_contents_full(path, bytes, (gssize)size,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, &error);
    assert_no_error(error);
    return path;
}

const char *write_file(const char *path, const char *text)
{
    return write_bytes(path, text, strlen(text));
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void feed_from(void *path)
{
    if (path && dup2(open(path, O_RDONLY | O_CLOEXEC), STDIN_FILENO) < 0)
        abort();
}

/* Not GSubprocess: its thread may hold a lock when a test forks to parse a mail, for ever. */
Outcome run_program(const char *input_path, const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, feed_from, (void *)input_path,
                 &out, &err, &status, &error);
    assert_no_error(error);

    Outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status),
                       keep(out), keep(err)};
    assert_lacks(outcome.err, "Sanitizer");
    assert_lacks(outcome.err, "runtime error:");
    assert_lacks(outcome.err, "CRITICAL");
    return outcome;
}

const char *check_success(Outcome outcome, const char *file, int line)
{
    if (outcome.status != 0) {
        g_printerr("exit status %d\n%s%s", outcome.status, outcome.out, outcome.err);
        _fail(file, line);
    }
    return outcome.out;
}
