/* What every test needs: cmocka, scratch folders, and the built command. SOURCE_DIR is the root of
 * the repository and STELLAIRE_COMMAND the command's path. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <stdbool.h>

/* cmocka's macro of this name would hide the one function of base/error.h. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

/* A test: TEST(range_is_inclusive) { ... } */
#define TEST(name) static void name(G_GNUC_UNUSED void **unused_state)

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool expected, const char *file, int line);

/* Fails with the error's message, if there is one. */
#define assert_no_error(error) check_no_error(error, __FILE__, __LINE__)
void check_no_error(const GError *error, const char *file, int line);

/* The texts that these return last until the program ends, when scratch folders are removed. */
const char *scratch_folder(void);
const char *path_in(const char *folder, const char *name);
const char *format_text(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *read_file(const char *path);
/* Both make the folders that are missing, and return `path`. */
const char *write_file(const char *path, const char *text);
const char *write_bytes(const char *path, const void *bytes, size_t size);
bool file_exists(const char *path);

typedef struct {
    int status; /* 128 + the signal for a program that was killed */
    const char *out, *err;
} Outcome;

/* Runs a program, found on PATH, with a file (or NULL) as its input. A sanitizer's report fails
 * the test. */
Outcome run_program(const char *input_path, const char *const *arguments);

/* stellaire("turn", dir). stellaire_ok also asserts that it succeeds, and gives its output. */
#define stellaire(...) stellaire_fed(NULL, __VA_ARGS__)
#define stellaire_fed(input_path, ...) \
    run_program(input_path, (const char *const[]){STELLAIRE_COMMAND, __VA_ARGS__, NULL})
#define stellaire_ok(...) check_success(stellaire(__VA_ARGS__), __FILE__, __LINE__)
const char *check_success(Outcome outcome, const char *file, int line);
