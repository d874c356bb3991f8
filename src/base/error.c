#include "base/error.h"

#include <errno.h>

G_DEFINE_QUARK(stellaire - error, stellaire_error)

G_GNUC_PRINTF(3, 0)
static void set_failure(GError **error, Failure failure, const char *format, va_list values)
{
    g_propagate_error(error, g_error_new_valist(STELLAIRE_ERROR, (int)failure, format, values));
}

bool fail(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    set_failure(error, FAILURE_REFUSED, format, values);
    va_end(values);
    return false;
}

bool fail_as(GError **error, Failure failure, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    set_failure(error, failure, format, values);
    va_end(values);
    return false;
}

bool fail_errno(GError **error, const char *action, const char *path)
{
    return fail(error, "cannot %s %s: %s", action, path, g_strerror(errno));
}

Failure failure_of(const GError *error)
{
    return error->domain == STELLAIRE_ERROR ? (Failure)error->code : FAILURE_REFUSED;
}
