#include "host/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A replaced libc function has nowhere else to look. */
static struct {
    bool armed;
    Fault fault;
    int target, calls;
    GString *trace;
} plan;

void faults_arm(Fault fault, int call)
{
    plan.armed = true;
    plan.fault = fault;
    plan.target = call;
    plan.calls = 0;
}

int faults_disarm(void)
{
    plan.armed = false;
    return plan.calls;
}

void faults_trace(GString *trace)
{
    plan.trace = trace;
}

static bool is_last_breath(void)
{
    return plan.armed && plan.fault == FAULT_KILL && plan.calls + 1 == plan.target;
}

static bool goes_wrong(void)
{
    if (is_last_breath())
        kill(getpid(), SIGKILL);
    if (!plan.armed || ++plan.calls < plan.target || plan.target == 0 ||
        (plan.calls > plan.target && plan.fault == FAULT_ERROR))
        return false;
    errno = plan.fault == FAULT_ERROR ? EIO : ENOSPC;
    return true;
}

static void trace(const char *name, const char *path)
{
    if (plan.armed && plan.trace)
        g_string_append_printf(plan.trace, "%s %s\n", name, path);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

ssize_t write(int file, const void *bytes, size_t size)
{
    if (is_last_breath())
        syscall(SYS_write, file, bytes, size / 2);
    return goes_wrong() ? -1 : syscall(SYS_write, file, bytes, size);
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    if (is_last_breath())
        syscall(SYS_pwrite64, file, bytes, size / 2, offset);
    return goes_wrong() ? -1 : syscall(SYS_pwrite64, file, bytes, size, offset);
}

/* A killed process loses nothing that it has written, so the tests need not wait for the disk. */
int fsync(int file)
{
    if (plan.trace) {
        g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", file);
        g_autofree char *path = g_file_read_link(link, NULL);
        trace("sync", path);
    }
    return goes_wrong() ? -1 : 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

int renameat2(int from_base, const char *from, int to_base, const char *to, unsigned flags)
{
    trace("rename", to);
    return goes_wrong() ? -1 : (int)syscall(SYS_renameat2, from_base, from, to_base, to, flags);
}

int rename(const char *from, const char *to)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int unlink(const char *path)
{
    trace("unlink", path);
    return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

int rmdir(const char *path)
{
    return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, AT_REMOVEDIR);
}

int mkdir(const char *path, mode_t mode)
{
    return goes_wrong() ? -1 : mkdirat(AT_FDCWD, path, mode);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
