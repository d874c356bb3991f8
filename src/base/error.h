/* Failures: each is one line that names the cause and, where there is one, the remedy. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define STELLAIRE_ERROR stellaire_error_quark()

/* The codes are the command's exit statuses. */
typedef enum { FAILURE_REFUSED = 1, FAILURE_USAGE = 2, FAILURE_TRY_LATER = 75 } Failure;

GQuark stellaire_error_quark(void);

/* These return false, so that a caller can write `return fail(error, ...)`. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool fail_as(GError **error, Failure failure, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* "cannot ACTION PATH: " and the cause in errno. */
bool fail_errno(GError **error, const char *action, const char *path);

/* Another library's error counts as a refusal. */
Failure failure_of(const GError *error);
