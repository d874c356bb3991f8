#include "mail/inbox/crash_guard.h"

#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include "host/folder/files.h"

/* One or two may have been a power cut. */
enum { MAX_TRIES = 3, MAX_CPU_SECONDS = 30 };

static void limit_cpu_time(time_t seconds)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

/* Each try adds a byte. If that fails, so will the storing of the mail, with a better message. */
CrashGuard crash_guard_enter(const char *folder, GBytes *raw)
{
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, raw);
    CrashGuard guard = {.path = g_strconcat(folder, "/.reading-", hash, NULL)};
    int file = open(guard.path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, PRIVATE_FILE);
    if (file >= 0) {
        guard.tripped = write(file, "x", 1) == 1 && lseek(file, 0, SEEK_CUR) > MAX_TRIES;
        close(file);
    }
    limit_cpu_time(MAX_CPU_SECONDS);
    return guard;
}

void crash_guard_leave(CrashGuard *guard)
{
    if (!guard->path)
        return;
    limit_cpu_time(0);
    unlink(guard->path);
    g_free(guard->path);
}
